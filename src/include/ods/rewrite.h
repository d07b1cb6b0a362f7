/* Patterns, and the driver that applies them until nothing changes.
 *
 * A driver sees every change made through ods/ir.h while it runs, so a pattern moves, erases and
 * rewires ops with the ordinary functions. It must change nothing until it knows that it matches,
 * and must not start another driver. */
#ifndef ODS_REWRITE_H
#define ODS_REWRITE_H

#include <stdio.h>

#include "ods/dialect.h"

ODS_BEGIN_DECLS

typedef struct {
    const char *name;      /* for traces and errors */
    const OdsOpInfo *root; /* the op that it applies to, ... */
    const char *root_name; /* ... or that op's whole name; with neither, any op */
    int benefit;           /* higher ones are tried first; equal ones in the order added */
    /* One of these two. Each returns whether it changed anything. The second is for ods_convert,
     * and its adaptor holds the operands in their converted types. */
    bool (*rewrite)(OdsRewriter *rw, OdsOp *root);
    bool (*convert)(OdsRewriter *rw, OdsOp *root, const OdsAdaptor *adaptor);
    const void *data; /* see ods_pattern_data */
} OdsPattern;

/* The caller owns the set. It belongs to no context, but serves one driver at a time. */
OdsPatternSet *ods_patterns_create(void);
void ods_patterns_destroy(OdsPatternSet *patterns);
/* Copies the patterns, but not what they point to. */
void ods_add_patterns(OdsPatternSet *patterns, const OdsPattern *array, size_t count);
#define ODS_ADD_PATTERNS(patterns, array) ods_add_patterns(patterns, array, ODS_COUNT(array))
/* Adds those of every op of the context's dialects. */
void ods_add_canonicalizations(OdsPatternSet *patterns, const OdsContext *ctx);

/* Inside a pattern */

/* It starts just before the root, with its location, and keeps its place as ops are erased. */
OdsBuilder *ods_rewriter_builder(OdsRewriter *rw);
const void *ods_pattern_data(const OdsRewriter *rw);
/* Returns false. Traces and errors show the reason, which must outlive the pattern's call. */
bool ods_no_match(OdsRewriter *rw, const char *reason);

/* In a conversion `to` may have another type; the users then get a cast back to the old one. */
void ods_replace_value(OdsRewriter *rw, OdsValue *from, OdsValue *to);
/* Replaces each result likewise, erases op and returns true. If a replacement is missing, as after
 * a builder has failed, it reports that, and the driver fails. */
bool ods_replace_op(OdsRewriter *rw, OdsOp *op, OdsValues replacements);
/* Moves the block's ops before `before` in `to`, or to its end, with `arguments` in the place of
 * the block's own, and erases the block. */
void ods_inline_block(OdsRewriter *rw, OdsBlock *block, OdsValues arguments, OdsBlock *to,
                      OdsOp *before);

/* Inside root: folds, applies the patterns (which may be NULL), erases dead ops and unreachable
 * blocks, and gathers equal constants at the top of their function. False after reporting patterns
 * that never settle. */
bool ods_rewrite_greedily(OdsOp *root, OdsPatternSet *patterns);

typedef enum { ODS_TRACE_GREEDY, ODS_TRACE_CONVERSION } OdsTraceTopic;
/* Makes a driver say what it tries, and why each pattern did not match. NULL ends that. */
void ods_trace_rewrites(OdsContext *ctx, OdsTraceTopic topic, FILE *stream);

ODS_END_DECLS

#endif
