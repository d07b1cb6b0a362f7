#include "tablegen/values.h"

#include "support/hash.h"
#include "tablegen/state.h"

static TdValue *allocate(TdRecords *td, const TdValue *header, size_t extra)
{
    size_t before = header->needs ? sizeof(TdWork) : 0;
    char *memory = td_alloc(td, before + sizeof *header + extra);
    TdValue *value = (TdValue *)(memory + before);
    *value = *header;
    if (before)
        *td_work(value) = (TdWork){.site = td->now.site};
    return value;
}

static const TdValue *new_leaf(TdRecords *td, TdKind kind, const TdType *type, TdPayload as)
{
    return allocate(td, &(TdValue){.kind = kind, .size = 1, .type = type, .as = as}, 0);
}

void td_init_values(TdRecords *td)
{
    td->unset = new_leaf(td, TD_UNSET, td->unset_type, (TdPayload){0});
    td->self_name = td_make(
        td, &(TdTerm){.kind = TD_UNRESOLVED, .op = TD_OP_SELF_NAME, .type = td->string_type});
    for (int i = 0; i < 2; i++)
        td->bit[i] = new_leaf(td, TD_BIT, td->bit_type, (TdPayload){.integer = i});
    for (int i = 0; i < TD_SMALL_INTS; i++)
        td->small_ints[i] = new_leaf(td, TD_INT, td->int_type, (TdPayload){.integer = i});
}

const TdValue *td_def_value(TdRecords *td, const TdRecord *def, const TdType *type)
{
    return new_leaf(td, TD_DEF, type, (TdPayload){.record = def});
}

TdVariable *td_new_variable(TdRecords *td, TdName *name, const TdType *type, uint32_t needs)
{
    TdVariable *variable = td_alloc(td, sizeof *variable);
    TdValue reference = {.kind = TD_UNRESOLVED,
                         .op = TD_OP_VARIABLE,
                         .needs = needs,
                         .size = 1,
                         .type = type,
                         .as.variable = variable};
    *variable = (TdVariable){.name = name, .value = allocate(td, &reference, 0)};
    return variable;
}

static bool is_term(const void *item, const void *key)
{
    const TdValue *value = item;
    const TdTerm *term = key;
    if (value->kind != term->kind || value->op != term->op || value->count != term->count ||
        value->type != term->type || value->as.integer != term->as.integer)
        return false;
    for (size_t i = 0; i < term->count; i++)
        if (value->items[i] != term->items[i])
            return false;
    return true;
}

/* An operator's needs, given those of its operands together. */
static uint32_t operator_needs(const TdTerm *term, uint32_t needs)
{
    switch (term->op) {
    case TD_OP_FIELD:
    case TD_OP_SELF_NAME:
        return TD_NEEDS_RECORD;
    case TD_OP_IF: /* its branches wait for the condition */
        needs = (needs & ~(uint32_t)TD_NEEDS_RETRY) | term->items[0]->needs;
        break;
    case TD_OP_FILTER:
    case TD_OP_FOLDL:
    case TD_OP_FOREACH:
        needs &= ~term->items[TD_LOOP_ITEM]->needs;
        break;
    default:
        break;
    }
    return needs ? needs : TD_NEEDS_RETRY;
}

static TdValue *new_value(TdRecords *td, const TdTerm *term)
{
    uint32_t needs = 0, depth = 0;
    uint64_t size = 1;
    for (size_t i = 0; i < term->count; i++) {
        const TdValue *item = term->items[i];
        if (item) {
            needs |= item->needs;
            depth = ODS_MAX(depth, item->depth + 1U);
            size += item->size;
        }
    }
    if (depth > TD_MAX_VALUE_DEPTH)
        td_exceed(td, "the nesting of a value", TD_MAX_VALUE_DEPTH);
    if (size > TD_MAX_VALUE_SIZE)
        td_exceed(td, "the size of a value", TD_MAX_VALUE_SIZE);
    if (td->memory_used > TD_MAX_MEMORY)
        td_spend(td, 0);

    TdValue header = {.kind = term->kind,
                      .op = term->op,
                      .depth = (uint16_t)depth,
                      .needs = term->kind == TD_UNRESOLVED ? operator_needs(term, needs) : needs,
                      .count = (uint32_t)term->count,
                      .size = (uint32_t)size,
                      .type = term->type,
                      .as = term->as};
    TdValue *value = allocate(td, &header, term->count * sizeof *value->items);
    for (size_t i = 0; i < term->count; i++)
        value->items[i] = term->items[i];
    return value;
}

