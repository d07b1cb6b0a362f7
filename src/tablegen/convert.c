/* Conversions between the types of values. */
#include "tablegen/state.h"

bool td_known_bits(const TdValue *value, int64_t *integer)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < value->count; i++) {
        const TdValue *bit = value->items[i];
        if (bit->kind != TD_BIT || (i >= 64 && bit->as.integer))
            return false;
        sum |= (uint64_t)bit->as.integer << (i & 63);
    }
    *integer = (int64_t)sum;
    return true;
}

const TdValue *td_bit_of(TdRecords *td, const TdValue *value, size_t index)
{
    if (value->kind == TD_BITS)
        return index < value->count ? value->items[index] : td->bit[0];
    if (value->kind == TD_INT)
        return td->bit[index < 64 && ((uint64_t)value->as.integer >> index & 1)];
    if (value->kind == TD_UNSET || value->type == td->bit_type)
        return value;
    TdPayload as = {.integer = (int64_t)index};
    return td_make(td, &(TdTerm){TD_UNRESOLVED, TD_OP_BIT, td->bit_type, as, &value, 1});
}

static const TdValue *spell_out_bits(TdRecords *td, const TdValue *value, size_t width)
{
    const TdValue **bits = td_new_items(td, width);
    for (size_t i = 0; i < width; i++)
        bits[i] = td_bit_of(td, value, i);
    return td_bits(td, bits, width);
}

/* As a signed number or as an unsigned one. */
static bool fits(int64_t integer, size_t width)
{
    return width >= 64 || integer >> width == 0 || (width && integer >> (width - 1) == -1);
}

static const TdValue *to_bit(TdRecords *td, const TdValue *value)
{
    if (value->kind == TD_BITS && value->count == 1)
        return value->items[0];
    if (value->kind == TD_INT && (uint64_t)value->as.integer <= 1)
        return td->bit[value->as.integer];
    return NULL;
}

static const TdValue *to_bits(TdRecords *td, const TdValue *value, size_t width)
{
    if (value->type == td->bit_type && width == 1)
        return td_bits(td, &value, 1);
    if (value->kind == TD_INT && fits(value->as.integer, width))
        return spell_out_bits(td, value, width);
    return NULL;
}

static const TdValue *to_list(TdRecords *td, const TdValue *list, const TdType *element)
{
    const TdValue **items = td_new_items(td, list->count);
    for (size_t i = 0; i < list->count; i++) {
        items[i] = td_convert(td, list->items[i], element);
        if (!items[i])
            return NULL;
    }
    return td_list(td, element, items, list->count);
}

const TdValue *td_convert(TdRecords *td, const TdValue *value, const TdType *type)
{
    if (value->kind == TD_UNSET || td_type_is_a(value->type, type))
        return value;
    int64_t integer;
    switch (type->kind) {
    case TD_BIT:
        return to_bit(td, value);
    case TD_BITS:
        return to_bits(td, value, type->count);
    case TD_INT:
        return td_known_int(value, &integer) ? td_int(td, integer) : NULL;
    case TD_LIST:
        return value->kind == TD_LIST ? to_list(td, value, type->element) : NULL;
    default:
        return NULL;
    }
}

const TdValue *td_coerce(TdRecords *td, const TdValue *value, const TdType *type)
{
    if (value->type == type)
        return value;
    const TdValue *converted = td_convert(td, value, type);
    if (converted || !td_type_converts(value->type, type))
        return converted;
    return td_make(td, &(TdTerm){TD_UNRESOLVED, TD_OP_CAST, type, {0}, &value, 1});
}

const TdValue *td_coerce_for_field(TdRecords *td, const TdValue *value, const TdType *type)
{
    value = td_coerce(td, value, type);
    if (value && type->kind == TD_BITS && value->kind != TD_BITS)
        return spell_out_bits(td, value, type->count);
    return value;
}
