/* What the verifiers of several vector ops check. Each returns false after reporting at op. */
#ifndef ODS_DIALECTS_VECTOR_CHECKS_H
#define ODS_DIALECTS_VECTOR_CHECKS_H

#include "dialects/vector/dims.h"
#include "ods/dialects/vector-dialect.h"

/* In a position or a shuffle's mask. */
#define ODS_POISON_INDEX (-1)

bool ods_check_result_type(OdsOp *op, const OdsType *wanted);
/* That there is one of `what` for each dimension of `type`. */
bool ods_check_one_per_dim(OdsOp *op, const char *what, size_t count, const OdsType *type);
bool ods_check_combining_kind(OdsOp *op, OdsVectorCombiningKind kind, const OdsType *element);

#endif
