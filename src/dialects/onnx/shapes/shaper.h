/* What the shape helpers of onnx ops are written with. */
#ifndef ODS_DIALECTS_ONNX_SHAPES_SHAPER_H
#define ODS_DIALECTS_ONNX_SHAPES_SHAPER_H

#include <inttypes.h>

#include "ods/ods.h"
#include "ods/onnx.h"
#include "support/map.h"
#include "support/memory.h"

/* Choosing among axes that come at run time takes time that grows with the square of the rank. */
enum { ODS_MAX_ONNX_RANK = 128 };

/* What inference has learnt about earlier values, beyond their types. It lives in one OdsCreate. */
typedef struct {
    OdsMap dims;     /* to OdsIndexes: so sizes that are not known can still be known to be equal */
    OdsMap contents; /* to OdsIndexes: the elements of a short list of integers */
} OdsShapeFacts;

typedef struct OdsShapeRule OdsShapeRule;

typedef struct {
    OdsCreate *c;
    OdsOp *op;
    OdsValues operands;
    OdsShapeFacts *facts; /* may be NULL */
    bool is_verifying;
    const OdsShapeRule *rule;

    OdsOnnxShapes shapes;
    OdsOnnxResult *results;
    OdsIndexes contents; /* of the first result; `data` is NULL if they are not known */
    OdsIndexes axes;     /* of Squeeze and Unsqueeze: a truth for each axis of the longer shape */
} OdsShaper;

typedef void OdsShapeHelper(OdsShaper *s);

typedef enum {
    ODS_GIVES_SAME, /* the element type that the rule's operands share */
    ODS_GIVES_I1,
    ODS_GIVES_I64,
    ODS_GIVES_OTHER, /* the helper says; if it does not, the type stays */
} OdsGivenElement;

struct OdsShapeRule {
    const OdsOpInfo *info;
    OdsShapeHelper *helper;
    uint32_t sharing; /* a bit for each operand of one element type; the last is for the rest too */
    OdsGivenElement gives; /* to the first result, or to all of a variadic one */
};

const OdsShapeRule *ods_find_shape_rule(const OdsOp *op);
/* Runs op's helper, given the first five members, and adds what the result types say of shapes. */
bool ods_run_shaper(OdsShaper *s);
/* For a result of s, which has run: its type with all that is known. */
const OdsType *ods_shaped_result_type(const OdsShaper *s, size_t result);
void ods_free_shape_facts(OdsShapeFacts *facts);

/* Faults. Each returns false. */

ODS_PRINTF(2, 3) bool ods_shaper_refuse(OdsShaper *s, const char *format, ...);
/* A fault that the verifier lets pass, as onnx-mlir's does, so that its files can be read. */
ODS_PRINTF(2, 3) bool ods_shaper_object(OdsShaper *s, const char *format, ...);
/* For messages: "'B' of type 'tensor<2xf32>'". */
const char *ods_shaper_describe(OdsShaper *s, size_t operand);

/* Attributes */

int64_t ods_shaper_int(const OdsShaper *s, const char *name);
/* Sets shapes.axis from the attribute. It may be from -rank to `last`. */
bool ods_shaper_axis(OdsShaper *s, size_t rank, int64_t last);

/* Operands. The readers are false if the answer is not known, or after a report. */

bool ods_shaper_has(const OdsShaper *s, size_t operand); /* it is there, and is not none */
const OdsType *ods_shaper_element(const OdsShaper *s, size_t operand);
bool ods_shaper_dims(OdsShaper *s, size_t operand, OdsIndexes *dims);
bool ods_shaper_dims_of_rank(OdsShaper *s, size_t operand, size_t least, size_t most,
                             OdsIndexes *dims);
/* A list of integers. `length` serves if its type has none; it may be ODS_DYNAMIC. */
bool ods_shaper_list(OdsShaper *s, size_t operand, int64_t length, OdsIndexes *list);
/* From the attribute of that name, or else from operand #1. Empty if there is neither. */
bool ods_shaper_named_list(OdsShaper *s, const char *name, int64_t length, OdsIndexes *list);
/* The elements, if facts are kept and the operand could be a shape. Never reports. */
bool ods_shaper_contents(OdsShaper *s, size_t operand, OdsIndexes *contents);

/* Results */

/* As the first result's type has it, or ODS_DYNAMIC. */
int64_t ods_shaper_declared_rank(const OdsShaper *s);
/* Does nothing if op has no such result. */
void ods_shaper_set(OdsShaper *s, size_t result, OdsIndexes dims);
/* Gives a result a rank, and returns its dims to be filled in. They start as unknowns. */
const OdsIndex **ods_shaper_new_dims(OdsShaper *s, size_t result, size_t rank);

/* Lists and sizes */

const OdsIndex **ods_repeat_index(OdsCreate *c, const OdsIndex *x, size_t count);
const OdsIndex **ods_copy_indexes(OdsCreate *c, OdsIndexes list);
/* Whether *size could equal `other`. If so it becomes the better known of the two. */
bool ods_unify_sizes(const OdsIndex **size, const OdsIndex *other);
/* Counts a negative position from the end. */
const OdsIndex *ods_wrap_position(OdsCreate *c, const OdsIndex *position, const OdsIndex *length);

/* Joins *dims with `other`, which comes from that operand. */
bool ods_shaper_broadcast(OdsShaper *s, OdsIndexes *dims, OdsIndexes other, size_t operand);
/* That the operand, if it is there, can be stretched to `dims`. */
bool ods_shaper_stretches(OdsShaper *s, size_t operand, OdsIndexes dims);

/* A truth for each axis: whether the list, which may count from the end, names it. */
bool ods_shaper_mark_axes(OdsShaper *s, OdsIndexes axes, size_t rank, OdsIndexes *marks);
/* How many are true; ODS_DYNAMIC unless all are literals. */
int64_t ods_count_marks(OdsIndexes marks);
/* The dims that are not marked, of which there are `rank`. */
OdsIndexes ods_drop_marked(OdsCreate *c, OdsIndexes dims, OdsIndexes marks, size_t rank);

/* The helpers, by file. */
OdsShapeHelper ods_infer_unary, ods_infer_broadcast, ods_infer_arithmetic, ods_infer_identity,
    ods_infer_cast, ods_infer_clip, ods_infer_dropout, ods_infer_gelu, ods_infer_quantize,
    ods_infer_dequantize;
OdsShapeHelper ods_infer_matmul, ods_infer_qlinear_matmul, ods_infer_gemm;
OdsShapeHelper ods_infer_conv, ods_infer_pool, ods_infer_lrn;
OdsShapeHelper ods_infer_reduce, ods_infer_arg_max, ods_infer_global_pool, ods_infer_softmax,
    ods_infer_softmax_v11, ods_infer_layer_norm, ods_infer_batch_norm;
OdsShapeHelper ods_infer_reshape, ods_infer_flatten, ods_infer_squeeze, ods_infer_unsqueeze,
    ods_infer_expand, ods_infer_transpose;
OdsShapeHelper ods_infer_concat, ods_infer_split, ods_infer_slice, ods_infer_gather;
OdsShapeHelper ods_infer_constant, ods_infer_constant_of_shape, ods_infer_shape, ods_infer_size,
    ods_infer_dim;

#endif
