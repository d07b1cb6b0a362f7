// REQUIRES: lli
// RUN: %cc %cflags %s %libs -o %t && %t > %t.mlir
// RUN: cat %S/Inputs/loops.h %s > %t.checks
// RUN: %S/Inputs/run < %t.mlir | FileCheck %t.checks --match-full-lines
// RUN: FileCheck %s --check-prefix=IR < %t.mlir
#include "Inputs/loops.h"

static void conditionals(void)
{
    OdsValue *i = ods_index_value(c, ods_scf_loop(c, ods_up_to(c, literal(2))));
    OdsValue *is_second = ods_math_cast(c, type("i1"), i);
    ods_scf_if(c, is_second);
    show(number("i8", 10));
    ods_else(c);
    show(number("i8", 20));
    ods_end(c);
    ods_scf_if_yielding(c, is_second, ODS_TYPES(type("f32")));
    ods_else_with(c, ODS_VALUES(number("f32", 0.5)));
    show(ods_end_with(c, ODS_VALUES(number("f32", 1.5))).data[0]);
    ods_end(c);
    // CHECK-NEXT: 20
    // CHECK-NEXT: 1.5
    // CHECK-NEXT: 10
    // CHECK-NEXT: 0.5
}

static void build(void)
{
    // IR: scf.parallel (%{{[a-z0-9]+}}) =
    // IR-NEXT: scf.for
    // IR-NEXT: memref.load
    exercise((Dialect){ods_scf_loop, ods_scf_loops, ods_scf_loops_carrying, ods_scf_simd,
                       ods_memref_load, ods_memref_store});
    conditionals();
    // IR: scf.parallel (%{{[a-z0-9]+}}, %{{[a-z0-9]+}}) =
    OdsRange range = ods_in_parallel(ods_up_to(c, literal(2)));
    ods_scf_loops(c, ODS_RANGES(range, range));
    ods_end(c);
}
