/* A sweep visits the elements of arrays that broadcast to one shape, a vector at a time:
 *
 *     for (OdsOnnxSweep s = ods_onnx_map(l, sum, ODS_ARRAYS(a, b)); ods_onnx_next(&s);)
 *         s.y = ods_math_add(c, s.x[0], s.x[1]);
 *
 * As with a SIMD loop, the C body runs once for the vectors and once for the scalars that remain.
 * Sizes that come at run time are checked, and a large sweep is parallel. */
#ifndef ODS_PASSES_ONNX_SWEEP_H
#define ODS_PASSES_ONNX_SWEEP_H

#include "passes/onnx/lowering.h"

/* A dense memref, seen in any shape of as many elements. */
typedef struct {
    OdsValue *memref; /* NULL for an operand that is left out */
    OdsIndexes dims;
} OdsOnnxArray;

typedef ODS_SLICE(OdsOnnxArray) OdsOnnxArrays;
#define ODS_ARRAYS(...) ODS_SLICE_OF(OdsOnnxArrays, OdsOnnxArray, __VA_ARGS__)

OdsOnnxArray ods_onnx_operand(const OdsOnnxLowering *l, size_t index);
OdsOnnxArrays ods_onnx_operands(const OdsOnnxLowering *l);
/* An operand that must have one element, whatever its rank. */
OdsOnnxArray ods_onnx_scalar_operand(const OdsOnnxLowering *l, size_t index);
/* Turns a list so that it lies along one of `rank` axes. */
OdsOnnxArray ods_onnx_along(OdsCreate *c, OdsOnnxArray list, size_t axis, size_t rank);
/* Each allocates. A temporary's elements are of the first operand's working type. */
OdsOnnxArray ods_onnx_result(const OdsOnnxLowering *l, size_t index);
OdsOnnxArray ods_onnx_temporary(const OdsOnnxLowering *l, OdsIndexes dims);

typedef struct {
    OdsValue **x; /* from each input, in its working type: a vector, a scalar, or NULL */
    OdsValue *y;  /* for the body to set; it is converted to the output's type */
    struct OdsOnnxSweepPlan *plan;
} OdsOnnxSweep;

/* Sets each element of the output, to whose shape the inputs broadcast. */
OdsOnnxSweep ods_onnx_map(const OdsOnnxLowering *l, OdsOnnxArray output, OdsOnnxArrays inputs);
/* Sets each of `totals`, a temporary that broadcasts to the first input's shape, to the sum, the
 * least or the greatest of the values that fall on it. */
OdsOnnxSweep ods_onnx_reduce(const OdsOnnxLowering *l, OdsCombiner combiner, OdsOnnxArray totals,
                             OdsOnnxArrays inputs);
bool ods_onnx_next(OdsOnnxSweep *sweep);

/* The sweeps whose body would only pass its input on. The first may stretch it. */
void ods_onnx_assign(const OdsOnnxLowering *l, OdsOnnxArray output, OdsOnnxArray input);
OdsOnnxArray ods_onnx_totals(const OdsOnnxLowering *l, OdsCombiner combiner, OdsOnnxArray input,
                             OdsIndexes kept_dims);
/* Divides totals by how many elements of `input` went into each, into `means`. */
void ods_onnx_average(const OdsOnnxLowering *l, OdsOnnxArray means, OdsOnnxArray totals,
                      OdsOnnxArray input);

#endif
