/* The operators on lists. */
#include "tablegen/fold.h"

static const TdValue *concatenate(TdRecords *td, const TdType *element, const TdValue *const *lists,
                                  size_t list_count)
{
    size_t count = 0;
    for (size_t i = 0; i < list_count; i++) {
        if (lists[i]->kind != TD_LIST)
            return NULL;
        count += lists[i]->count;
    }
    const TdValue **items = td_new_items(td, count), **next = items;
    for (size_t i = 0; i < list_count; next += lists[i++]->count)
        memcpy(next, lists[i]->items, lists[i]->count * sizeof *items);
    return td_list(td, element, items, count);
}

static const TdValue *flatten(TdRecords *td, const TdValue *list)
{
    const TdType *element = list->type->element;
    if (element->kind != TD_LIST)
        return list;
    return concatenate(td, element->element, list->items, list->count);
}

static const TdValue *splat(TdRecords *td, const TdTerm *term)
{
    const TdValue *item = term->items[0];
    int64_t count;
    if (!td_known_int(term->items[1], &count))
        return NULL;
    if (count < 0)
        return td_refuse(td, "!listsplat cannot take a negative count, %lld", (long long)count);
    const TdValue **items = td_new_items(td, (uint64_t)count);
    for (int64_t i = 0; i < count; i++)
        items[i] = item;
    return td_list(td, item == td->unset ? term->type->element : item->type, items, (size_t)count);
}

static const TdValue *without(TdRecords *td, const TdValue *list, const TdValue *unwanted)
{
    if (unwanted->kind != TD_LIST || list->needs || unwanted->needs)
        return NULL;
    td_count_work(td, (size_t)list->count * unwanted->count);
    const TdValue **items = td_new_items(td, list->count);
    size_t count = 0;
    for (size_t i = 0; i < list->count; i++) {
        size_t at = 0;
        while (at < unwanted->count && !td_equal(list->items[i], unwanted->items[at]))
            at++;
        if (at == unwanted->count)
            items[count++] = list->items[i];
    }
    return td_list(td, list->type->element, items, count);
}

static uint64_t distance(int64_t a, int64_t b)
{
    return a < b ? (uint64_t)b - (uint64_t)a : (uint64_t)a - (uint64_t)b;
}

/* `first` and `steps` more. */
static const TdValue *progression(TdRecords *td, int64_t first, int64_t step, uint64_t steps)
{
    size_t count = (size_t)ODS_MIN(steps, TD_MAX_LIST) + 1;
    const TdValue **items = td_new_items(td, count);
    td_spend(td, count);
    for (size_t i = 0; i < count; i++)
        items[i] = td_int(td, (int64_t)((uint64_t)first + i * (uint64_t)step));
    return td_list(td, td->int_type, items, count);
}

static const TdValue *range(TdRecords *td, const TdTerm *term)
{
    int64_t start, end, step;
    if (!td_known_int(term->items[0], &start) || !td_known_int(term->items[1], &end))
        return NULL;
    if (term->op == TD_OP_INTERVAL)
        return progression(td, start, start <= end ? 1 : -1, distance(start, end));
    if (!td_known_int(term->items[2], &step))
        return NULL;
    if (step == 0)
        return td_refuse(td, "!range cannot take a step of 0");
    if (step > 0 ? start >= end : start <= end)
        return td_list(td, td->int_type, NULL, 0);
    return progression(td, start, step, (distance(start, end) - 1) / distance(0, step));
}

/* A missing element is no fault until a def needs it. */
static const TdValue *element_at(const TdValue *list, const TdValue *index)
{
    int64_t at;
    return td_known_int(index, &at) && (uint64_t)at < list->count ? list->items[at] : NULL;
}

static const TdValue *slice(TdRecords *td, const TdValue *list, const TdValue *indices)
{
    if (indices->kind != TD_LIST)
        return NULL;
    const TdValue **items = td_new_items(td, indices->count);
    for (size_t i = 0; i < indices->count; i++) {
        items[i] = element_at(list, indices->items[i]);
        if (!items[i])
            return NULL;
    }
    return td_list(td, list->type->element, items, indices->count);
}

const TdValue *td_fold_list(TdRecords *td, const TdTerm *term)
{
    if (term->op == TD_OP_LISTSPLAT)
        return splat(td, term);
    if (term->op == TD_OP_RANGE || term->op == TD_OP_INTERVAL)
        return range(td, term);
    const TdValue *list = term->items[0];
    if (list->kind != TD_LIST)
        return NULL;
    switch (term->op) {
    case TD_OP_ELEMENT:
        return element_at(list, term->items[1]);
    case TD_OP_SLICE:
        return slice(td, list, term->items[1]);
    case TD_OP_LISTCONCAT:
        return concatenate(td, list->type->element, term->items, term->count);
    case TD_OP_LISTFLATTEN:
        return flatten(td, list);
    case TD_OP_LISTREMOVE:
        return without(td, list, term->items[1]);
    default:
        if (!list->count)
            return NULL;
        if (term->op == TD_OP_HEAD)
            return list->items[0];
        return td_list(td, list->type->element, list->items + 1, list->count - 1);
    }
}