const TdValue *td_make(TdRecords *td, const TdTerm *term)
{
    td_count_work(td, term->count);
    uint64_t hash = ods_hash_word((uintptr_t)term->type + term->op, 0);
    hash = ods_hash_word(hash, (uint64_t)term->as.integer);
    for (size_t i = 0; i < term->count; i++)
        hash = ods_hash_pointer(hash, term->items[i]);
    TdValue *value = ods_set_find(&td->values, hash, is_term, term);
    if (!value) {
        value = new_value(td, term);
        ods_set_add(&td->values, hash, value);
    }
    return value;
}

const TdValue *td_int(TdRecords *td, int64_t integer)
{
    if (integer >= 0 && integer < TD_SMALL_INTS)
        return td->small_ints[integer];
    return td_make(td, &(TdTerm){.kind = TD_INT, .type = td->int_type, .as.integer = integer});
}

typedef struct {
    OdsStr text;
    bool is_code;
} StringKey;

static bool is_string(const void *item, const void *wanted)
{
    const TdValue *value = item;
    const StringKey *key = wanted;
    return value->kind == TD_STRING && td_is_code(value) == key->is_code &&
           ods_str_equal(td_str(value), key->text);
}

void td_check_string_size(TdRecords *td, size_t size)
{
    if (size > TD_MAX_STRING)
        td_exceed(td, "the length of a string", TD_MAX_STRING);
}

const TdValue *td_string(TdRecords *td, OdsStr text, bool is_code)
{
    td_count_work(td, text.size / 8);
    uint64_t hash = ods_hash_bytes(text.data, text.size) + is_code;
    TdValue *value = ods_set_find(&td->values, hash, is_string, &(StringKey){text, is_code});
    if (value)
        return value;
    td_check_string_size(td, text.size);
    if (td->memory_used > TD_MAX_MEMORY)
        td_spend(td, 0);
    TdValue header = {.kind = TD_STRING,
                      .op = is_code,
                      .count = (uint32_t)text.size,
                      .size = 1 + (uint32_t)text.size / 2,
                      .type = td->string_type};
    value = allocate(td, &header, text.size + 1);
    char *bytes = (char *)value->items;
    if (text.size)
        memcpy(bytes, text.data, text.size);
    bytes[text.size] = '\0';
    ods_set_add(&td->values, hash, value);
    return value;
}

const TdValue *td_name_string(TdRecords *td, TdName *name)
{
    if (!name->string)
        name->string = td_string(td, td_name_str(name), false);
    return name->string;
}

const TdValue *td_bits(TdRecords *td, const TdValue *const *bits, size_t width)
{
    const TdType *type = td_bits_type(td, width);
    return td_make(td, &(TdTerm){.kind = TD_BITS, .type = type, .items = bits, .count = width});
}

const TdValue *td_list(TdRecords *td, const TdType *element, const TdValue *const *items,
                       size_t count)
{
    const TdType *type = td_list_type(td, element);
    return td_make(td, &(TdTerm){.kind = TD_LIST, .type = type, .items = items, .count = count});
}

const TdValue *td_dag(TdRecords *td, const TdValue *const *items, size_t count)
{
    const TdType *type = td->dag_type;
    return td_make(td, &(TdTerm){.kind = TD_DAG, .type = type, .items = items, .count = count});
}

const TdValue **td_new_items(TdRecords *td, uint64_t count)
{
    if (count > TD_MAX_LIST)
        td_exceed(td, "the length of a list", TD_MAX_LIST);
    return ods_arena_alloc(&td->scratch, count * sizeof(const TdValue *));
}

const TdValue **td_copy_items(TdRecords *td, const TdValue *value)
{
    return ods_arena_copy(&td->scratch, value->items, value->count * sizeof *value->items);
}
