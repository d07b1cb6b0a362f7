#include "dialects/common/index_lists.h"

#include <inttypes.h>

#include "dialects/common/extents.h"
#include "ods/dialects/arith-dialect.h"
#include "ods/ods.h"

OdsIndexEntry ods_next_index(OdsIndexList *list)
{
    OdsIndexEntry index = {*list->numbers.data++, NULL};
    list->numbers.count--;
    if (index.number == ODS_DYNAMIC && list->values.count) {
        index.value = *list->values.data++;
        list->values.count--;
    }
    return index;
}

OdsIndexEntry ods_index_at(OdsIndexList list, size_t position)
{
    while (position--)
        ods_next_index(&list);
    return ods_next_index(&list);
}

OdsValue *ods_index_constant(OdsBuilder *b, int64_t number)
{
    return ods_arith_constant_build(b, ods_index_attr(b->ctx, number));
}

OdsValue *ods_index_as_value(OdsBuilder *b, OdsIndexEntry index)
{
    return index.value ? index.value : ods_index_constant(b, index.number);
}

OdsFolded ods_folded_index(OdsContext *ctx, OdsIndexEntry index)
{
    return index.value ? (OdsFolded){.value = index.value}
                       : (OdsFolded){.constant = ods_index_attr(ctx, index.number)};
}

int64_t ods_constant_index(const OdsValue *value)
{
    const OdsAttr *constant = ods_value_constant(value);
    return ods_attr_is(constant, ODS_ATTR_INTEGER) ? ods_integer_value(constant) : ODS_DYNAMIC;
}

static int64_t constant_from(const OdsValue *value, int64_t least)
{
    int64_t number = ods_constant_index(value);
    return number >= least ? number : ODS_DYNAMIC;
}

bool ods_absorb_constants(OdsArena *arena, OdsIndexList *list, int64_t least)
{
    bool has_constants = false;
    ODS_EACH(value, list->values)
        has_constants |= constant_from(*value, least) != ODS_DYNAMIC;
    if (!has_constants)
        return false;

    size_t count = list->numbers.count, num_values = 0;
    int64_t *numbers = ODS_NEW_ARRAY(arena, int64_t, count);
    OdsValue **values = ODS_NEW_ARRAY(arena, OdsValue *, list->values.count);
    for (size_t i = 0; i < count; i++) {
        OdsIndexEntry index = ods_next_index(list);
        numbers[i] = index.value ? constant_from(index.value, least) : index.number;
        if (index.value && numbers[i] == ODS_DYNAMIC)
            values[num_values++] = index.value;
    }
    *list = (OdsIndexList){{numbers, count}, {values, num_values}};
    return true;
}

bool ods_verify_dynamic_sizes(OdsOp *op, const OdsType *type, OdsValues sizes)
{
    int64_t wanted = ods_type_num_dynamic_dims(type);
    return (int64_t)sizes.count == wanted ||
           ods_op_error(op, "needs a size for each '?' in the shape of '%s': %" PRId64 ", not %zu",
                        ods_type_text(type), wanted, sizes.count);
}

bool ods_verify_index_count(OdsOp *op, const OdsType *type, OdsValues indices)
{
    int64_t rank = ods_type_rank(type);
    return (int64_t)indices.count == rank ||
           ods_op_error(op, "needs an index for each dimension of '%s': %" PRId64 ", not %zu",
                        ods_type_text(type), rank, indices.count);
}

bool ods_verify_dynamic_entries(OdsOp *op, const char *entry, OdsIndexList list)
{
    size_t count = ods_count_dynamic(list.numbers);
    return count == list.values.count ||
           ods_op_error(op, "needs an operand for each dynamic %s: %zu, not %zu", entry, count,
                        list.values.count);
}

bool ods_absorb_constant_operands(OdsOp *op, size_t group, size_t slot, int64_t least)
{
    OdsArena arena = {0};
    OdsIndexList list = {ods_i64_array_values(ods_op_slot(op, slot)),
                         ods_op_operand_group(op, group)};
    bool changed = ods_absorb_constants(&arena, &list, least);
    if (changed) {
        ods_op_set_slot(op, slot, ods_i64_array_attr(ods_op_context(op), list.numbers));
        ods_op_set_operand_group(op, group, list.values);
    }
    ods_arena_free(&arena);
    return changed;
}
