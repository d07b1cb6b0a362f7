#include "passes/passes.h"
#include "support/map.h"
#include "support/vec.h"

typedef ODS_VEC(OdsOp *) Ops;

typedef struct {
    bool (*may_erase)(const OdsOp *symbol);
    OdsSymbols *symbols;
    OdsMap live;
    Ops unread, candidates;
    OdsOp *table; /* in which references are now looked up */
    OdsMap seen;  /* containers already searched, with the table that they were searched for */
} Search;

static void mark_live(Search *search, OdsOp *op)
{
    if (op && !ods_map_get(&search->live, op)) {
        ods_map_put(&search->live, op, op);
        ODS_PUSH(&search->unread, op);
    }
}

static void follow(Search *search, const OdsAttr *attr);

static void follow_parameters(Search *search, const OdsAttr *attr, const OdsParamLayout *layout)
{
    for (size_t i = 0; i < layout->count; i++) {
        const OdsParamSpec *spec = &layout->specs[i];
        const void *parameter = ods_attr_param(attr, spec->name);
        if (spec->kind != ODS_PARAM_ATTR)
            continue;
        OdsAttrs attrs = spec->is_slice ? *(const OdsAttrs *)parameter : (OdsAttrs){parameter, 1};
        ODS_EACH(inner, attrs)
            follow(search, *inner);
    }
}

static void follow(Search *search, const OdsAttr *attr)
{
    if (!attr || !search->table || ods_map_get(&search->seen, attr) == search->table)
        return;
    ods_map_put(&search->seen, attr, search->table);
    OdsOp *symbol = search->table;
    ODS_EACH(step, ods_symbol_ref_path(attr))
        mark_live(search, symbol = ods_lookup_symbol_in(search->symbols, symbol, *step));
    ODS_EACH(element, ods_array_elements(attr))
        follow(search, *element);
    ODS_EACH(entry, ods_dictionary_entries(attr))
        follow(search, entry->value);
    follow(search, ods_distinct_referenced(attr));
    if (ods_attr_info(attr))
        follow_parameters(search, attr, &ods_attr_info(attr)->params);
}

static void read_table(Search *search, const OdsOp *table)
{
    ODS_EACH_OP(op, ods_region_entry(ods_op_region(table, 0))) {
        if (ods_op_has_trait(op, ODS_TRAIT_SYMBOL) && ods_symbol_name(op) &&
            ods_symbol_visibility(op) == ODS_PRIVATE && !ods_op_has_uses(op) &&
            search->may_erase(op))
            ODS_PUSH(&search->candidates, op);
        else
            mark_live(search, op);
    }
}

/* A table's own attributes may refer to what is beside it, or to what is in it. */
static OdsWalkStep read_op(OdsOp *op, void *data)
{
    Search *search = data;
    follow(search, ods_op_properties(op));
    follow(search, ods_op_discardable_attrs(op));
    if (!ods_op_has_trait(op, ODS_TRAIT_SYMBOL_TABLE))
        return ODS_WALK_ON;
    OdsOp *outer = search->table;
    search->table = op;
    follow(search, ods_op_discardable_attrs(op));
    search->table = outer;
    read_table(search, op);
    return ODS_WALK_SKIP;
}

size_t ods_erase_dead_symbols(OdsOp *root, bool (*may_erase)(const OdsOp *symbol))
{
    Search search = {.may_erase = may_erase, .symbols = ods_symbols_create()};
    ods_walk(root, ODS_PRE_ORDER, read_op, &search);
    while (search.unread.count) {
        OdsOp *op = ODS_POP(&search.unread);
        search.table = ods_op_parent(op);
        ods_walk(op, ODS_PRE_ORDER, read_op, &search);
    }
    /* Only live tables were read, so no candidate lies inside one that is erased. */
    size_t erased = 0;
    ODS_EACH(op, search.candidates) {
        if (!ods_map_get(&search.live, *op)) {
            ods_op_erase(*op);
            erased++;
        }
    }
    ods_symbols_destroy(search.symbols);
    ods_map_free(&search.live);
    ods_map_free(&search.seen);
    free(search.unread.data);
    free(search.candidates.data);
    return erased;
}

static bool any_symbol(const OdsOp *symbol)
{
    return symbol != NULL;
}

bool ods_symbol_dce_pass(OdsOp *op, OdsSymbolDcePassStatistics *statistics)
{
    statistics->erased += ods_erase_dead_symbols(op, any_symbol);
    return true;
}
