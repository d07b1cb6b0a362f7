// REQUIRES: lli
// RUN: %cc %cflags %s %libs -o %t && %t > %t.mlir
// RUN: %S/Inputs/run < %t.mlir | FileCheck %s --match-full-lines
// RUN: FileCheck %s --check-prefix=IR < %t.mlir
#include "Inputs/harness.h"

static OdsValue *i32(int64_t value)
{
    return ods_llvm_integer(c, type("i32"), value);
}

static void values(void)
{
    OdsValue *x = i32(12), *y = i32(-6), *two = i32(2);
    show(ods_llvm_add(c, x, y));        // CHECK: 6
    show(ods_llvm_mul(c, x, y));        // CHECK-NEXT: -72
    show(ods_llvm_and(c, x, y));        // CHECK-NEXT: 8
    show(ods_llvm_or(c, x, y));         // CHECK-NEXT: -2
    show(ods_llvm_shl(c, x, two));      // CHECK-NEXT: 48
    show(ods_llvm_lshr(c, y, i32(28))); // CHECK-NEXT: 15
    OdsValue *is_less = ods_llvm_icmp(c, ODS_LLVM_INT_PREDICATE_ULT, x, y);
    show(ods_llvm_select(c, is_less, two, y));     // CHECK-NEXT: 2
    show(ods_llvm_sext(c, type("i64"), y));        // CHECK-NEXT: -6
    show(ods_llvm_zext(c, type("i64"), y));        // CHECK-NEXT: 4294967290
    show(ods_llvm_trunc(c, type("i8"), i32(257))); // CHECK-NEXT: 1
    show(ods_llvm_bitcast(c, type("i32"),
                          ods_llvm_constant(c, type("f32"), 2))); // CHECK-NEXT: 1073741824
}

static void memory(void)
{
    const OdsType *pair = type("!llvm.struct<(i8, i32)>"), *pointer = type("!llvm.ptr");
    OdsValues indices = ODS_VALUES(ods_llvm_add(c, i32(1), i32(1)), i32(1));
    // IR: llvm.getelementptr %{{.*}}[%{{.*}}, 1]
    OdsValue *offset = ods_llvm_getelementptr(c, pair, ods_llvm_null(c, pointer), indices);
    show(ods_llvm_ptrtoint(c, type("i64"), offset)); // CHECK-NEXT: 20
    // IR: llvm.alloca {{.*}} {alignment = 32 : i64}
    OdsValue *cell = ods_llvm_alloca(c, type("i32"), i32(1), 32);
    ods_llvm_store(c, i32(41),
                   ods_llvm_inttoptr(c, pointer, ods_llvm_ptrtoint(c, type("i64"), cell)));
    show(ods_llvm_load(c, type("i32"), cell)); // CHECK-NEXT: 41
}

/* The sum of the numbers from 1 to its argument. */
static OdsLlvmFuncOp define_triangle(void)
{
    const OdsType *t = type("i32");
    OdsLlvmFuncOp function = ods_llvm_func(c, NULL, "main", type("!llvm.func<i32 (i32)>"));
    OdsValue *n = ods_llvm_define(c, function).data[0];
    OdsBlock *loop = ods_llvm_block(c, ODS_TYPES(t, t)), *done = ods_llvm_block(c, ODS_TYPES(t));
    ods_llvm_br(c, loop, ODS_VALUES(n, i32(0)));
    ods_insert_at_end(ods_create_builder(c), loop);
    OdsValue *sum = ods_llvm_add(c, ods_block_argument(loop, 0), ods_block_argument(loop, 1));
    OdsValue *next = ods_llvm_add(c, ods_block_argument(loop, 0), i32(-1));
    ods_llvm_cond_br(c, ods_llvm_icmp(c, ODS_LLVM_INT_PREDICATE_SGT, next, i32(0)), loop,
                     ODS_VALUES(next, sum), done, ODS_VALUES(sum));
    ods_insert_at_end(ods_create_builder(c), done);
    ods_llvm_return(c, ods_block_argument(done, 0));
    ods_end(c);
    return function;
}
// IR: llvm.func @main_{{[0-9]+}}(

static void symbols(void)
{
    OdsSymbols *index = ods_symbols_create();
    OdsLlvmFuncOp triangle = define_triangle();
    // IR: llvm.mlir.global private constant @format("sum %d\0A\00") {{.*}}alignment = 8
    OdsLlvmGlobalSpec format = {
        .name = "format",
        .type = type("!llvm.array<8 x i8>"),
        .value = ods_string_attr(ods_create_context(c), (OdsStr){"sum %d\n", 8}),
        .linkage = ODS_LLVM_LINKAGE_PRIVATE,
        .alignment = 8,
        .is_constant = true,
    };
    OdsLlvmGlobalOp global = ods_llvm_global(c, index, format);
    OdsLlvmFuncOp report = ods_llvm_func(c, index, "report", type("!llvm.func<void (i32)>"));
    OdsValue *x = ods_llvm_define(c, report).data[0];
    // IR: llvm.func @printf(!llvm.ptr, ...) -> i32
    // IR-NOT: llvm.func
    for (int i = 0; i < 2; i++) {
        OdsLlvmFuncOp print =
            ods_llvm_declare(c, index, "printf", type("!llvm.func<i32 (ptr, ...)>"));
        x = ods_llvm_call(c, triangle, ODS_VALUES(x));
        ods_llvm_call(c, print, ODS_VALUES(ods_llvm_address_of(c, global), x));
    }
    ods_llvm_return_void(c);
    ods_end(c);
    ods_llvm_call(c, report, ODS_VALUES(i32(4)));
    // CHECK-NEXT: sum 10
    // CHECK-NEXT: sum 55
    ods_symbols_destroy(index);
}

static void build(void)
{
    values();
    memory();
    symbols();
}
