/* What the generated code of the runtime's interfaces calls. The files in td/mlir/Interfaces
 * describe the conventions that the defaults follow. */
#ifndef ODS_IR_CONVENTIONS_H
#define ODS_IR_CONVENTIONS_H

#include "ods/interfaces.h"

/* Defaults */

/* The operand group with the first of `names`, which spaces separate, that op has; else empty. */
OdsValues ods_op_named_operands(const OdsOp *op, const char *names);

OdsValues ods_conventional_successor_operands(const OdsOp *op, size_t index);
void ods_set_conventional_successor_operands(OdsOp *op, size_t index, OdsValues values);
OdsBlock *ods_only_successor(const OdsOp *op);

OdsRegions ods_conventional_successor_regions(OdsOp *op, const OdsRegion *from);
bool ods_conventional_can_exit(const OdsOp *op, const OdsRegion *from);
OdsValues ods_conventional_successor_inputs(OdsOp *op, const OdsRegion *to);

OdsValues ods_conventional_induction_vars(OdsOp *op);
OdsValues ods_conventional_iter_args(OdsOp *op);
OdsValues ods_conventional_yielded_values(OdsOp *op);

OdsValues ods_conventional_call_arguments(OdsOp *op);
OdsRegion *ods_conventional_callable_region(const OdsOp *op);
int64_t ods_conventional_slice_rank(const OdsOp *op);

/* Checks, which return false after reporting at the op */

bool ods_verify_branch(OdsOp *op);
bool ods_verify_region_branch(OdsOp *op);
bool ods_verify_branch_weights(OdsOp *op);
bool ods_verify_region_weights(OdsOp *op);
bool ods_verify_function(OdsOp *op);
bool ods_verify_cast(OdsOp *op);
bool ods_verify_offsets_sizes_and_strides(OdsOp *op);
bool ods_verify_destination_style(OdsOp *op);

#endif
