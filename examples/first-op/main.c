/* Builds a module that prints a constant, verifies it, and shows its text. */
#include <ods/dialects/hello-dialect.h>

int main(void)
{
    OdsContext *ctx = ods_context_create();
    ods_context_add_dialect(ctx, &hello_dialect);

    OdsBuilder b = ods_builder(ctx);
    OdsOp *module = ods_module_create(b.loc);
    ods_insert_at_end(&b, ods_region_entry(ods_op_region(module, 0)));
    hello_print_build(&b, hello_constant_build_from_value(&b, 42.0));

    bool is_valid = ods_verify(module);
    if (is_valid)
        ods_op_print(module, stdout, 0);
    ods_context_destroy(ctx);
    return is_valid ? 0 : 1;
}
