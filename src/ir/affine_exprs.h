/* Arithmetic that the code for affine expressions shares. */
#ifndef ODS_IR_AFFINE_EXPRS_H
#define ODS_IR_AFFINE_EXPRS_H

#include "ir/storage.h"

static inline uint64_t ods_magnitude(int64_t value)
{
    return value < 0 ? -(uint64_t)value : (uint64_t)value;
}

static inline uint64_t ods_gcd(uint64_t a, uint64_t b)
{
    while (b) {
        uint64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

/* lhs, combined with a constant. */
static inline const OdsAffineExpr *ods_affine_with_constant(OdsAffineKind kind,
                                                            const OdsAffineExpr *lhs, int64_t rhs)
{
    return lhs ? ods_affine_binary(kind, lhs, ods_affine_constant(lhs->ctx, rhs)) : NULL;
}

#endif
