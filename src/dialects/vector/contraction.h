/* The loop nest that a valid vector.contract stands for. */
#ifndef ODS_DIALECTS_VECTOR_CONTRACTION_H
#define ODS_DIALECTS_VECTOR_CONTRACTION_H

#include "ods/dialects/vector-dialect.h"

/* In the order of the op's operands, and of its maps. */
typedef enum { ODS_CONTRACT_LHS, ODS_CONTRACT_RHS, ODS_CONTRACT_ACC } OdsContractSide;

/* The operand's dimension that a loop indexes; -1 if there is none. */
int64_t ods_contract_dim_of_loop(OdsVectorContractionOp op, OdsContractSide side, size_t loop);

#endif
