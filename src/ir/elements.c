/* Dense, sparse and resource elements. The payload of a dense attribute is its elements, strings
 * among them as attributes; its tag says whether it is a splat. */
#include "ir/floats.h"
#include "ir/numbers.h"
#include "ir/uniquer.h"

/* `stride` is the size of one element. */
static const OdsAttr *unique_dense(OdsAttrKind kind, const OdsType *type, OdsStr data,
                                   size_t stride)
{
    OdsContext *ctx = type->node.ctx;
    if (!ods_type_has_static_shape(type))
        return ods_refuse(ctx, "dense elements need a type with a static shape");
    if (data.size != stride &&
        (data.size % stride || (int64_t)(data.size / stride) != ods_type_num_elements(type)))
        return ods_refuse(ctx, "the data holds neither one element nor every element of the type");
    bool is_splat = data.size && memcmp(data.data, data.data + stride, data.size - stride) == 0;
    if (is_splat)
        data.size = stride;
    OdsKey key = {.kind = kind,
                  .tag = is_splat,
                  .inner_depth = type->node.depth,
                  .ref = type,
                  .parts = {data}};
    return ods_unique_attr(ctx, &key);
}

const OdsAttr *ods_dense_attr(const OdsType *type, const void *data, size_t size)
{
    if (!type || (size && !data))
        return NULL;
    const OdsType *element = ods_type_element(type);
    size_t stride = ods_element_bytes(element);
    if (!stride)
        return ods_refuse(type->node.ctx, "the elements of this type are not numbers");
    const OdsType *part = ods_part_type(element);
    size_t part_size = ods_number_bytes(part), unused = 8 * part_size - ods_number_width(part);
    if (!unused || !size)
        return unique_dense(ODS_ATTR_DENSE_ELEMENTS, type, (OdsStr){data, size}, stride);

    /* Equal numbers must have equal bytes. */
    OdsArena *scratch = &type->node.ctx->storage->scratch;
    OdsArenaMark mark = ods_arena_mark(scratch);
    unsigned char *clean = ods_arena_copy(scratch, data, size);
    for (size_t top = part_size - 1; top < size; top += part_size)
        clean[top] &= UINT8_MAX >> unused;
    const OdsAttr *attr =
        unique_dense(ODS_ATTR_DENSE_ELEMENTS, type, (OdsStr){(char *)clean, size}, stride);
    ods_arena_release(scratch, mark);
    return attr;
}

/* Makes the attribute from heap memory, which it frees. */
static const OdsAttr *dense_from_heap(const OdsType *type, char *data, size_t size)
{
    const OdsAttr *attr = ods_dense_attr(type, data, size);
    free(data);
    return attr;
}

const OdsAttr *ods_dense_ints_attr(const OdsType *type, OdsInts values)
{
    const OdsType *part = ods_part_type(ods_type_element(type));
    if (!ods_type_is_int_or_index(part))
        return NULL;
    size_t size = ods_number_bytes(part);
    char *data = ods_alloc(values.count, size);
    for (size_t i = 0; i < values.count; i++) {
        memset(data + i * size, values.data[i] < 0 ? UINT8_MAX : 0, size);
        memcpy(data + i * size, &values.data[i], ODS_MIN(size, sizeof *values.data));
    }
    return dense_from_heap(type, data, values.count * size);
}

const OdsAttr *ods_dense_floats_attr(const OdsType *type, OdsDoubles values)
{
    const OdsType *part = ods_part_type(ods_type_element(type));
    OdsFloatFormat format = ods_type_float_format(part);
    if (format == ODS_NOT_FLOAT)
        return NULL;
    size_t size = ods_number_bytes(part);
    char *data = ods_alloc(values.count, size);
    for (size_t i = 0; i < values.count; i++) {
        OdsUint128 bits = ods_float_from_double(format, values.data[i]);
        memcpy(data + i * size, &bits, size);
    }
    return dense_from_heap(type, data, values.count * size);
}

const OdsAttr *ods_dense_strings_attr(const OdsType *type, OdsStrs values)
{
    if (!type)
        return NULL;
    OdsContext *ctx = type->node.ctx;
    if (ods_element_bytes(ods_type_element(type)))
        return ods_refuse(ctx, "the elements of this type are numbers, not strings");
    const OdsAttr **strings = ods_alloc(values.count, sizeof *strings);
    for (size_t i = 0; i < values.count; i++)
        strings[i] = ods_string_attr(ctx, values.data[i]);
    OdsStr data = {(const char *)strings, values.count * sizeof *strings};
    const OdsAttr *attr = unique_dense(ODS_ATTR_DENSE_STRINGS, type, data, sizeof *strings);
    free(strings);
    return attr;
}

