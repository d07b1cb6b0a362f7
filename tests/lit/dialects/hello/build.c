// The builders of builtin, func and hello make a valid program.
// RUN: %cc %cflags %s %libs -o %t && %t | FileCheck %s
#include <ods/dialects.h>
#include <ods/dialects/builtin-dialect.h>
#include <ods/dialects/func-dialect.h>
#include <ods/dialects/hello-dialect.h>

int main(void)
{
    OdsContext *ctx = ods_context_create();
    ods_add_shipped_dialects(ctx);
    OdsBuilder b = ods_builder(ctx);

    // CHECK: module @demo {
    OdsBuiltinModuleOp module =
        ods_builtin_module_build_from_name(&b, ods_string_attr(ctx, ods_str("demo")));
    ods_insert_at_end(&b, ods_region_entry(ods_builtin_module_get_body_region(module)));

    // CHECK-NEXT: func.func @main() {
    const OdsType *type = ods_function_type(ctx, (OdsTypes){0}, (OdsTypes){0});
    ods_build_function_entry(&b, ods_func_func_build(&b, ods_str("main"), type).base);

    // CHECK-NEXT: %0 = "hello.constant"() <{value = dense<2.500000e+00> : tensor<f64>}>
    // CHECK-NEXT: hello.print %0 : tensor<f64>
    OdsValue *number = ods_hello_constant_build_from_number(&b, 2.5);
    OdsOp *print = ods_hello_print_build(&b, number).base;

    // CHECK-NEXT: %1 = "hello.constant"() {{.*}} : () -> tensor<f64>
    OdsOp *unused =
        ods_value_defining_op(ods_hello_constant_build_from_value(&b, ods_value_constant(number)));
    // CHECK-NEXT: %f = constant @main : () -> ()
    ods_func_dialect.materialize_constant(&b, ods_flat_symbol_ref_attr(ctx, ods_str("main")), type);
    // CHECK-NEXT: return
    ods_func_return_build(&b, (OdsValues){0});
    ods_op_print(module.base, stdout, 0);

    // CHECK: dead: print 0, constant 1
    printf("dead: print %d, constant %d\n", ods_op_is_dead(print), ods_op_is_dead(unused));
    ods_context_destroy(ctx);
    return 0;
}
