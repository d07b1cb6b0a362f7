/* What the lowerings of onnx's operators share. */
#ifndef ODS_PASSES_ONNX_LOWERING_H
#define ODS_PASSES_ONNX_LOWERING_H

#include "ods/builders.h"
#include "ods/dialects/onnx-dialect.h"
#include "ods/onnx.h"

/* One op on its way to krnl. */
typedef struct {
    OdsCreate *c;
    OdsOp *op;
    OdsValues operands; /* dense memrefs, never to be written; or of type none */
    const OdsOnnxShapes *shapes;
    OdsValue **results;  /* to be filled, but for those of type none */
    bool is_parallel;    /* whether loops that are worth it should be parallel */
    const void *data;    /* the rule's */
    size_t *num_globals; /* in the module so far */
} OdsOnnxLowering;

typedef struct {
    const OdsOpInfo *info;
    void (*lower)(const OdsOnnxLowering *l); /* reports through l->c */
    const void *data;
} OdsOnnxRule;

/* One for each family of operators; a zeroed rule ends it. */
extern const OdsOnnxRule ods_onnx_constant_rules[];
extern const OdsOnnxRule ods_onnx_conv_rules[];
extern const OdsOnnxRule ods_onnx_copy_rules[];
extern const OdsOnnxRule ods_onnx_dropout_rules[];
extern const OdsOnnxRule ods_onnx_elementwise_rules[];
extern const OdsOnnxRule ods_onnx_matmul_rules[];
extern const OdsOnnxRule ods_onnx_normalization_rules[];
extern const OdsOnnxRule ods_onnx_pool_rules[];
extern const OdsOnnxRule ods_onnx_quantization_rules[];
extern const OdsOnnxRule ods_onnx_reduction_rules[];
extern const OdsOnnxRule ods_onnx_view_rules[];

enum { ODS_ONNX_ALIGNMENT = 64 }; /* bytes: a cache line, and the widest vector */

/* Checks a result's sizes against the operands, allocates it, and records it in l->results. */
OdsValue *ods_onnx_allocate_result(const OdsOnnxLowering *l, size_t index);
OdsValue *ods_onnx_allocate(OdsCreate *c, const OdsType *element, OdsIndexes dims);
/* Sets every element of a dense memref. */
void ods_onnx_fill(OdsCreate *c, OdsValue *memref, OdsValue *value);
/* A constant memref that holds an attribute's elements, and shares its memory with no other. */
OdsValue *ods_onnx_global(const OdsOnnxLowering *l, const OdsAttr *elements);

/* Run-time checks; each builds nothing for what is known to hold. */

/* Unless `truth` holds, the model stops with the op's name and `fault`. */
void ods_onnx_require(const OdsOnnxLowering *l, const OdsIndex *truth, const char *fault);
void ods_onnx_require_same(const OdsOnnxLowering *l, const OdsIndex *x, const OdsIndex *y,
                           const char *fault);
void ods_onnx_require_shape(const OdsOnnxLowering *l, OdsIndexes dims, OdsIndexes wanted);
/* That the size is 1 or the extent. */
void ods_onnx_require_broadcast(const OdsOnnxLowering *l, const OdsIndex *size,
                                const OdsIndex *extent);
/* That none is negative, and that their product does not overflow. */
void ods_onnx_require_sizes(const OdsOnnxLowering *l, OdsIndexes dims);
/* That each element of an operand, if it is there, names one of so many axes. */
void ods_onnx_require_axes(const OdsOnnxLowering *l, size_t operand, size_t rank);

/* The integers in an operand. Empty if it is left out, or if its type has no length. */
OdsIndexes ods_onnx_list(const OdsOnnxLowering *l, size_t operand);
OdsIndexes ods_onnx_result_dims(const OdsOnnxLowering *l, size_t index);
bool ods_onnx_has_result(const OdsOnnxLowering *l, size_t index);

const OdsType *ods_onnx_element_of(const OdsValue *memref);
/* What arithmetic on such elements is done in: f32 for the floats that are narrower. */
const OdsType *ods_onnx_working_type(OdsCreate *c, const OdsType *element);
/* Whether a loop nest of so many steps in all should be parallel. */
bool ods_onnx_wants_threads(const OdsOnnxLowering *l, const OdsIndex *steps);
/* Opens a nest over `dims`, whose first `num_parallel` loops are parallel as one. */
OdsIndexes ods_onnx_loops(OdsCreate *c, OdsIndexes dims, size_t num_parallel);

/* A shape as three sizes: that of one axis, between the products of those before and after it. */
typedef struct {
    const OdsIndex *outer, *length, *inner;
} OdsOnnxSlabs;

OdsOnnxSlabs ods_onnx_slabs(OdsCreate *c, OdsIndexes dims, size_t axis);
OdsValue *ods_onnx_view_slabs(OdsCreate *c, OdsValue *memref, OdsOnnxSlabs slabs);

#endif
