/* The builtin attributes that hold strings, types and other attributes. */
#include "ir/points.h"
#include "ir/uniquer.h"

OdsContext *ods_attr_context(const OdsAttr *attr)
{
    if (ods_is_point(attr))
        return ods_point_file(attr)->node.ctx;
    return attr ? attr->node.ctx : NULL;
}

const OdsType *ods_attr_type(const OdsAttr *attr)
{
    switch (ods_attr_kind(attr)) {
    case ODS_ATTR_INTEGER:
    case ODS_ATTR_FLOAT:
    case ODS_ATTR_STRING:
    case ODS_ATTR_DENSE_ELEMENTS:
    case ODS_ATTR_DENSE_STRINGS:
    case ODS_ATTR_DENSE_RESOURCE:
    case ODS_ATTR_SPARSE_ELEMENTS:
    case ODS_ATTR_OPAQUE:
        return attr->node.ref;
    case ODS_ATTR_DIALECT: {
        const OdsAttrInfo *info = attr->node.ref;
        return info->type ? info->type(attr) : NULL;
    }
    default:
        return NULL;
    }
}

const OdsAttr *ods_unit_attr(OdsContext *ctx)
{
    if (!ctx)
        return NULL;
    if (!ctx->storage->unit)
        ctx->storage->unit = ods_new_attr(ctx, &(OdsKey){.kind = ODS_ATTR_UNIT});
    return ctx->storage->unit;
}

const OdsAttr *ods_string_attr(OdsContext *ctx, OdsStr value)
{
    return ods_typed_string_attr(ods_none_type(ctx), value);
}

const OdsAttr *ods_typed_string_attr(const OdsType *type, OdsStr value)
{
    OdsKey key = {.kind = ODS_ATTR_STRING,
                  .inner_depth = ods_type_depth(type),
                  .ref = type,
                  .parts = {value}};
    return type ? ods_unique_attr(type->node.ctx, &key) : NULL;
}

const OdsAttr *ods_type_attr(const OdsType *value)
{
    OdsKey key = {.kind = ODS_ATTR_TYPE, .inner_depth = ods_type_depth(value), .ref = value};
    return value ? ods_unique_attr(value->node.ctx, &key) : NULL;
}

static const OdsAttr *list_attr(OdsContext *ctx, OdsAttrKind kind, OdsAttrs attrs)
{
    OdsKey key = {.kind = kind, .parts = {ODS_SLICE_BYTES(attrs)}};
    return ctx && ods_measure_attrs(attrs, &key.inner_depth) ? ods_unique_attr(ctx, &key) : NULL;
}

const OdsAttr *ods_array_attr(OdsContext *ctx, OdsAttrs elements)
{
    return list_attr(ctx, ODS_ATTR_ARRAY, elements);
}

OdsAttrs ods_array_elements(const OdsAttr *attr)
{
    return ods_payload_attrs(attr, ODS_ATTR_ARRAY);
}

size_t ods_array_length(const OdsAttr *attr)
{
    return ods_array_elements(attr).count;
}

const OdsAttr *ods_array_element(const OdsAttr *attr, size_t index)
{
    OdsAttrs elements = ods_array_elements(attr);
    return ODS_AT(elements, index);
}

typedef ODS_VEC(const OdsAttr *) Elements;

/* Frees the vector. */
static const OdsAttr *array_from(OdsContext *ctx, Elements elements)
{
    const OdsAttr *array = ods_array_attr(ctx, (OdsAttrs){elements.data, elements.count});
    free(elements.data);
    return array;
}

const OdsAttr *ods_array_attr_of_ints(const OdsType *type, OdsInts values)
{
    Elements elements = {0};
    ODS_EACH(value, values)
        ODS_PUSH(&elements, ods_integer_attr(type, *value));
    return array_from(ods_type_context(type), elements);
}

const OdsAttr *ods_array_attr_of_floats(const OdsType *type, OdsDoubles values)
{
    Elements elements = {0};
    ODS_EACH(value, values)
        ODS_PUSH(&elements, ods_float_attr(type, *value));
    return array_from(ods_type_context(type), elements);
}

