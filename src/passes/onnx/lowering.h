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

enum { ODS_ONNX_ALIGNMENT = 64 }; /* bytes: a cache line, and the widest vector */

/* Allocates a result, and records it in l->results. */
OdsValue *ods_onnx_allocate_result(const OdsOnnxLowering *l, size_t index);
/* A constant memref that holds a dense attribute's elements. */
OdsValue *ods_onnx_global(OdsCreate *c, const OdsAttr *dense);

#endif
