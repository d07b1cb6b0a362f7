/* What expand_shape and collapse_shape share. A reassociation such as [[0, 1], [2]] lists, for each
 * collapsed dimension, the run of expanded ones that it stands for. Checks return false after
 * reporting at op. */
#ifndef ODS_DIALECTS_COMMON_REASSOCIATION_H
#define ODS_DIALECTS_COMMON_REASSOCIATION_H

#include "dialects/common/index_lists.h"

/* The expanded dimensions from `first` up to, but without, `end`. */
typedef struct {
    size_t first, end;
} OdsDimGroup;

/* A group of a verified reassociation. An empty one is {0, 0}. */
OdsDimGroup ods_dim_group(const OdsAttr *reassociation, size_t group);
/* ODS_DYNAMIC if one of the group's sizes is. */
int64_t ods_group_size(OdsInts expanded, OdsDimGroup group);

/* That the groups name each expanded dimension once and in order, and give the collapsed shape. */
bool ods_verify_reassociation(OdsOp *op, const OdsAttr *reassociation, const OdsType *expanded,
                              const OdsType *collapsed);
/* That `sizes` has an entry for each dimension of the type, and the sizes that the type knows. */
bool ods_verify_output_shape(OdsOp *op, OdsIndexList sizes, const OdsType *expanded);

#endif
