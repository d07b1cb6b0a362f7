/* build_ops COUNT: builds a function of that many ops through the C API, and verifies it. */
#include <ods/dialects.h>
#include <ods/dialects/arith-dialect.h>
#include <ods/dialects/func-dialect.h>
#include <stdlib.h>

enum { OPS_IN_STEP = 4 };

static OdsOp *build_function(OdsBuilder *b, long steps)
{
    const OdsType *i64 = ods_integer_type(b->ctx, 64);
    const OdsType *type = ods_function_type(b->ctx, ODS_TYPES(i64), ODS_TYPES(i64));
    OdsOp *function = ods_func_func_build(b, ods_str("scramble"), type).base;
    OdsValue *x = ods_block_argument(ods_build_function_entry(b, function), 0);
    for (long step = 0; step < steps; step++) {
        OdsValue *factor = ods_arith_constant_build(b, ods_integer_attr(i64, step % 1000));
        OdsValue *product = ods_arith_muli_build(b, x, factor);
        x = ods_arith_addi_build(b, ods_arith_xori_build(b, product, x), factor);
    }
    ods_func_return_build(b, ODS_VALUES(x));
    return function;
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fprintf(stderr, "usage: build_ops COUNT\n");
        return 2;
    }
    OdsContext *ctx = ods_context_create();
    OdsBuilder b = ods_builder(ctx);
    bool ok = ods_add_shipped_dialects(ctx) &&
              ods_verify(build_function(&b, strtol(argv[1], NULL, 10) / OPS_IN_STEP));
    ods_context_destroy(ctx);
    return ok ? 0 : 1;
}
