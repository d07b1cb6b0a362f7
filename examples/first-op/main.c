/* Builds a module that prints a constant, verifies it, and shows its text. */
#include <ods/dialects/builtin-dialect.h>
#include <ods/dialects/hello-dialect.h>

int main(void)
{
    OdsContext *ctx = ods_context_create();
    ods_context_add_dialect(ctx, &ods_hello_dialect);

    OdsBuilder b = ods_builder(ctx);
    OdsBuiltinModuleOp module = ods_builtin_module_build_from_name(&b, NULL);
    ods_insert_at_end(&b, ods_region_entry(ods_builtin_module_get_body_region(module)));
    ods_hello_print_build(&b, ods_hello_constant_build_from_number(&b, 42.0));

    bool is_valid = ods_verify(module.base);
    if (is_valid)
        ods_op_print(module.base, stdout, 0);
    ods_context_destroy(ctx);
    return is_valid ? 0 : 1;
}
