/* Allocating, copying and casting memrefs. */
#ifndef ODS_PASSES_BUFFERIZE_BUFFERS_H
#define ODS_PASSES_BUFFERIZE_BUFFERS_H

#include "dialects/common/slices.h"
#include "ods/dialects/memref-dialect.h"

typedef struct {
    OdsBuilder b;
    OdsArena *arena;
    const OdsAttr *alignment; /* of what is allocated; may be NULL */
} OdsBufferBuilder;

/* The memref with the shape and elements of a tensor or memref, ranked or not. */
const OdsType *ods_dense_memref(const OdsType *shaped, const OdsAttr *memory_space);
/* The same with unknown strides and offset. */
const OdsType *ods_any_layout_memref(const OdsType *shaped, const OdsAttr *memory_space);
/* What a memref is cast to when its tensor is cast to `shaped`. */
const OdsType *ods_recast_memref(const OdsType *memref, const OdsType *shaped);
/* Whether casting is sure to be right, as far as layout and memory space go. */
bool ods_layout_fits(const OdsType *from, const OdsType *to);

OdsIndexEntry ods_buffer_size(OdsBuilder *b, OdsValue *buffer, size_t dim);
OdsValue *ods_allocate(OdsBufferBuilder *bb, const OdsType *type, OdsValues sizes);
/* The `?` sizes of the ranked type, as `buffer` has them. */
OdsValues ods_sizes_like(OdsBufferBuilder *bb, const OdsType *type, OdsValue *buffer);
/* A dense buffer of the same shape, with undefined elements. */
OdsValue *ods_allocate_like(OdsBufferBuilder *bb, OdsValue *buffer);
OdsValue *ods_cast_buffer(OdsBuilder *b, OdsValue *buffer, const OdsType *type);
/* What an unranked memref was cast from, if it was; otherwise the memref itself. */
OdsValue *ods_with_known_rank(OdsValue *buffer);
/* A new buffer of that type, with the same elements. NULL after reporting that there can be none.
 */
OdsValue *ods_copy_buffer(OdsBufferBuilder *bb, OdsValue *buffer, const OdsType *type);
/* The buffer itself if its layout fits the type, or else a copy. */
OdsValue *ods_conform_buffer(OdsBufferBuilder *bb, OdsValue *buffer, const OdsType *type);

/* A subview. `dropped` is NULL, or says which dimensions it leaves out. */
OdsValue *ods_buffer_slice(OdsBuilder *b, OdsValue *buffer, OdsSlice slice, const bool *dropped);
/* The same with unit steps, and with every dimension. */
OdsValue *ods_buffer_window(OdsBufferBuilder *bb, OdsValue *buffer, const OdsIndexEntry *offsets,
                            const OdsIndexEntry *sizes);

#endif
