/* The tiles of the copies and of krnl.matmul, as their verifiers and their lowerings read them. */
#ifndef ODS_DIALECTS_KRNL_SIZES_H
#define ODS_DIALECTS_KRNL_SIZES_H

#include "ods/krnl.h"

/* Empty if the attribute is absent. */
static inline OdsInts ods_krnl_sizes(const OdsOp *op, const char *name)
{
    return ods_array_ints(ods_op_attr(op, name));
}

enum { ODS_KRNL_A, ODS_KRNL_B, ODS_KRNL_C, ODS_KRNL_NUM_MATRICES };

typedef struct {
    OdsValue *memref;
    OdsValues origin;      /* its place in a batch, then in the whole matrix */
    const char *size_name; /* of the attribute that may limit its tile */
} OdsKrnlMatrix;

static inline OdsKrnlMatrix ods_krnl_matrix(OdsKrnlMatMulOp op, size_t which)
{
    static const char *const size_names[] = {"aTileSize", "bTileSize", "cTileSize"};
    return (OdsKrnlMatrix){ods_first_value(ods_op_operand_group(op.base, 2 * which)),
                           ods_op_operand_group(op.base, 2 * which + 1), size_names[which]};
}

#endif
