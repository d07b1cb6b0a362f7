/* Arithmetic on scalars and vectors, with the arith or math op that their type calls for.
 *
 * Operands have one element type. A scalar beside a vector is repeated in each lane. Signless
 * integers and index count as signed, but i1 as unsigned. Integers such as ui8 and si32 pass to and
 * from arith through unrealized casts, which --lower-to-llvm removes. */
#ifndef ODS_BUILDERS_MATH_H
#define ODS_BUILDERS_MATH_H

#include "ods/create.h"

ODS_BEGIN_DECLS

OdsValue *ods_math_add(OdsCreate *c, OdsValue *x, OdsValue *y);
OdsValue *ods_math_sub(OdsCreate *c, OdsValue *x, OdsValue *y);
OdsValue *ods_math_mul(OdsCreate *c, OdsValue *x, OdsValue *y);
OdsValue *ods_math_div(OdsCreate *c, OdsValue *x, OdsValue *y); /* integers: towards zero */
OdsValue *ods_math_rem(OdsCreate *c, OdsValue *x, OdsValue *y); /* has the sign of x */
OdsValue *ods_math_pow(OdsCreate *c, OdsValue *x, OdsValue *y); /* not of unsigned integers */
OdsValue *ods_math_fma(OdsCreate *c, OdsValue *x, OdsValue *y, OdsValue *addend);
OdsValue *ods_math_abs(OdsCreate *c, OdsValue *x);
OdsValue *ods_math_neg(OdsCreate *c, OdsValue *x);

/* A NaN among the operands is the result. */
OdsValue *ods_math_min(OdsCreate *c, OdsValue *x, OdsValue *y);
OdsValue *ods_math_max(OdsCreate *c, OdsValue *x, OdsValue *y);
OdsValue *ods_math_clip(OdsCreate *c, OdsValue *x, OdsValue *low, OdsValue *high);

/* Integers only. */
OdsValue *ods_math_ceil_div(OdsCreate *c, OdsValue *x, OdsValue *y);
OdsValue *ods_math_floor_div(OdsCreate *c, OdsValue *x, OdsValue *y);
OdsValue *ods_math_and(OdsCreate *c, OdsValue *x, OdsValue *y);
OdsValue *ods_math_or(OdsCreate *c, OdsValue *x, OdsValue *y);
OdsValue *ods_math_xor(OdsCreate *c, OdsValue *x, OdsValue *y);
OdsValue *ods_math_not(OdsCreate *c, OdsValue *x); /* flips each bit */
OdsValue *ods_math_shl(OdsCreate *c, OdsValue *x, OdsValue *bits);
OdsValue *ods_math_shr(OdsCreate *c, OdsValue *x, OdsValue *bits);

/* Floats only. */
OdsValue *ods_math_sqrt(OdsCreate *c, OdsValue *x);
OdsValue *ods_math_exp(OdsCreate *c, OdsValue *x);
OdsValue *ods_math_exp2(OdsCreate *c, OdsValue *x);
OdsValue *ods_math_log(OdsCreate *c, OdsValue *x);
OdsValue *ods_math_log2(OdsCreate *c, OdsValue *x);
OdsValue *ods_math_sin(OdsCreate *c, OdsValue *x);
OdsValue *ods_math_cos(OdsCreate *c, OdsValue *x);
OdsValue *ods_math_tanh(OdsCreate *c, OdsValue *x);
OdsValue *ods_math_erf(OdsCreate *c, OdsValue *x);
OdsValue *ods_math_ceil(OdsCreate *c, OdsValue *x);
OdsValue *ods_math_floor(OdsCreate *c, OdsValue *x);
OdsValue *ods_math_round(OdsCreate *c, OdsValue *x);      /* a half goes away from zero */
OdsValue *ods_math_round_even(OdsCreate *c, OdsValue *x); /* a half goes to the even side */
OdsValue *ods_math_copysign(OdsCreate *c, OdsValue *magnitude, OdsValue *sign);
OdsValue *ods_math_is_nan(OdsCreate *c, OdsValue *x);

/* Each gives i1. As in C, only `ne` holds for a NaN. */
OdsValue *ods_math_eq(OdsCreate *c, OdsValue *x, OdsValue *y);
OdsValue *ods_math_ne(OdsCreate *c, OdsValue *x, OdsValue *y);
OdsValue *ods_math_lt(OdsCreate *c, OdsValue *x, OdsValue *y);
OdsValue *ods_math_le(OdsCreate *c, OdsValue *x, OdsValue *y);
OdsValue *ods_math_gt(OdsCreate *c, OdsValue *x, OdsValue *y);
OdsValue *ods_math_ge(OdsCreate *c, OdsValue *x, OdsValue *y);
OdsValue *ods_math_select(OdsCreate *c, OdsValue *condition, OdsValue *x, OdsValue *y);

/* Constants of a scalar or a vector type. A float is rounded; a number that an integer type does
 * not hold is reported. For ui64, ods_math_integer takes the bits. */
OdsValue *ods_math_constant(OdsCreate *c, const OdsType *type, double value);
OdsValue *ods_math_integer(OdsCreate *c, const OdsType *type, int64_t value);
OdsValue *ods_math_index(OdsCreate *c, int64_t value);
/* The type's finite extremes. */
OdsValue *ods_math_lowest(OdsCreate *c, const OdsType *type);
OdsValue *ods_math_highest(OdsCreate *c, const OdsType *type);
/* In a type that has no infinities, these are its extremes too. */
OdsValue *ods_math_negative_inf(OdsCreate *c, const OdsType *type);
OdsValue *ods_math_positive_inf(OdsCreate *c, const OdsType *type);

/* Converts as C does; to i1 that is x != 0. The result is a vector if `type` or x is one. */
OdsValue *ods_math_cast(OdsCreate *c, const OdsType *type, OdsValue *x);
/* The same bits as another element type of their width. */
OdsValue *ods_math_bitcast(OdsCreate *c, const OdsType *element, OdsValue *x);
OdsValue *ods_math_to_index(OdsCreate *c, OdsValue *x);

ODS_END_DECLS

#endif
