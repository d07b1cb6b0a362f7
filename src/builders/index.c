/* Makes each index expression once, and answers questions about them. */
#include "builders/index.h"

#include "ods/text.h"
#include "ods/traits.h"
#include "support/hash.h"

static uint64_t hash_of(const OdsIndex *x)
{
    uint64_t hash = ods_hash_word(x->form, (uint64_t)x->number);
    hash = ods_hash_pointer(ods_hash_pointer(hash, x->source), x->scope);
    ODS_EACH(term, x->operands)
        hash = ods_hash_word(ods_hash_pointer(hash, term->index), (uint64_t)term->factor);
    return hash;
}

static bool matches(const void *item, const void *key)
{
    const OdsIndex *x = item, *y = key;
    return x->form == y->form && x->type == y->type && x->number == y->number &&
           x->source == y->source && x->scope == y->scope &&
           x->operands.count == y->operands.count &&
           (!x->operands.count || memcmp(x->operands.data, y->operands.data,
                                         x->operands.count * sizeof(OdsIndexTerm)) == 0);
}

static bool is_affine_form(const OdsIndex *x)
{
    bool divides =
        x->form == ODS_FORM_FLOOR_DIV || x->form == ODS_FORM_CEIL_DIV || x->form == ODS_FORM_MOD;
    return x->form == ODS_FORM_SUM ||
           (divides && ods_index_is_literal(ods_index_operand(x, 1), NULL));
}

static void classify(const OdsCreate *c, OdsIndex *x)
{
    x->weight = is_affine_form(x);
    ODS_EACH(term, x->operands) {
        const OdsIndex *operand = term->index;
        x->role = ODS_MAX(x->role, operand->role);
        if (x->weight)
            x->weight += 1 + (operand->weight <= ODS_MAX_AFFINE_WEIGHT ? operand->weight : 0);
    }
    if (x->operands.count && !x->weight && x->role == ODS_AS_DIM)
        x->role = ODS_AS_NEITHER;

    if (x->form == ODS_FORM_LITERAL)
        x->kind = ODS_INDEX_LITERAL;
    else if (!c->builder || x->form == ODS_FORM_UNKNOWN)
        x->kind = ODS_INDEX_UNKNOWN;
    else if (x->role == ODS_AS_NEITHER || !ods_type_is(x->type, ODS_TYPE_INDEX))
        x->kind = ODS_INDEX_NON_AFFINE;
    else if (x->weight)
        x->kind = ODS_INDEX_AFFINE;
    else
        x->kind = x->role == ODS_AS_DIM ? ODS_INDEX_DIM : ODS_INDEX_SYMBOL;
}

const OdsIndex *ods_index_intern(OdsCreate *c, OdsIndex draft)
{
    if (!ods_index_is_float(&draft) && draft.range.low == draft.range.high)
        draft = (OdsIndex){ODS_FORM_LITERAL, draft.type, draft.range.low, .range = draft.range};
    if (!draft.scope)
        draft.scope = &c->root;
    ODS_EACH(term, draft.operands)
        if (term->index->scope->depth > draft.scope->depth)
            draft.scope = term->index->scope;

    uint64_t hash = hash_of(&draft);
    OdsIndex *x = ods_set_find(&c->indexes, hash, matches, &draft);
    if (x)
        return x;
    x = ods_arena_copy(&c->arena, &draft, sizeof draft);
    x->operands.data =
        ods_arena_copy(&c->arena, draft.operands.data, draft.operands.count * sizeof(OdsIndexTerm));
    x->serial = c->indexes.count;
    classify(c, x);
    ods_set_add(&c->indexes, hash, x);
    return x;
}

const OdsIndex *ods_index_pair(OdsCreate *c, OdsIndex draft, const OdsIndex *x, const OdsIndex *y)
{
    OdsIndexTerm operands[] = {{x, 1}, {y, 1}};
    draft.operands.data = operands;
    draft.operands.count = ODS_COUNT(operands);
    return ods_index_intern(c, draft);
}

const OdsIndex *ods_index(OdsCreate *c, int64_t literal)
{
    const OdsType *type = ods_index_type(ods_create_context(c));
    return ods_index_intern(c, (OdsIndex){.type = type, .range = {literal, literal}});
}

