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
    OdsValue **results; /* to be filled, but for those of type none */
    bool is_parallel;   /* whether loops that are worth it should be parallel */
    const void *data;   /* the rule's */
} OdsOnnxLowering;

typedef struct {
    const OdsOpInfo *info;
    void (*lower)(const OdsOnnxLowering *l); /* reports through l->c */
    const void *data;
} OdsOnnxRule;

/* One for each family of operators; a zeroed rule ends it. */
extern const OdsOnnxRule ods_onnx_constant_rules[];
extern const OdsOnnxRule ods_onnx_conv_rules[];
extern const OdsOnnxRule ods_onnx_matmul_rules[];
extern const OdsOnnxRule ods_onnx_pool_rules[];

enum { ODS_ONNX_ALIGNMENT = 64 }; /* bytes: a cache line, and the widest vector */

/* Allocates a result, and records it in l->results. */
OdsValue *ods_onnx_allocate_result(const OdsOnnxLowering *l, size_t index);
OdsValue *ods_onnx_allocate(OdsCreate *c, const OdsType *element, OdsIndexes dims);
/* Sets every element of a dense memref. */
void ods_onnx_fill(OdsCreate *c, OdsValue *memref, OdsValue *value);
/* A constant memref that holds a dense attribute's elements. */
OdsValue *ods_onnx_global(OdsCreate *c, const OdsAttr *dense);

const OdsType *ods_onnx_element_of(const OdsValue *memref);
/* What arithmetic on such elements is done in: f32 for the floats that are narrower. */
const OdsType *ods_onnx_working_type(OdsCreate *c, const OdsType *element);
/* Whether a loop nest of so many steps in all should be parallel. */
bool ods_onnx_wants_threads(const OdsOnnxLowering *l, const OdsIndex *steps);

OdsIndexes ods_onnx_join(OdsCreate *c, OdsIndexes front, OdsIndexes back);
/* The part from `start` up to, but without, `end`. */
OdsIndexes ods_onnx_part(OdsIndexes list, size_t start, size_t end);

#endif
