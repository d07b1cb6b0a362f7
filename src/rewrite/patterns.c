#include "rewrite/rewriter.h"

struct OdsPatternSet {
    ODS_VEC(OdsPattern) all;
    OdsMap by_op; /* OdsPatterns, gathered on first need */
    OdsArena arena;
};

OdsPatternSet *ods_patterns_create(void)
{
    return ods_alloc_zeroed(1, sizeof(OdsPatternSet));
}

void ods_patterns_destroy(OdsPatternSet *patterns)
{
    if (!patterns)
        return;
    free(patterns->all.data);
    ods_map_free(&patterns->by_op);
    ods_arena_free(&patterns->arena);
    free(patterns);
}

void ods_add_patterns(OdsPatternSet *patterns, const OdsPattern *array, size_t count)
{
    for (size_t i = 0; i < count; i++)
        ODS_PUSH(&patterns->all, array[i]);
    ods_map_free(&patterns->by_op);
}

void ods_add_canonicalizations(OdsPatternSet *patterns, const OdsContext *ctx)
{
    ODS_EACH(dialect, ctx->dialects) {
        if ((*dialect)->add_canonicalizations)
            (*dialect)->add_canonicalizations(patterns);
        for (size_t i = 0; i < (*dialect)->num_ops; i++) {
            const OdsOpInfo *info = (*dialect)->ops[i];
            OdsPattern own = {.name = "canonicalize", .root = info, .rewrite = info->canonicalize};
            if (info->canonicalize)
                ods_add_patterns(patterns, &own, 1);
            if (info->add_canonicalizations)
                info->add_canonicalizations(patterns);
        }
    }
}

static bool applies_to(const OdsPattern *pattern, const OdsOp *op)
{
    if (pattern->root)
        return pattern->root == op->kind->info;
    return !pattern->root_name || ods_op_is_named(op, pattern->root_name);
}

static OdsPatterns gather(OdsPatternSet *patterns, const OdsOp *op)
{
    ODS_VEC(OdsPattern) found = {0};
    ODS_EACH(pattern, patterns->all) {
        if (!applies_to(pattern, op))
            continue;
        ODS_ARENA_PUSH(&patterns->arena, &found, *pattern);
        size_t at = found.count - 1;
        for (; at > 0 && found.data[at - 1].benefit < pattern->benefit; at--)
            found.data[at] = found.data[at - 1];
        found.data[at] = *pattern;
    }
    return (OdsPatterns){found.data, found.count};
}

OdsPatterns ods_patterns_for(OdsPatternSet *patterns, const OdsOp *op)
{
    if (!patterns)
        return (OdsPatterns){0};
    /* A set may outlive a context, and so is keyed by descriptors, which outlive both. */
    if (!op->kind->info)
        return gather(patterns, op);
    void **known = ods_map_slot(&patterns->by_op, op->kind->info);
    if (!*known) {
        OdsPatterns found = gather(patterns, op);
        *known = ods_arena_copy(&patterns->arena, &found, sizeof found);
    }
    return *(const OdsPatterns *)*known;
}
