// REQUIRES: lli
// RUN: %cc %cflags %s %libs -o %t && %t > %t.mlir
// RUN: cat %S/Inputs/loops.h %s > %t.checks
// RUN: %S/Inputs/run --convert-krnl-to-affine < %t.mlir | FileCheck %t.checks --match-full-lines
// RUN: FileCheck %s --check-prefix=IR < %t.mlir
#include "Inputs/loops.h"

typedef enum { PLAIN, BLOCKED, PERMUTED, UNROLLED, PARALLEL, SCHEDULES } Schedule;

/* Adds 10 * i + j to each cell of a grid whose rows leave a short block. */
static void scheduled(Schedule schedule)
{
    OdsValue *line = counting("index", literal(10), 0);
    OdsIndexes extents = ODS_INDEXES(literal(2), opaque(5));
    OdsValue *grid = ods_memref_reshape_to(c, line, extents);
    OdsValues defined = ods_krnl_define_loops(c, 2);
    OdsBlockedLoop j =
        schedule == PLAIN ? (OdsBlockedLoop){0} : ods_krnl_block(c, defined.data[1], 2);
    OdsValues loops = schedule == PLAIN ? defined : ODS_VALUES(defined.data[0], j.outer, j.inner);
    if (schedule == PERMUTED)
        ods_krnl_permute(c, loops, ODS_INTS(1, 0, 2));
    if (schedule == UNROLLED)
        ods_krnl_unroll(c, j.inner);
    if (schedule == PARALLEL)
        ods_krnl_parallel(c, ODS_VALUES(defined.data[0]));
    OdsIndexes at = ods_krnl_iterate(c, defined, loops, ods_ranges_over(c, extents));
    OdsValue *term =
        ods_index_value(c, ods_index_add(c, ods_index_times(c, at.data[0], 10), at.data[1]));
    ods_krnl_store(c, ods_math_add(c, ods_krnl_load(c, grid, ods_cell(at)), term), grid,
                   ods_cell(at));
    ods_end(c);
    show_row(line, 10, ODS_CELL(literal(0)));
}
// CHECK-COUNT-5: ( 0, 2, 4, 6, 8, 15, 17, 19, 21, 23 )
// IR: krnl.permute({{.*}}) [1, 0, 2]
// IR: krnl.unroll
// IR: krnl.parallel

/* Shows where each block starts, and its sum. */
static void sums_of_blocks(void)
{
    OdsValues all = ods_krnl_define_loops(c, 1), none = {0};
    OdsBlockedLoop i = ods_krnl_block(c, all.data[0], 4);
    ods_krnl_iterate(c, all, ODS_VALUES(i.outer), ODS_RANGES(ods_up_to(c, literal(7))));
    show_index(ods_krnl_indexes(c, ODS_VALUES(i.outer)).data[0]);
    OdsValues sum = ODS_VALUES(ods_math_index(c, 0));
    ods_krnl_iterate_carrying(c, none, ODS_VALUES(i.inner), (OdsRanges){0}, &sum);
    OdsValue *term = ods_index_value(c, ods_krnl_indexes(c, ODS_VALUES(i.inner)).data[0]);
    show(ods_end_with(c, ODS_VALUES(ods_math_add(c, sum.data[0], term))).data[0]);
    ods_end(c);
    // CHECK-NEXT: 0
    // CHECK-NEXT: 6
    // CHECK-NEXT: 4
    // CHECK-NEXT: 15
}

static void in_a_region(void)
{
    ods_krnl_loop(c, ods_up_to(c, literal(1)));
    const OdsIndex *loaded = opaque(9);
    // IR: "krnl.region"
    // IR: krnl.iterate{{.*}} = 8 to %
    ods_krnl_region(c);
    show_index(ods_krnl_loop(c, (OdsRange){.lower = literal(8), .upper = loaded}));
    // CHECK-NEXT: 8
    ods_end(c);
    ods_end(c);
    ods_end(c);
}

static void views(void)
{
    OdsValue *grid = ods_memref_reshape_to(c, counting("f32", literal(16), 0),
                                           ODS_INDEXES(literal(2), literal(8)));
    show(ods_krnl_linear_offset(c, grid, ODS_CELL(literal(1), opaque(3)))); // CHECK-NEXT: 11
    OdsValue *pairs = ods_krnl_vector_type_cast(c, grid, 2);
    show(ods_krnl_load(c, pairs, ODS_CELL(literal(1), literal(1)))); // CHECK-NEXT: ( 10, 11 )
}

static void build(void)
{
    exercise((Dialect){ods_krnl_loop, ods_krnl_loops, ods_krnl_loops_carrying, ods_krnl_simd,
                       ods_krnl_load, ods_krnl_store});
    for (Schedule schedule = PLAIN; schedule < SCHEDULES; schedule++)
        scheduled(schedule);
    sums_of_blocks();
    in_a_region();
    views();
}
