/* The shapes of onnx ops. One helper for each operator serves its verifier, --shape-inference and
 * its lowering:
 *
 *     const OdsOnnxShapes *shapes = ods_onnx_compute_shapes(c, op, memrefs);
 *     OdsIndexes dims = shapes->results.data[0].dims;
 */
#ifndef ODS_ONNX_H
#define ODS_ONNX_H

#include "ods/index.h"

ODS_BEGIN_DECLS

typedef struct {
    const OdsType *element; /* NULL unless the result is a tensor or a memref */
    bool has_rank;          /* true for each of those, unless c is in analysis mode */
    OdsIndexes dims;        /* a literal wherever the result's type has a size */
    /* The same from the operands alone. At run time they may contradict the result's type. */
    OdsIndexes found_dims;
} OdsOnnxResult;

/* How a convolution's or a pool's window moves along one spatial axis, with auto_pad applied.
 * Element k of window i is at i * stride + k * dilation - pad_before. With ceil_mode, the last
 * window may reach past the padding too. */
typedef struct {
    const OdsIndex *kernel, *pad_before, *pad_after;
    int64_t stride, dilation;
} OdsOnnxWindow;

/* Members that do not apply to the operator are zero. In analysis mode, so may be those that depend
 * on a rank or a length that is not known. */
typedef struct {
    ODS_SLICE(OdsOnnxResult) results;

    /* The attribute `axis`, or Shape's `start`, counted from the front. */
    int64_t axis;

    /* Reduce*, ArgMax, GlobalAveragePool, the softmaxes and the layer normalizations, for each axis
     * of the first operand: whether it is reduced, as a truth, which is a literal unless the axes
     * come at run time; and its size afterwards, 1 if reduced, whatever keepdims says. */
    OdsIndexes is_reduced, kept_dims;

    ODS_SLICE(OdsOnnxWindow) windows;

    /* Slice: on axis a, result position i is read from starts[a] + i * steps[a].
     * Concat and Split: where each piece starts along `axis`. */
    OdsIndexes starts, steps;

    /* Transpose: the operand's axis for each of the result's. */
    OdsInts permutation;

    /* Gemm and the matrix products: the length of the axis that is summed over. */
    const OdsIndex *depth;
} OdsOnnxShapes;

/* Accepts any op. */
bool ods_onnx_has_shape_helper(const OdsOp *op);

/* `operands` stand for op's own, and may be memrefs; one that is left out has the type none. The
 * shapes live until c ends. NULL, with c failed, after reporting operands or result types that do
 * not fit the op, or, unless c is in analysis mode, a rank that is not known. Sizes that come at
 * run time are trusted, but for the length of a list that is read. */
const OdsOnnxShapes *ods_onnx_compute_shapes(OdsCreate *c, OdsOp *op, OdsValues operands);

/* Where an operand with these dims is read for position `at` of a result with `result_dims`. Axes
 * are matched from the last; one of size 1 is read at 0, which is tested at run time if need be. */
OdsIndexes ods_onnx_broadcast_position(OdsCreate *c, OdsIndexes dims, OdsIndexes result_dims,
                                       OdsIndexes at);

/* Adds what op's helper finds to the shapes of its results, and gives them the element types that
 * it demands. False after a report. An op with no helper stays as it is. */
bool ods_onnx_infer_types(OdsOp *op);

/* Whether --convert-onnx-to-krnl lowers this operator. */
bool ods_onnx_has_lowering(const OdsOpInfo *info);

ODS_END_DECLS

#endif
