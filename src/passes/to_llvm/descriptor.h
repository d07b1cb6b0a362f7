/* Reading and making the descriptors that memrefs become. Whatever the memref's type knows is used
 * as a number and never read. An OdsIndexEntry's value is an i64 here. */
#ifndef ODS_PASSES_TO_LLVM_DESCRIPTOR_H
#define ODS_PASSES_TO_LLVM_DESCRIPTOR_H

#include "dialects/common/index_lists.h"
#include "passes/to_llvm/to_llvm.h"

/* Arithmetic that builds nothing where numbers suffice. */

OdsIndexEntry ods_llvm_as_index(OdsValue *value);
OdsValue *ods_llvm_index_value(OdsBuilder *b, OdsIndexEntry index);
OdsIndexEntry ods_llvm_index_sum(OdsBuilder *b, OdsIndexEntry x, OdsIndexEntry y);
OdsIndexEntry ods_llvm_index_product(OdsBuilder *b, OdsIndexEntry x, OdsIndexEntry y);
/* The address `count` elements on. */
OdsValue *ods_llvm_advance(OdsBuilder *b, OdsValue *address, const OdsType *element,
                           OdsIndexEntry count);

/* Reading */

typedef struct {
    const OdsType *type; /* the memref's, not the converted one */
    OdsValue *value;
} OdsDescriptor;

/* These three take a memref with or without a rank. */
OdsValue *ods_descriptor_allocated(OdsBuilder *b, OdsDescriptor memref);
OdsValue *ods_descriptor_aligned(OdsBuilder *b, OdsDescriptor memref);
OdsIndexEntry ods_descriptor_offset(OdsBuilder *b, OdsDescriptor memref);

OdsIndexEntry ods_descriptor_size(OdsBuilder *b, OdsDescriptor ranked, size_t dim);
OdsIndexEntry ods_descriptor_stride(OdsBuilder *b, OdsDescriptor ranked, size_t dim);

/* Missing indices count as 0. */
OdsValue *ods_llvm_element_address(OdsRewriter *rw, const OdsType *memref, OdsValue *descriptor,
                                   OdsValues indices);

/* An unranked descriptor is a rank, and the address of a ranked one. */

OdsValue *ods_unranked_rank(OdsBuilder *b, OdsDescriptor unranked);
OdsValue *ods_unranked_address(OdsBuilder *b, OdsDescriptor unranked);
/* The address of the sizes, which the strides follow. */
OdsValue *ods_unranked_sizes(OdsBuilder *b, OdsDescriptor unranked);
OdsDescriptor ods_unranked_pack(OdsRewriter *rw, const OdsType *type, OdsValue *rank,
                                OdsValue *address);

/* A descriptor in pieces, to change and pack again. */

typedef struct {
    OdsValue *allocated, *aligned;
    OdsIndexEntry offset;
    size_t rank;
    OdsIndexEntry *sizes, *strides;
} OdsView;

/* With memref's two pointers, an offset of 0, and room in arena for the rest. */
OdsView ods_view_of_buffer(OdsBuilder *b, OdsArena *arena, OdsDescriptor memref, size_t rank);
OdsView ods_view_unpack(OdsBuilder *b, OdsArena *arena, OdsDescriptor ranked);
/* Sets the strides of a row-major layout, from the sizes. */
void ods_view_make_dense(OdsBuilder *b, OdsView *view);
OdsValue *ods_view_pack(OdsRewriter *rw, const OdsType *memref, const OdsView *view);
/* On the stack, with its sizes and strides yet to be stored; the view's own are ignored. */
OdsDescriptor ods_view_pack_unranked(OdsRewriter *rw, const OdsType *memref, const OdsView *view,
                                     OdsValue *rank);

#endif
