/* Allocating, viewing and accessing memory. */
#ifndef ODS_BUILDERS_MEMREF_H
#define ODS_BUILDERS_MEMREF_H

#include "ods/builders/common.h"

ODS_BEGIN_DECLS

OdsValue *ods_memref_load(OdsCreate *c, OdsValue *memref, OdsCell cell);
void ods_memref_store(OdsCreate *c, OdsValue *value, OdsValue *memref, OdsCell cell);

/* The dense memref type of these extents: each that is no literal is a `?`. */
const OdsType *ods_memref_type_over(OdsCreate *c, const OdsType *element, OdsIndexes extents);

/* Beside a type, `extents` has one index for each axis, or one for each `?`. An alignment is in
 * bytes, and 0 stands for the default. */
enum { ODS_DEFAULT_ALIGNMENT = 16 };

OdsValue *ods_memref_alloc(OdsCreate *c, const OdsType *type, OdsIndexes extents);
OdsValue *ods_memref_aligned_alloc(OdsCreate *c, const OdsType *type, OdsIndexes extents,
                                   int64_t alignment);
/* With room for a vector that starts at any element, the last included. */
OdsValue *ods_memref_simd_alloc(OdsCreate *c, const OdsType *type, OdsIndexes extents,
                                int64_t lanes, int64_t alignment);
void ods_memref_dealloc(OdsCreate *c, OdsValue *memref);
/* On the stack until the function returns, so keep these out of loops. */
OdsValue *ods_memref_alloca(OdsCreate *c, const OdsType *type, OdsIndexes extents);
OdsValue *ods_memref_aligned_alloca(OdsCreate *c, const OdsType *type, OdsIndexes extents,
                                    int64_t alignment);

/* Views. None of them copies. */

OdsValue *ods_memref_cast(OdsCreate *c, const OdsType *type, OdsValue *memref);
/* The start of the memref's buffer as a dense memref, whatever its own shape and layout. */
OdsValue *ods_memref_reinterpret_cast(OdsCreate *c, OdsValue *memref, OdsIndexes extents);
/* A dense memref in another shape of as many elements. `shape` is a memref of the extents. */
OdsValue *ods_memref_reshape(OdsCreate *c, const OdsType *type, OdsValue *memref, OdsValue *shape);
OdsValue *ods_memref_reshape_to(OdsCreate *c, OdsValue *memref, OdsIndexes extents);
/* Each takes a dense memref's extents in *extents, and puts the result's there. The first joins the
 * last `count` axes. The second joins those before `axis`, and those from it on; a negative one
 * counts from the end. */
OdsValue *ods_memref_flatten_last(OdsCreate *c, OdsValue *memref, OdsIndexes *extents,
                                  size_t count);
OdsValue *ods_memref_flatten_2d(OdsCreate *c, OdsValue *memref, OdsIndexes *extents, int64_t axis);
/* A part of `bytes`, a dense memref of i8 and of rank 1. */
OdsValue *ods_memref_view(OdsCreate *c, const OdsType *type, OdsIndexes extents, OdsValue *bytes,
                          int64_t byte_offset);
/* Each list has one index for each axis. */
OdsValue *ods_memref_subview(OdsCreate *c, OdsValue *memref, OdsIndexes offsets, OdsIndexes sizes,
                             OdsIndexes strides);

/* An extent; a negative axis counts from the end. The second takes the axis as an index value. */
OdsValue *ods_memref_dim(OdsCreate *c, OdsValue *memref, int64_t axis);
OdsValue *ods_memref_dim_at(OdsCreate *c, OdsValue *memref, OdsValue *axis);

/* Whether its type is none, as that of an operand which is left out. */
bool ods_value_is_none(const OdsValue *value);

ODS_END_DECLS

#endif