static const OdsAttr *dense_of_strings(const OdsType *type, OdsAttrs elements)
{
    ODS_EACH(element, elements)
        if (!ods_attr_is(*element, ODS_ATTR_STRING))
            return NULL;
    OdsStr *values = ods_alloc(elements.count, sizeof *values);
    for (size_t i = 0; i < elements.count; i++)
        values[i] = ods_stored_string(elements.data[i]);
    const OdsAttr *attr = ods_dense_strings_attr(type, (OdsStrs){values, elements.count});
    free(values);
    return attr;
}

/* False if `attr` is not a number, or a pair of them, of that type. */
static bool store_element(const OdsType *type, const OdsAttr *attr, char *bytes)
{
    const OdsType *part = ods_part_type(type);
    if (part != type) {
        OdsAttrs pair = ods_array_elements(attr);
        return pair.count == 2 && store_element(part, pair.data[0], bytes) &&
               store_element(part, pair.data[1], bytes + ods_number_bytes(part));
    }
    if (!ods_number_bits(attr).count || attr->node.ref != type)
        return false;
    memcpy(bytes, attr->payload, ods_number_bytes(type));
    return true;
}

const OdsAttr *ods_dense_attr_of(const OdsType *type, OdsAttrs elements)
{
    const OdsType *element = ods_type_element(type);
    size_t stride = ods_element_bytes(element);
    if (!stride)
        return dense_of_strings(type, elements);
    char *data = ods_alloc(elements.count, stride);
    for (size_t i = 0; i < elements.count; i++) {
        if (!store_element(element, elements.data[i], data + i * stride)) {
            free(data);
            return NULL;
        }
    }
    return dense_from_heap(type, data, elements.count * stride);
}

bool ods_attr_is_elements(const OdsAttr *attr)
{
    return ods_attr_is_dense(attr) || ods_attr_is(attr, ODS_ATTR_DENSE_RESOURCE) ||
           ods_attr_is(attr, ODS_ATTR_SPARSE_ELEMENTS);
}

bool ods_attr_is_dense(const OdsAttr *attr)
{
    return ods_attr_is(attr, ODS_ATTR_DENSE_ELEMENTS) || ods_attr_is(attr, ODS_ATTR_DENSE_STRINGS);
}

static const OdsType *dense_element_type(const OdsAttr *attr)
{
    return ods_attr_is_dense(attr) ? ods_type_element(attr->node.ref) : NULL;
}

bool ods_attr_is_dense_ints(const OdsAttr *attr)
{
    return ods_type_is_int_or_index(dense_element_type(attr));
}

bool ods_attr_is_dense_floats(const OdsAttr *attr)
{
    return ods_type_is(dense_element_type(attr), ODS_TYPE_FLOAT);
}

bool ods_dense_is_splat(const OdsAttr *attr)
{
    return ods_attr_is_dense(attr) && attr->node.tag;
}

OdsStr ods_dense_data(const OdsAttr *attr)
{
    const char *data = ods_attr_payload(attr, ODS_ATTR_DENSE_ELEMENTS);
    return (OdsStr){data, data ? attr->node.size : 0};
}

/* NULL past the end. A splat has no end. */
static const char *element_at(const OdsAttr *dense, size_t index, size_t stride)
{
    if (dense->node.tag)
        index = 0;
    return index < dense->node.size / stride ? (const char *)dense->payload + index * stride : NULL;
}

static const OdsAttr *number_at(const OdsType *type, const char *bytes)
{
    OdsArena *scratch = &type->node.ctx->storage->scratch;
    OdsArenaMark mark = ods_arena_mark(scratch);
    size_t count = ods_number_words(type);
    uint64_t *words = ODS_NEW_ARRAY(scratch, uint64_t, count);
    ods_load_number(type, bytes, words);
    const OdsAttr *number = ods_number_attr(type, (OdsWords){words, count});
    ods_arena_release(scratch, mark);
    return number;
}

const OdsAttr *ods_dense_element(const OdsAttr *attr, size_t index)
{
    const OdsType *element = dense_element_type(attr), *part = ods_part_type(element);
    if (!element)
        return NULL;
    if (attr->node.kind == ODS_ATTR_DENSE_STRINGS) {
        const OdsAttr *const *string = (const void *)element_at(attr, index, sizeof *string);
        return string ? ods_typed_string_attr(element, ods_stored_string(*string)) : NULL;
    }
    const char *bytes = element_at(attr, index, ods_element_bytes(element));
    if (!bytes)
        return NULL;
    if (part == element)
        return number_at(element, bytes);
    const OdsAttr *pair[] = {number_at(part, bytes),
                             number_at(part, bytes + ods_number_bytes(part))};
    return ods_array_attr(attr->node.ctx, (OdsAttrs){pair, 2});
}

