#include "ir/known_attrs.h"
#include "ir/verifier.h"

struct OdsSymbols {
    OdsMap indexes; /* from a table op to an OdsMap, from names to ops */
    ODS_VEC(OdsMap *) all;
    uint64_t renamed;
};

const OdsAttr *ods_symbol_name(const OdsOp *op)
{
    const OdsAttr *name = op ? ods_known_attr(op, ODS_SYM_NAME) : NULL;
    return ods_attr_is(name, ODS_ATTR_STRING) ? name : NULL;
}

static const char visibilities[][8] = {"public", "private", "nested"};

static int find_visibility(const OdsAttr *spelling)
{
    for (size_t i = 0; i < ODS_COUNT(visibilities); i++)
        if (ods_str_is(ods_string_value(spelling), visibilities[i]))
            return (int)i;
    return -1;
}

OdsVisibility ods_symbol_visibility(const OdsOp *op)
{
    int visibility = find_visibility(ods_known_attr(op, ODS_SYM_VISIBILITY));
    return visibility < 0 ? ODS_PUBLIC : (OdsVisibility)visibility;
}

void ods_symbol_set_visibility(OdsOp *op, OdsVisibility visibility)
{
    const OdsAttr *spelling = ods_string_attr(op->kind->ctx, ods_str(visibilities[visibility]));
    ods_op_set_attr(op, "sym_visibility", visibility == ODS_PUBLIC ? NULL : spelling);
}

/* An unknown op with one region might be a table, and so hides those around it. */
static bool may_be_table(const OdsOp *op)
{
    return !op->kind->info && op->num_regions == 1;
}

OdsOp *ods_nearest_symbol_table(OdsOp *op)
{
    for (; op && !may_be_table(op); op = ods_op_parent(op))
        if (op->kind->traits & ODS_TRAIT_SYMBOL_TABLE)
            return op;
    return NULL;
}

OdsSymbols *ods_symbols_create(void)
{
    return ods_alloc_zeroed(1, sizeof(OdsSymbols));
}

void ods_symbols_destroy(OdsSymbols *symbols)
{
    if (!symbols)
        return;
    ODS_EACH(index, symbols->all) {
        ods_map_free(*index);
        free(*index);
    }
    free(symbols->all.data);
    ods_map_free(&symbols->indexes);
    free(symbols);
}

static OdsBlock *body_of(const OdsOp *table)
{
    return ods_region_entry(ods_op_region(table, 0));
}

/* Of two symbols with one name, the first is found. */
static OdsMap *index_of(OdsSymbols *symbols, const OdsOp *table)
{
    void **known = ods_map_slot(&symbols->indexes, table);
    if (*known)
        return *known;
    OdsMap *index = *known = ods_alloc_zeroed(1, sizeof *index);
    ODS_PUSH(&symbols->all, index);
    for (OdsOp *op = ods_block_last_op(body_of(table)); op; op = op->previous) {
        const OdsAttr *name = ods_symbol_name(op);
        if (name)
            ods_map_put(index, name, op);
    }
    return index;
}

static void forget_index(OdsSymbols *symbols, const OdsOp *table)
{
    OdsMap *index = ods_map_get(&symbols->indexes, table);
    if (!index)
        return;
    ods_map_remove(&symbols->indexes, table);
    ods_map_free(index);
    if (index == ODS_LAST(&symbols->all))
        free(ODS_POP(&symbols->all));
}

OdsOp *ods_lookup_symbol_in(OdsSymbols *symbols, OdsOp *table, const OdsAttr *name)
{
    if (!name)
        return NULL;
    OdsAttrs path =
        ods_attr_is(name, ODS_ATTR_SYMBOL_REF) ? ods_symbol_ref_path(name) : (OdsAttrs){&name, 1};
    OdsOp *found = table;
    ODS_EACH(step, path) {
        if (!ods_op_has_trait(found, ODS_TRAIT_SYMBOL_TABLE))
            return NULL;
        found = ods_map_get(index_of(symbols, found), *step);
    }
    return found;
}

