/* Integer and float attributes. The payload of each is its bits. */
#include "ir/floats.h"
#include "ir/numbers.h"
#include "ir/uniquer.h"

/* There are as many words as the type needs, already truncated. */
static const OdsAttr *unique_number(const OdsType *type, const uint64_t *words)
{
    OdsKey key = {.kind = type->node.kind == ODS_TYPE_FLOAT ? ODS_ATTR_FLOAT : ODS_ATTR_INTEGER,
                  .inner_depth = 1,
                  .ref = type,
                  .parts = {{(const char *)words, ods_number_words(type) * sizeof *words}}};
    return ods_unique_attr(type->node.ctx, &key);
}

/* Words past the end of `bits` are `fill`. */
static const OdsAttr *extended_number(const OdsType *type, OdsWords bits, uint64_t fill)
{
    size_t count = ods_number_words(type);
    uint64_t few[2];
    uint64_t *words = count <= ODS_COUNT(few) ? few : ods_alloc(count, sizeof *words);
    for (size_t i = 0; i < count; i++)
        words[i] = i < bits.count ? bits.data[i] : fill;
    ods_truncate_number(type, words);
    const OdsAttr *attr = unique_number(type, words);
    if (words != few)
        free(words);
    return attr;
}

const OdsAttr *ods_number_attr(const OdsType *type, OdsWords bits)
{
    return ods_type_is_number(type) ? extended_number(type, bits, 0) : NULL;
}

OdsWords ods_number_bits(const OdsAttr *attr)
{
    if (!ods_attr_is(attr, ODS_ATTR_INTEGER) && !ods_attr_is(attr, ODS_ATTR_FLOAT))
        return (OdsWords){0};
    return (OdsWords){attr->payload, attr->node.size / sizeof *attr->payload};
}

const OdsAttr *ods_integer_attr(const OdsType *type, int64_t value)
{
    if (!ods_type_is_int_or_index(type))
        return NULL;
    uint64_t word = (uint64_t)value;
    return extended_number(type, (OdsWords){&word, 1}, value < 0 ? UINT64_MAX : 0);
}

const OdsAttr *ods_i32_attr(OdsContext *ctx, int32_t value)
{
    return ods_integer_attr(ods_integer_type(ctx, 32), value);
}

const OdsAttr *ods_i64_attr(OdsContext *ctx, int64_t value)
{
    return ods_integer_attr(ods_integer_type(ctx, 64), value);
}

const OdsAttr *ods_index_attr(OdsContext *ctx, int64_t value)
{
    return ods_integer_attr(ods_index_type(ctx), value);
}

const OdsAttr *ods_bool_attr(OdsContext *ctx, bool value)
{
    if (!ctx)
        return NULL;
    const OdsAttr **cached = &ctx->storage->bools[value];
    if (!*cached)
        *cached = ods_integer_attr(ods_integer_type(ctx, 1), value);
    return *cached;
}

int64_t ods_integer_value(const OdsAttr *attr)
{
    return ods_attr_is(attr, ODS_ATTR_INTEGER) ? ods_extend_number(attr->node.ref, attr->payload[0])
                                               : 0;
}

uint64_t ods_unsigned_value(const OdsAttr *attr)
{
    return ods_attr_is(attr, ODS_ATTR_INTEGER) ? attr->payload[0] : 0;
}

static size_t count_ones(const OdsAttr *attr)
{
    size_t ones = 0;
    if (ods_attr_is(attr, ODS_ATTR_INTEGER))
        ODS_EACH(word, ods_number_bits(attr))
            ones += (size_t)__builtin_popcountll(*word);
    return ones;
}

int ods_integer_sign(const OdsAttr *attr)
{
    if (!count_ones(attr))
        return 0;
    const OdsType *type = ods_attr_type(attr);
    unsigned top = ods_number_width(type) - 1;
    OdsWords bits = ods_number_bits(attr);
    bool has_top_bit = (ODS_AT(bits, top / 64) >> (top % 64)) & 1;
    return has_top_bit && ods_type_signedness(type) != ODS_UNSIGNED ? -1 : 1;
}

bool ods_integer_is_power_of_two(const OdsAttr *attr)
{
    return count_ones(attr) == 1;
}

bool ods_attr_is_bool(const OdsAttr *attr)
{
    return ods_attr_is(attr, ODS_ATTR_INTEGER) && ods_type_is_signless(attr->node.ref, 1);
}

bool ods_bool_value(const OdsAttr *attr)
{
    return ods_unsigned_value(attr) != 0;
}

const OdsAttr *ods_float_attr(const OdsType *type, double value)
{
    OdsFloatFormat format = ods_type_float_format(type);
    if (format == ODS_NOT_FLOAT)
        return NULL;
    uint64_t words[2];
    ods_store_float(format, ods_float_from_double(format, value), words);
    return unique_number(type, words);
}

double ods_float_value(const OdsAttr *attr)
{
    if (!ods_attr_is(attr, ODS_ATTR_FLOAT))
        return 0;
    OdsFloatFormat format = ods_type_float_format(attr->node.ref);
    return ods_float_to_double(format, ods_load_float(format, attr->payload));
}
