/* max(x, 0) over a memref of rank 1: vectors in parallel, then the scalars that remain. */
#include "examples.h"

void build_relu(OdsCreate *c, OdsValue *input, OdsValue *output)
{
    OdsRange range = ods_in_parallel(ods_up_to(c, ods_index_of_axis(c, input, 0)));
    int64_t lanes = ods_vector_lanes(c, ods_value_type(input));
    for (OdsSimd simd = ods_krnl_simd(c, range, lanes); ods_simd_next(&simd);) {
        OdsValue *x = ods_simd_load(&simd, input, ODS_CELL(simd.index));
        OdsValue *zero = ods_math_constant(c, ods_value_type(x), 0);
        ods_simd_store(&simd, ods_math_max(c, x, zero), output, ODS_CELL(simd.index));
    }
}