OdsOp *ods_lookup_symbol(OdsSymbols *symbols, OdsOp *from, const OdsAttr *name)
{
    return ods_lookup_symbol_in(symbols, ods_nearest_symbol_table(from), name);
}

const OdsAttr *ods_insert_symbol(OdsSymbols *symbols, OdsOp *table, OdsOp *symbol)
{
    OdsMap *index = index_of(symbols, table);
    const OdsAttr *wanted = ods_symbol_name(symbol), *name = wanted;
    OdsBuffer text = {0};
    while (ods_map_get(index, name)) {
        text.size = 0;
        ods_buffer_str(&text, ods_string_value(wanted));
        ods_buffer_char(&text, '_');
        ods_buffer_uint(&text, symbols->renamed++);
        name = ods_string_attr(table->kind->ctx, ods_buffer_view(&text));
    }
    ods_buffer_free(&text);
    ods_op_set_attr(symbol, "sym_name", name);
    ods_map_put(index, name, symbol);

    OdsBlock *body = body_of(table);
    ods_op_move(symbol, body,
                ods_op_has_trait(body->last, ODS_TRAIT_TERMINATOR) ? body->last : NULL);
    return name;
}

void ods_erase_symbol(OdsSymbols *symbols, OdsOp *symbol)
{
    OdsMap *index = ods_map_get(&symbols->indexes, ods_op_parent(symbol));
    if (index)
        ods_map_remove(index, ods_symbol_name(symbol));
    /* The addresses of the tables inside it may be used again. */
    if (symbol->kind->traits & ODS_TRAIT_SYMBOL_TABLE)
        ods_map_free(&symbols->indexes);
    ods_op_erase(symbol);
}

bool ods_verify_symbol(OdsOp *op)
{
    int32_t slot = op->kind->known_slots[ODS_SYM_NAME];
    if (slot >= 0 && !op->slots[slot])
        return true; /* the name is optional, or its absence has been reported */
    if (!ods_symbol_name(op))
        return ods_op_error(op, "is a symbol, and needs a string attribute 'sym_name'");
    const OdsAttr *visibility = ods_known_attr(op, ODS_SYM_VISIBILITY);
    if (visibility && find_visibility(visibility) < 0)
        return ods_op_error(op,
                            "visibility must be \"public\", \"private\" or \"nested\", but is %s",
                            ods_attr_text(visibility));
    const OdsOp *parent = ods_op_parent(op);
    if (ods_op_info(parent) && !ods_op_has_trait(parent, ODS_TRAIT_SYMBOL_TABLE))
        return ods_op_error(op, "is a symbol, but its parent '%s' is not a symbol table",
                            parent->kind->text.data);
    return true;
}

static bool verify_names(OdsOp *table, OdsSymbols *symbols)
{
    const OdsMap *index = index_of(symbols, table);
    ODS_EACH_OP(op, body_of(table)) {
        const OdsAttr *name = ods_symbol_name(op);
        const OdsOp *first = name ? ods_map_get(index, name) : op;
        if (first != op) {
            ods_op_error(op, "redefines the symbol %s", ods_attr_text(name));
            return ods_note(first->loc, "it was first defined here");
        }
    }
    return true;
}

bool ods_verify_symbol_table(OdsOp *table, bool has_many_names, OdsSymbolUsers users,
                             OdsSymbols *symbols)
{
    if (table->num_regions != 1 || ods_op_region(table, 0)->num_blocks != 1)
        return ods_op_error(table, "is a symbol table, and needs exactly one region of one block");
    if (has_many_names && !verify_names(table, symbols))
        return false;
    ODS_EACH(user, users)
        if (!(*user)->kind->info->verify_symbol_uses(*user, symbols))
            return false;
    /* Few nested tables are looked into again, and a file may hold very many. */
    forget_index(symbols, table);
    return true;
}
