/* What the operators compute. Each td_fold_ function gives NULL if it cannot fold the term yet. */
#ifndef ODS_TABLEGEN_FOLD_H
#define ODS_TABLEGEN_FOLD_H

#include "tablegen/record.h"

/* The term's result if its operands settle it, else the term as an unresolved value. */
const TdValue *td_apply(TdRecords *td, const TdTerm *term);
const TdValue *td_apply_unary(TdRecords *td, TdOperator op, const TdType *type, const TdValue *a);
const TdValue *td_apply_binary(TdRecords *td, TdOperator op, const TdType *type, const TdValue *a,
                               const TdValue *b);

/* The result of a !cond of that type which chose `value`. */
const TdValue *td_chosen(TdRecords *td, const TdValue *value, const TdType *type);
/* Whether !eq would give true. */
bool td_equal(const TdValue *a, const TdValue *b);

/* td_apply for !strconcat. */
const TdValue *td_concatenate(TdRecords *td, const TdValue *const *parts, size_t count);
/* 1 if the POSIX extended regular expression matches within text, 0 if not, -1 if it is refused. */
int td_matches(TdRecords *td, const TdValue *pattern, const char *text);

const TdValue *td_fold_string(TdRecords *td, const TdTerm *term);
const TdValue *td_fold_list(TdRecords *td, const TdTerm *term);
const TdValue *td_fold_dag(TdRecords *td, const TdTerm *term);
const TdValue *td_fold_record(TdRecords *td, const TdTerm *term);

#endif
