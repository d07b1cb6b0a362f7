/* Arithmetic that the math builder lacks, on scalars and vectors alike. */
#ifndef ODS_PASSES_ONNX_FORMULAS_H
#define ODS_PASSES_ONNX_FORMULAS_H

#include "ods/builders.h"

/* A constant of x's type, and arithmetic with one. */
OdsValue *ods_onnx_like(OdsCreate *c, const OdsValue *x, double value);
OdsValue *ods_onnx_plus(OdsCreate *c, OdsValue *x, double term);
OdsValue *ods_onnx_times(OdsCreate *c, OdsValue *x, double factor);

/* Each is one instruction, unlike ods_math_max and ods_math_min. A NaN in x passes through. */
OdsValue *ods_onnx_at_least(OdsCreate *c, OdsValue *x, OdsValue *low);
OdsValue *ods_onnx_at_most(OdsCreate *c, OdsValue *x, OdsValue *high);

/* The math dialect's ops call the C library for each lane. For f32, these are polynomials instead,
 * with a relative error below 1e-6. */
OdsValue *ods_onnx_exp(OdsCreate *c, OdsValue *x);
OdsValue *ods_onnx_tanh(OdsCreate *c, OdsValue *x);
OdsValue *ods_onnx_erf(OdsCreate *c, OdsValue *x);

#endif
