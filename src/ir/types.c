/* The builtin types that have no shape. */
#include "ir/floats.h"
#include "ir/uniquer.h"

/* The payload of an integer or a float type is its width. */
static const OdsType *number_type(OdsContext *ctx, OdsTypeKind kind, unsigned tag, uint64_t width)
{
    return ods_unique_type(ctx,
                           &(OdsKey){.kind = kind, .tag = tag, .parts = {ODS_BYTES_OF(width)}});
}

const OdsType *ods_integer_type(OdsContext *ctx, unsigned width)
{
    return ods_integer_type_with_sign(ctx, width, ODS_SIGNLESS);
}

const OdsType *ods_integer_type_with_sign(OdsContext *ctx, unsigned width, OdsSignedness sign)
{
    if (!ctx || sign > ODS_UNSIGNED)
        return NULL;
    if (width > ODS_MAX_INTEGER_WIDTH)
        return ods_refuse(ctx, "an integer type is wider than the limit of 16777215 bits");
    if (sign != ODS_SIGNLESS || width >= ODS_CACHED_WIDTHS)
        return number_type(ctx, ODS_TYPE_INTEGER, sign, width);
    const OdsType **cached = &ctx->storage->signless[width];
    if (!*cached)
        *cached = number_type(ctx, ODS_TYPE_INTEGER, sign, width);
    return *cached;
}

const OdsType *ods_index_type(OdsContext *ctx)
{
    if (!ctx)
        return NULL;
    if (!ctx->storage->index)
        ctx->storage->index = ods_new_type(ctx, &(OdsKey){.kind = ODS_TYPE_INDEX});
    return ctx->storage->index;
}

OdsSignedness ods_type_signedness(const OdsType *type)
{
    return ods_type_is(type, ODS_TYPE_INTEGER) ? type->node.tag : ODS_SIGNLESS;
}

bool ods_type_is_signed(const OdsType *type, unsigned width)
{
    return ods_type_is_integer(type, width) && type->node.tag == ODS_SIGNED;
}

bool ods_type_is_unsigned(const OdsType *type, unsigned width)
{
    return ods_type_is_integer(type, width) && type->node.tag == ODS_UNSIGNED;
}

const OdsType *ods_float_type(OdsContext *ctx, OdsFloatFormat format)
{
    if (!ctx || format == ODS_NOT_FLOAT || format > ODS_F128)
        return NULL;
    const OdsType **cached = &ctx->storage->floats[format];
    if (!*cached)
        *cached = number_type(ctx, ODS_TYPE_FLOAT, format, ods_float_layouts[format].width);
    return *cached;
}

OdsFloatFormat ods_type_float_format(const OdsType *type)
{
    return ods_type_is(type, ODS_TYPE_FLOAT) ? type->node.tag : ODS_NOT_FLOAT;
}

static bool is_integer_or_float(const OdsType *type)
{
    return ods_type_is(type, ODS_TYPE_INTEGER) || ods_type_is(type, ODS_TYPE_FLOAT);
}

unsigned ods_type_width(const OdsType *type)
{
    return is_integer_or_float(type) ? type->payload[0] : 0;
}

const OdsType *ods_complex_type(const OdsType *element)
{
    if (!element)
        return NULL;
    OdsContext *ctx = element->node.ctx;
    if (!is_integer_or_float(element))
        return ods_refuse(ctx, "the parts of a complex number must be integers or floats");
    return ods_unique_type(ctx,
                           &(OdsKey){.kind = ODS_TYPE_COMPLEX, .inner_depth = 1, .ref = element});
}

const OdsType *ods_tuple_type(OdsContext *ctx, OdsTypes members)
{
    OdsKey key = {.kind = ODS_TYPE_TUPLE, .parts = {ODS_SLICE_BYTES(members)}};
    return ctx && ods_measure_types(members, &key.inner_depth) ? ods_unique_type(ctx, &key) : NULL;
}

OdsTypes ods_tuple_members(const OdsType *type)
{
    const OdsType *const *members = ods_type_payload(type, ODS_TYPE_TUPLE);
    return (OdsTypes){members, members ? type->node.size / sizeof *members : 0};
}

typedef struct {
    size_t num_inputs, num_results;
    const OdsType *types[];
} Function;

const OdsType *ods_function_type(OdsContext *ctx, OdsTypes inputs, OdsTypes results)
{
    Function head = {inputs.count, results.count};
    OdsKey key = {.kind = ODS_TYPE_FUNCTION,
                  .parts = {ODS_BYTES_OF(head), ODS_SLICE_BYTES(inputs), ODS_SLICE_BYTES(results)}};
    if (!ctx || !ods_measure_types(inputs, &key.inner_depth) ||
        !ods_measure_types(results, &key.inner_depth))
        return NULL;
    return ods_unique_type(ctx, &key);
}

OdsTypes ods_function_inputs(const OdsType *type)
{
    const Function *function = ods_type_payload(type, ODS_TYPE_FUNCTION);
    return function ? (OdsTypes){function->types, function->num_inputs} : (OdsTypes){0};
}

OdsTypes ods_function_results(const OdsType *type)
{
    const Function *function = ods_type_payload(type, ODS_TYPE_FUNCTION);
    if (!function)
        return (OdsTypes){0};
    return (OdsTypes){function->types + function->num_inputs, function->num_results};
}

const OdsType *ods_none_type(OdsContext *ctx)
{
    if (!ctx)
        return NULL;
    if (!ctx->storage->none)
        ctx->storage->none = ods_new_type(ctx, &(OdsKey){.kind = ODS_TYPE_NONE});
    return ctx->storage->none;
}

const OdsType *ods_opaque_type(OdsContext *ctx, OdsStr dialect, OdsStr data)
{
    if (!ctx)
        return NULL;
    OdsOpaque opaque = {ods_string_attr(ctx, dialect), ods_string_attr(ctx, data)};
    return ods_unique_type(ctx,
                           &(OdsKey){.kind = ODS_TYPE_OPAQUE, .parts = {ODS_BYTES_OF(opaque)}});
}

OdsStr ods_opaque_type_dialect(const OdsType *type)
{
    const OdsOpaque *opaque = ods_type_payload(type, ODS_TYPE_OPAQUE);
    return ods_string_value(opaque ? opaque->dialect : NULL);
}

OdsStr ods_opaque_type_data(const OdsType *type)
{
    const OdsOpaque *opaque = ods_type_payload(type, ODS_TYPE_OPAQUE);
    return ods_string_value(opaque ? opaque->data : NULL);
}

OdsTypes ods_repeat_type(const OdsType *type, size_t count)
{
    if (!type)
        return (OdsTypes){0};
    if (count <= 1)
        return (OdsTypes){&type->self, count};
    OdsArena *scratch = &type->node.ctx->storage->scratch;
    OdsArenaMark mark = ods_arena_mark(scratch);
    const OdsType **copies = ODS_NEW_ARRAY(scratch, const OdsType *, count);
    for (size_t i = 0; i < count; i++)
        copies[i] = type;
    OdsTypes kept = ods_keep_types(type->node.ctx, (OdsTypes){copies, count});
    ods_arena_release(scratch, mark);
    return kept;
}

bool ods_types_equal(OdsTypes a, OdsTypes b)
{
    return ods_str_equal(ODS_SLICE_BYTES(a), ODS_SLICE_BYTES(b));
}

bool ods_ints_equal(OdsInts a, OdsInts b)
{
    return ods_str_equal(ODS_SLICE_BYTES(a), ODS_SLICE_BYTES(b));
}