const OdsIndex *ods_index_truth(OdsCreate *c, bool truth)
{
    const OdsType *type = ods_integer_type(ods_create_context(c), 1);
    return ods_index_intern(c, (OdsIndex){.type = type, .range = {truth, truth}});
}

const OdsIndex *ods_index_float(OdsCreate *c, const OdsType *type, double literal)
{
    if (!ods_create_checked(c, (void *)type))
        return NULL;
    if (!ods_type_is(type, ODS_TYPE_FLOAT) || ods_type_width(type) > 64)
        return ods_create_error(
            c, "an index expression needs a float type of at most 64 bits, but is given '%s'",
            ods_type_text(type));
    OdsIndex draft = {.form = ODS_FORM_LITERAL, .type = type};
    double rounded = ods_float_value(ods_float_attr(type, literal));
    memcpy(&draft.number, &rounded, sizeof rounded);
    return ods_index_intern(c, draft);
}

const OdsIndex *ods_index_unknown(OdsCreate *c)
{
    return ods_index_intern(c, (OdsIndex){ODS_FORM_UNKNOWN, ods_index_type(ods_create_context(c)),
                                          (int64_t)c->indexes.count, .range = ODS_UNBOUNDED,
                                          .role = ODS_AS_NEITHER});
}

bool ods_index_is_usable(OdsCreate *c, const OdsIndex *x)
{
    if (x && x->scope->is_closed)
        return ods_create_error(c, "an index expression is used after the end of its scope");
    return ods_create_checked(c, (void *)x);
}

bool ods_index_are_numbers(OdsCreate *c, const char *verb, const OdsIndex *x, const OdsIndex *y)
{
    if (!ods_index_is_usable(c, x) || !ods_index_is_usable(c, y))
        return false;
    return (x->type == y->type && !ods_type_is(x->type, ODS_TYPE_INTEGER)) ||
           ods_create_error(c, "cannot %s index expressions of types '%s' and '%s'", verb,
                            ods_type_text(x->type), ods_type_text(y->type));
}

bool ods_index_is_inside(const OdsBlock *block, const OdsValue *value)
{
    const OdsBlock *home = ods_value_block(value);
    const OdsRegion *region = ods_block_region(home);
    while (block && block != home && !(region && ods_block_region(block) == region))
        block = ods_op_block(ods_block_parent(block));
    return block;
}

bool ods_index_is_top_block(const OdsBlock *block)
{
    return ods_op_has_trait(ods_block_parent(block), ODS_TRAIT_AFFINE_SCOPE);
}

OdsIndexKind ods_index_kind(const OdsIndex *x)
{
    return x ? x->kind : ODS_INDEX_INVALID;
}

bool ods_index_is_literal(const OdsIndex *x, int64_t *literal)
{
    if (!x || x->form != ODS_FORM_LITERAL || ods_index_is_float(x))
        return false;
    if (literal)
        *literal = x->number;
    return true;
}

bool ods_index_is(const OdsIndex *x, int64_t literal)
{
    return ods_index_is_literal(x, NULL) && x->number == literal;
}

bool ods_index_is_same(const OdsIndex *x, const OdsIndex *y)
{
    return x && x == y;
}

int64_t ods_index_extent(const OdsIndex *x)
{
    return ods_index_is_literal(x, NULL) ? x->number : ODS_DYNAMIC;
}

OdsInts ods_index_extents(OdsCreate *c, OdsIndexes list)
{
    int64_t *extents = ods_create_array(c, list.count, sizeof *extents);
    for (size_t i = 0; i < list.count; i++)
        extents[i] = ods_index_extent(list.data[i]);
    return (OdsInts){extents, list.count};
}

OdsIndexes ods_indexes_join(OdsCreate *c, OdsIndexes front, OdsIndexes back)
{
    size_t count = front.count + back.count;
    const OdsIndex **all = ods_create_array(c, count, sizeof *all);
    for (size_t i = 0; i < count; i++)
        all[i] = i < front.count ? front.data[i] : back.data[i - front.count];
    return (OdsIndexes){all, count};
}

OdsIndexes ods_indexes_between(OdsIndexes list, size_t start, size_t end)
{
    bool is_there = start < end && end <= list.count;
    return is_there ? (OdsIndexes){list.data + start, end - start} : (OdsIndexes){0};
}
