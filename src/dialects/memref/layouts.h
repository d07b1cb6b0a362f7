/* The layouts that views have. Every memref given to these functions is ranked and strided. */
#ifndef ODS_DIALECTS_MEMREF_LAYOUTS_H
#define ODS_DIALECTS_MEMREF_LAYOUTS_H

#include "dialects/common/slices.h"
#include "ods/types.h"

/* No layout, or strided<[1]>, which says the same. Takes any type. */
bool ods_memref_has_identity_layout(const OdsType *type);
/* Whether the elements are known to follow each other in row-major order, from any offset. */
bool ods_memref_is_contiguous(const OdsType *type);
/* These two also take a memref that has no strides. The second says whether one access can move a
 * run along the last dimension to or from a vector. */
bool ods_has_unit_last_stride(const OdsType *memref);
bool ods_rows_lie_as_vectors(const OdsType *memref);

static inline OdsInts ods_memref_strides(const OdsType *type)
{
    return ods_layout_strides(ods_memref_strided_layout(type));
}

static inline int64_t ods_memref_offset(const OdsType *type)
{
    return ods_layout_offset(ods_memref_strided_layout(type));
}

/* With the element type and the memory space of `like`. */
const OdsType *ods_strided_memref_like(const OdsType *like, OdsInts shape, OdsInts strides,
                                       int64_t offset);

/* `dropped` is NULL, or says which dimensions the result leaves out. */
const OdsType *ods_sliced_memref(const OdsType *source, OdsSlice slice, const bool *dropped);
/* Whether `reduced` is `full` without some dimensions of size 1, strides and all. `dropped` is
 * NULL, or gets a flag for each dimension of `full`. */
bool ods_is_reduced_memref(const OdsType *full, const OdsType *reduced, bool *dropped);
/* For each dimension of a verified subview's source, whether the result leaves it out. */
const bool *ods_subview_dropped_dims(OdsArena *arena, OdsOp *subview);

const OdsType *ods_transposed_memref(const OdsType *source, const OdsAttr *permutation);
const OdsType *ods_expanded_memref(const OdsType *source, const OdsAttr *reassociation,
                                   OdsInts shape);
/* NULL if a group is known not to be evenly spaced. */
const OdsType *ods_collapsed_memref(const OdsType *source, const OdsAttr *reassociation);

#endif