/* The low bits of an element that is one number; 0 past the end. */
static OdsUint128 bits_at(const OdsAttr *dense, size_t index)
{
    size_t size = ods_number_bytes(dense_element_type(dense));
    const char *bytes = element_at(dense, index, size);
    OdsUint128 bits = 0;
    if (bytes)
        memcpy(&bits, bytes, ODS_MIN(size, sizeof bits));
    return bits;
}

int64_t ods_dense_int(const OdsAttr *attr, size_t index)
{
    if (!ods_attr_is_dense_ints(attr))
        return 0;
    return ods_extend_number(dense_element_type(attr), (uint64_t)bits_at(attr, index));
}

double ods_dense_float(const OdsAttr *attr, size_t index)
{
    OdsFloatFormat format = ods_type_float_format(dense_element_type(attr));
    return format == ODS_NOT_FLOAT ? 0 : ods_float_to_double(format, bits_at(attr, index));
}

/* NULL if the indices and values suit the type. */
static const char *sparse_fault(const OdsType *type, const OdsAttr *indices, const OdsAttr *values)
{
    if (!ods_type_has_static_shape(type))
        return "sparse elements need a type with a static shape";
    if (dense_element_type(values) != ods_type_element(type) ||
        ods_type_rank(values->node.ref) != 1)
        return "sparse values must be a flat list of the type's elements";
    if (!ods_type_is_integer(dense_element_type(indices), 64))
        return "sparse indices must be dense i64 elements";

    OdsInts shape = ods_type_shape(type), table = ods_type_shape(indices->node.ref);
    if (table.count == 2 ? (size_t)table.data[1] != shape.count
                         : table.count != 1 || shape.count != 1)
        return "each sparse index must have one number for each dimension";
    if (table.data[0] != ods_type_dim(values->node.ref, 0))
        return "there must be as many sparse indices as values";
    size_t rows = ods_dense_is_splat(indices) ? table.data[0] != 0 : (size_t)table.data[0];
    for (size_t i = 0; i < rows * shape.count; i++)
        if ((uint64_t)ods_dense_int(indices, i) >= (uint64_t)shape.data[i % shape.count])
            return "a sparse index lies outside the shape";
    return NULL;
}

const OdsAttr *ods_sparse_attr(const OdsType *type, const OdsAttr *indices, const OdsAttr *values)
{
    if (!type || !indices || !values)
        return NULL;
    const char *fault = sparse_fault(type, indices, values);
    if (fault)
        return ods_refuse(type->node.ctx, fault);
    const OdsAttr *pair[] = {indices, values};
    OdsKey key = {.kind = ODS_ATTR_SPARSE_ELEMENTS,
                  .inner_depth = type->node.depth,
                  .ref = type,
                  .parts = {ODS_BYTES_OF(pair)}};
    ods_measure_attrs((OdsAttrs){pair, 2}, &key.inner_depth);
    return ods_unique_attr(type->node.ctx, &key);
}

const OdsAttr *ods_sparse_indices(const OdsAttr *attr)
{
    OdsAttrs pair = ods_payload_attrs(attr, ODS_ATTR_SPARSE_ELEMENTS);
    return ODS_AT(pair, 0);
}

const OdsAttr *ods_sparse_values(const OdsAttr *attr)
{
    OdsAttrs pair = ods_payload_attrs(attr, ODS_ATTR_SPARSE_ELEMENTS);
    return ODS_AT(pair, 1);
}

const OdsAttr *ods_dense_resource_attr(const OdsType *type, OdsStr key)
{
    if (!type)
        return NULL;
    OdsContext *ctx = type->node.ctx;
    if (!ods_type_is_shaped(type))
        return ods_refuse(ctx, "a dense resource needs a shaped type");
    const OdsAttr *name = ods_string_attr(ctx, key);
    return ods_unique_attr(ctx, &(OdsKey){.kind = ODS_ATTR_DENSE_RESOURCE,
                                          .inner_depth = type->node.depth,
                                          .ref = type,
                                          .parts = {ODS_BYTES_OF(name)}});
}

OdsStr ods_dense_resource_key(const OdsAttr *attr)
{
    OdsAttrs name = ods_payload_attrs(attr, ODS_ATTR_DENSE_RESOURCE);
    return ods_string_value(ODS_AT(name, 0));
}

void ods_set_resource(OdsContext *ctx, OdsStr key, OdsResource resource)
{
    if (!ctx)
        return;
    resource.data.data = ods_arena_copy(&ctx->arena, resource.data.data, resource.data.size);
    ods_map_put(&ctx->storage->resources, ods_string_attr(ctx, key),
                ods_arena_copy(&ctx->arena, &resource, sizeof resource));
}

OdsResource ods_get_resource(const OdsContext *ctx, OdsStr key)
{
    const OdsAttr *name = ctx ? ods_find_string_attr(ctx, key) : NULL;
    const OdsResource *resource = name ? ods_map_get(&ctx->storage->resources, name) : NULL;
    return resource ? *resource : (OdsResource){0};
}