const OdsAttr *ods_array_attr_of_bools(OdsContext *ctx, OdsBools values)
{
    Elements elements = {0};
    ODS_EACH(value, values)
        ODS_PUSH(&elements, ods_bool_attr(ctx, *value));
    return array_from(ctx, elements);
}

const OdsAttr *ods_array_attr_of_strings(OdsContext *ctx, OdsStrs values)
{
    Elements elements = {0};
    ODS_EACH(value, values)
        ODS_PUSH(&elements, ods_string_attr(ctx, *value));
    return array_from(ctx, elements);
}

const OdsAttr *ods_array_attr_of_types(OdsContext *ctx, OdsTypes values)
{
    Elements elements = {0};
    ODS_EACH(value, values)
        ODS_PUSH(&elements, ods_type_attr(*value));
    return array_from(ctx, elements);
}

OdsInts ods_array_ints(const OdsAttr *attr)
{
    OdsAttrs elements = ods_array_elements(attr);
    if (!elements.count)
        return (OdsInts){0};
    OdsArena *scratch = &attr->node.ctx->storage->scratch;
    OdsArenaMark mark = ods_arena_mark(scratch);
    int64_t *values = ODS_NEW_ARRAY(scratch, int64_t, elements.count);
    for (size_t i = 0; i < elements.count; i++)
        values[i] = ods_integer_value(elements.data[i]);
    OdsInts kept = ods_keep_ints(attr->node.ctx, (OdsInts){values, elements.count});
    ods_arena_release(scratch, mark);
    return kept;
}

const OdsAttr *ods_symbol_ref_attr(OdsAttrs path)
{
    ODS_EACH(name, path)
        if (!ods_attr_is(*name, ODS_ATTR_STRING))
            return NULL;
    return path.count ? list_attr(path.data[0]->node.ctx, ODS_ATTR_SYMBOL_REF, path) : NULL;
}

const OdsAttr *ods_flat_symbol_ref_attr(OdsContext *ctx, OdsStr name)
{
    const OdsAttr *root = ods_string_attr(ctx, name);
    return ods_symbol_ref_attr((OdsAttrs){&root, 1});
}

OdsAttrs ods_symbol_ref_path(const OdsAttr *attr)
{
    return ods_payload_attrs(attr, ODS_ATTR_SYMBOL_REF);
}

OdsStr ods_symbol_ref_leaf(const OdsAttr *attr)
{
    OdsAttrs path = ods_symbol_ref_path(attr);
    return ods_string_value(path.count ? path.data[path.count - 1] : NULL);
}

bool ods_attr_is_flat_symbol_ref(const OdsAttr *attr)
{
    return ods_symbol_ref_path(attr).count == 1;
}

const OdsAttr *ods_distinct_attr(const OdsAttr *referenced)
{
    OdsKey key = {
        .kind = ODS_ATTR_DISTINCT, .inner_depth = ods_attr_depth(referenced), .ref = referenced};
    return referenced ? ods_new_attr(ods_attr_context(referenced), &key) : NULL;
}

const OdsAttr *ods_distinct_referenced(const OdsAttr *attr)
{
    return ods_attr_is(attr, ODS_ATTR_DISTINCT) ? attr->node.ref : NULL;
}

const OdsAttr *ods_opaque_attr(OdsContext *ctx, OdsStr dialect, OdsStr data, const OdsType *type)
{
    if (!ctx)
        return NULL;
    if (!type)
        type = ods_none_type(ctx);
    OdsOpaque opaque = {ods_string_attr(ctx, dialect), ods_string_attr(ctx, data)};
    return ods_unique_attr(ctx, &(OdsKey){.kind = ODS_ATTR_OPAQUE,
                                          .inner_depth = type->node.depth,
                                          .ref = type,
                                          .parts = {ODS_BYTES_OF(opaque)}});
}

OdsStr ods_opaque_attr_dialect(const OdsAttr *attr)
{
    const OdsOpaque *opaque = ods_attr_payload(attr, ODS_ATTR_OPAQUE);
    return ods_string_value(opaque ? opaque->dialect : NULL);
}

OdsStr ods_opaque_attr_data(const OdsAttr *attr)
{
    const OdsOpaque *opaque = ods_attr_payload(attr, ODS_ATTR_OPAQUE);
    return ods_string_value(opaque ? opaque->data : NULL);
}
