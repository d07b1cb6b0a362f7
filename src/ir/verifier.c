/* Checks the structure of the IR from the outside in, and calls each op's own verifiers. */
#include "ir/verifier.h"

#include "ir/known_attrs.h"

typedef struct {
    const OdsOp *root;
    OdsSymbols *symbols;
    ODS_VEC(OdsOp *) symbol_users; /* waiting for the end of their table */
    /* How many the open tables and the open isolated ops hold. With one name there is no
     * redefinition to look for, and with no operand no dominance. */
    size_t names, operands;
    unsigned depth;
} Verifier;

/* A verifier's counts before an op's regions. */
typedef struct {
    size_t symbol_users, names, operands;
} Met;

static bool verify_op(Verifier *verifier, OdsOp *op);

/* An unknown op may have any trait. */
static bool may_have_trait(const OdsOp *op, OdsTrait trait)
{
    return !op->kind->info || (op->kind->traits & trait);
}

static bool verify_links(const OdsOp *op)
{
    for (size_t i = 0; i < op->num_operands; i++)
        if (!op->operands[i])
            return ods_op_error(op, "operand #%zu is null: its value was erased, or never set", i);
    for (size_t i = 0; i < op->num_successors; i++) {
        const OdsBlock *successor = ods_successor_list(op)[i];
        if (!successor || successor->region != ods_block_region(op->block))
            return ods_op_error(op, "successor #%zu is not a block of the op's own region", i);
    }
    if (op->next && op->num_successors)
        return ods_op_error(op, "has successors, so it must be the last op of its block");
    if (op->next && (op->kind->traits & ODS_TRAIT_TERMINATOR))
        return ods_op_error(op, "is a terminator, so it must be the last op of its block");
    return true;
}

static bool verify_discardable_attrs(OdsOp *op)
{
    ODS_EACH(entry, ods_dictionary_entries(op->discardable)) {
        OdsStr name = ods_string_value(entry->name), prefix = ods_dialect_prefix(name);
        const OdsDialectInfo *dialect =
            prefix.size < name.size ? ods_find_dialect(op->kind->ctx, prefix) : NULL;
        if (dialect && dialect->verify_op_attr && !dialect->verify_op_attr(op, *entry))
            return false;
    }
    return true;
}

static bool verify_unregistered(const OdsOp *op)
{
    OdsStr prefix = ods_dialect_prefix(op->kind->text);
    if (ods_find_dialect(op->kind->ctx, prefix))
        return ods_op_error(op, "is unregistered: the dialect '%.*s' has no such op",
                            ODS_FMT(prefix));
    return op->kind->ctx->allow_unregistered ||
           ods_op_error(op,
                        "is of the unregistered dialect '%.*s'; add the dialect to the context, "
                        "or allow unregistered ones",
                        ODS_FMT(prefix));
}

static bool verify_single_blocks(const OdsOp *op)
{
    for (size_t i = 0; i < op->num_regions; i++) {
        size_t count = ods_region_list(op)[i]->num_blocks;
        if (count > 1)
            return ods_op_error(op, "region #%zu may have one block at most, but has %zu", i,
                                count);
    }
    return true;
}

/* Comes before an op's own verifier, which may then count on each block having its last op. */
static bool verify_block_ends(const OdsOp *op, size_t index)
{
    const OdsRegion *region = ods_region_list(op)[index];
    if (region->first && region->first->first_use)
        return ods_op_error(op, "region #%zu has a branch to its entry block", index);
    if (region->num_blocks == 1 && may_have_trait(op, ODS_TRAIT_NO_TERMINATOR))
        return true;
    ODS_EACH_BLOCK(block, region) {
        if (!block->last)
            return ods_op_error(op, "region #%zu has an empty block, which needs a terminator",
                                index);
        if (!may_have_trait(block->last, ODS_TRAIT_TERMINATOR))
            return ods_op_error(block->last, "ends a block of '%s', but is not a terminator",
                                op->kind->text.data);
    }
    return true;
}

