/* Seeing through memref.cast. */
#ifndef ODS_DIALECTS_MEMREF_CASTS_H
#define ODS_DIALECTS_MEMREF_CASTS_H

#include "ods/handles.h"

/* What the value was cast from, if that cast only forgets; otherwise the value itself. */
OdsValue *ods_uncast_memref(OdsValue *value);
/* Does so to op's operands from `first` on, and says whether any changed. */
bool ods_fold_memref_casts(OdsOp *op, size_t first);

bool ods_can_cast_memref(const OdsType *from, const OdsType *to);
/* Replaces op by `value`, which is cast to the type of op's result if it has another. */
bool ods_replace_with_memref(OdsRewriter *rw, OdsOp *op, OdsValue *value);

#endif
