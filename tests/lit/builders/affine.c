// REQUIRES: lli
// RUN: %cc %cflags %s %libs -o %t && %t > %t.mlir
// RUN: cat %S/Inputs/loops.h %s > %t.checks
// RUN: %S/Inputs/run < %t.mlir | FileCheck %t.checks --match-full-lines
// RUN: FileCheck %s --check-prefix=IR < %t.mlir
#include "Inputs/loops.h"

// IR: affine.for {{.*}} = 3 to %{{.*}} step 4
// IR: affine.parallel
// IR-NEXT: affine.for
// IR-NEXT: affine.load
// IR-NEXT: affine.store
// IR: affine.for {{.*}} to min

static void conditionals(void)
{
    const OdsIndex *i = ods_affine_loop(c, ods_up_to(c, literal(3)));
    const OdsIndex *before = ods_index_plus(c, i, -1), *after = ods_index_sub(c, literal(1), i);
    // IR: affine.if
    ods_affine_if(c, ODS_INDEXES(before, after));
    show(number("i8", 77));
    ods_end(c);
    // IR: scf.if
    ods_affine_if_yielding(c, ODS_INDEXES(before, ods_index_mul(c, before, after)),
                           ODS_TYPES(type("i8")));
    ods_else_with(c, ODS_VALUES(number("i8", 1)));
    show(ods_end_with(c, ODS_VALUES(number("i8", 0))).data[0]);
    ods_end(c);
    // CHECK-NEXT: 0
    // CHECK-NEXT: 77
    // CHECK-NEXT: 1
    // CHECK-NEXT: 0
}

static void build(void)
{
    exercise((Dialect){ods_affine_loop, ods_affine_loops, ods_affine_loops_carrying,
                       ods_affine_simd, ods_affine_load, ods_affine_store});
    conditionals();
    const OdsAttr *map = ods_attr_from_text(ods_create_context(c), "affine_map<(i) -> (i mod 5)>");
    show(ods_affine_apply(c, map, ODS_VALUES(ods_math_index(c, -3)))); // CHECK-NEXT: 2
}