static bool verify_shape(OdsOp *op)
{
    uint32_t traits = op->kind->traits;
    if (!(op->kind->info ? ods_verify_signature(op) : verify_unregistered(op)))
        return false;
    if ((traits & (ODS_TRAIT_SINGLE_BLOCK | ODS_TRAIT_GRAPH_REGIONS)) && !verify_single_blocks(op))
        return false;
    for (size_t i = 0; i < op->num_regions; i++)
        if (!verify_block_ends(op, i))
            return false;
    return (!(traits & ODS_TRAIT_SYMBOL) || ods_verify_symbol(op)) &&
           (!(traits & ODS_TRAIT_ELEMENTWISE) || ods_verify_elementwise(op));
}

static bool verify_nested(Verifier *verifier, OdsOp *op)
{
    if (++verifier->depth > ODS_MAX_REGION_DEPTH)
        return ods_op_error(op, "nests regions deeper than the limit of %d", ODS_MAX_REGION_DEPTH);
    ODS_EACH(region, ods_op_regions(op))
        for (const OdsBlock *block = (*region)->first; block; block = block->next)
            for (OdsOp *inner = block->first; inner; inner = inner->next)
                if (!verify_op(verifier, inner))
                    return false;
    verifier->depth--;
    return true;
}

static bool verify_table(Verifier *verifier, OdsOp *table, Met outer)
{
    OdsSymbolUsers users = {NULL, verifier->symbol_users.count - outer.symbol_users};
    if (users.count)
        users.data = verifier->symbol_users.data + outer.symbol_users;
    bool has_many_names = verifier->names > outer.names + 1;
    verifier->symbol_users.count = outer.symbol_users;
    verifier->names = outer.names;
    return ods_verify_symbol_table(table, has_many_names, users, verifier->symbols);
}

/* Done as soon as its ops are verified, while they are still in the processor's cache. */
static bool verify_visibility(Verifier *verifier, OdsOp *op, Met outer)
{
    bool has_operands = verifier->operands > outer.operands;
    verifier->operands = outer.operands;
    return !has_operands || ods_verify_visibility(op);
}

static Met meet(Verifier *verifier, OdsOp *op)
{
    if (op->kind->info && op->kind->info->verify_symbol_uses)
        ODS_PUSH(&verifier->symbol_users, op);
    verifier->names += ods_known_attr(op, ODS_SYM_NAME) != NULL;
    verifier->operands += op->num_operands;
    return (Met){verifier->symbol_users.count, verifier->names, verifier->operands};
}

static bool verify_op(Verifier *verifier, OdsOp *op)
{
    const OdsOpInfo *info = op->kind->info;
    ods_prefetch_after(op);
    if (!verify_links(op) || !verify_shape(op) ||
        (op->discardable && !verify_discardable_attrs(op)))
        return false;
    if (info && info->verify && !info->verify(op))
        return false;
    Met outer = meet(verifier, op);
    if (op->num_regions && !verify_nested(verifier, op))
        return false;
    if (info && info->verify_regions && !info->verify_regions(op))
        return false;
    if ((op->kind->traits & ODS_TRAIT_SYMBOL_TABLE) && !verify_table(verifier, op, outer))
        return false;
    return !(op == verifier->root || (op->kind->traits & ODS_TRAIT_ISOLATED_FROM_ABOVE)) ||
           verify_visibility(verifier, op, outer);
}

typedef struct {
    const void *topic;
    OdsMap by_subject;
} Memo;

struct OdsMemos {
    ODS_VEC(Memo) all;
};

void **ods_verifier_memo(OdsContext *ctx, const void *topic, const void *subject)
{
    if (!ctx->memos)
        return NULL;
    ODS_EACH(memo, ctx->memos->all)
        if (memo->topic == topic)
            return ods_map_slot(&memo->by_subject, subject);
    ODS_PUSH(&ctx->memos->all, (Memo){.topic = topic});
    return ods_map_slot(&ODS_LAST(&ctx->memos->all).by_subject, subject);
}

bool ods_verify(OdsOp *op)
{
    OdsContext *ctx = op->kind->ctx;
    OdsMemos memos = {0}, *outer = ctx->memos;
    ctx->memos = &memos;
    Verifier verifier = {.root = op, .symbols = ods_symbols_create()};
    bool is_valid = verify_op(&verifier, op);
    ods_symbols_destroy(verifier.symbols);
    free(verifier.symbol_users.data);
    ODS_EACH(memo, memos.all)
        ods_map_free(&memo->by_subject);
    free(memos.all.data);
    ctx->memos = outer;
    return is_valid;
}
