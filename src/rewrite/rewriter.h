/* What the two drivers share: a worklist that follows the IR's changes, and the trying of patterns.
 */
#ifndef ODS_REWRITE_REWRITER_H
#define ODS_REWRITE_REWRITER_H

#include "ir/queries.h"

typedef ODS_SLICE(OdsPattern) OdsPatterns;

typedef ODS_VEC(OdsOp *) OdsWorklist; /* a stack; an op that leaves early leaves NULL */

struct OdsRewriter {
    OdsObserver observer;
    OdsOp *root;
    OdsPatternSet *patterns;
    FILE *trace;
    OdsArena arena;

    OdsWorklist worklist;
    OdsWorklist postponed; /* takes its place when it is empty; no op is in both */
    OdsOp *current;        /* NULL once erased */
    OdsBuilder builder;
    const OdsPattern *pattern; /* being tried */
    const char *reason;        /* why it did not match */
    size_t num_changes, most_changes;
    bool failed;

    OdsMap constant_entries; /* the greedy driver's: from an op to a place that must forget it */

    const OdsConversion *conversion; /* NULL in the greedy driver */
    OdsMap converted_types;
    OdsArena operands; /* of the adaptor */
};

/* The patterns for an op, best first; valid until more are added. */
OdsPatterns ods_patterns_for(OdsPatternSet *patterns, const OdsOp *op);

void ods_rewriter_start(OdsRewriter *rw, OdsOp *root, OdsPatternSet *patterns, OdsTraceTopic topic);
void ods_rewriter_finish(OdsRewriter *rw);

/* Queues everything inside the root, so that it comes out in the order of the text. */
void ods_queue_all(OdsRewriter *rw);
/* Makes the next op current, with the builder before it. NULL at the end, or after a failure. */
OdsOp *ods_next_op(OdsRewriter *rw);

/* Each works on the current op and returns whether it changed anything. `adaptor` may be NULL,
 * which rules out the patterns that need one. */
bool ods_try_fold(OdsRewriter *rw);
bool ods_try_patterns(OdsRewriter *rw, const OdsAdaptor *adaptor);

/* Counts a change to what was `op`, and fails the driver if there have been too many. */
void ods_count_change(OdsRewriter *rw, const OdsLoc *loc, const char *op, const char *cause);

bool ods_is_cast(const OdsOp *op);
void ods_reconcile_queued_casts(OdsRewriter *rw);
/* Lets the users of `from` keep their type once it is replaced by `to`. */
OdsValue *ods_cast_back(const OdsValue *from, OdsValue *to);
/* Changes a type in place; the users get a cast back to the old one. */
void ods_retype_value(OdsValue *value, const OdsType *type);
/* See OdsConversion.retypes_control_flow. Leaves any other op alone. */
void ods_retype_op(OdsRewriter *rw, OdsOp *op);

#endif
