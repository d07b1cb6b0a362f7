/* What several of the dialect's verifiers ask. Each returns false after reporting at op. */
#ifndef ODS_DIALECTS_MEMREF_CHECKS_H
#define ODS_DIALECTS_MEMREF_CHECKS_H

#include "ods/handles.h"

/* Each compares op's first operand with its result. */
bool ods_memref_keeps_element_type(OdsOp *op);
bool ods_memref_keeps_memory_space(OdsOp *op);
bool ods_memref_has_no_layouts(OdsOp *op);

#endif
