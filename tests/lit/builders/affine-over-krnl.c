// REQUIRES: lli
// RUN: %cc %cflags %s %libs -o %t && %t > %t.mlir
// RUN: %S/Inputs/run --convert-krnl-to-affine < %t.mlir | FileCheck %S/Inputs/loops.h
// --match-full-lines RUN: FileCheck %s --check-prefix=IR < %t.mlir
#include "Inputs/loops.h"

static void build(void)
{
    // IR: affine.parallel
    // IR-NEXT: affine.for
    // IR-NEXT: krnl.load
    // IR-NEXT: krnl.store
    exercise((Dialect){ods_affine_loop, ods_affine_loops, ods_affine_loops_carrying,
                       ods_affine_simd, ods_krnl_load, ods_krnl_store});
}
