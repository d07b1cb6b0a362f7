/* What each dialect's loops, loads and stores must compute. The numbers are checked from here. */
#include "harness.h"

typedef struct {
    const OdsIndex *(*loop)(OdsCreate *c, OdsRange range);
    OdsIndexes (*loops)(OdsCreate *c, OdsRanges ranges);
    OdsIndexes (*loops_carrying)(OdsCreate *c, OdsRanges ranges, OdsValues *carried);
    OdsSimd (*simd)(OdsCreate *c, OdsRange range, int64_t lanes);
    OdsValue *(*load)(OdsCreate *c, OdsValue *memref, OdsCell cell);
    void (*store)(OdsCreate *c, OdsValue *value, OdsValue *memref, OdsCell cell);
} Dialect;

static void steps(Dialect d)
{
    show_index(d.loop(c, (OdsRange){literal(3), opaque(12), .step = 4}));
    ods_end(c);
    // CHECK: 3
    // CHECK-NEXT: 7
    // CHECK-NEXT: 11
}

static void nests(Dialect d)
{
    OdsIndexes extents = ODS_INDEXES(opaque(2), literal(3));
    OdsValue *line = counting("index", literal(6), 0),
             *from = ods_memref_reshape_to(c, line, extents);
    OdsValue *to = ods_memref_alloca(c, type("memref<3x2xindex>"), (OdsIndexes){0});
    OdsRanges ranges = ods_ranges_over(c, extents);
    OdsIndexes at = d.loops(c, ODS_RANGES(ods_in_parallel(ranges.data[0]), ranges.data[1]));
    d.store(c, d.load(c, from, ods_cell(at)), to, ODS_CELL(at.data[1], at.data[0]));
    ods_end(c);
    show_row(ods_memref_reshape_to(c, to, ODS_INDEXES(literal(6))), 6, ODS_CELL(literal(0)));
    // CHECK-NEXT: ( 0, 3, 1, 4, 2, 5 )

    OdsValue *one = ods_math_index(c, 1);
    show(d.load(c, from, (OdsCell){.values = ODS_VALUES(one, one), .offsets = ODS_VALUES(one)}));
    // CHECK-NEXT: 5
    d.loops(c, (OdsRanges){0});
    show(one); // CHECK-NEXT: 1
    ods_end(c);
}

static void carrying(Dialect d)
{
    OdsValues carried = ODS_VALUES(number("index", 0), number("f32", 1));
    OdsRanges ranges = ODS_RANGES(ods_up_to(c, literal(3)), {literal(0), opaque(4), .step = 2});
    OdsIndexes at = d.loops_carrying(c, ranges, &carried);
    OdsValue *term = ods_index_value(c, ods_index_mul(c, at.data[0], at.data[1]));
    OdsValue *sum = ods_math_add(c, carried.data[0], term);
    OdsValue *power = ods_math_add(c, carried.data[1], carried.data[1]);
    OdsValues last = ods_end_with(c, ODS_VALUES(sum, power));
    show(last.data[0]); // CHECK-NEXT: 6
    show(last.data[1]); // CHECK-NEXT: 64
}

/* The inner bounds are a minimum and then a square, which is not affine; so is the last index. */
static void dependent_bounds(Dialect d)
{
    OdsValue *table = counting("index", literal(10), 100);
    const OdsIndex *i = d.loop(c, (OdsRange){.lower = literal(2), .upper = literal(4)});
    show_index(
        d.loop(c, (OdsRange){i, ods_index_min(c, ods_index_plus(c, i, 2), literal(4)), .step = 1}));
    ods_end(c);
    const OdsIndex *j = d.loop(c, (OdsRange){.lower = literal(8), .upper = ods_index_mul(c, i, i)});
    d.store(c, ods_math_index(c, 55), table, ODS_CELL(ods_index_plus(c, j, 1)));
    show(d.load(c, table, ODS_CELL(ods_index_mul(c, i, i))));
    ods_end(c);
    ods_end(c);
    // CHECK-NEXT: 2
    // CHECK-NEXT: 3
    // CHECK-NEXT: 3
    // CHECK-NEXT: 55
}

/* Adds 100 to each of ten numbers that the range covers. */
static void add_in_lanes(Dialect d, OdsRange range, int64_t lane_count)
{
    OdsValue *numbers = counting("ui8", literal(10), 0), *addend = counting("ui8", literal(1), 100);
    for (OdsSimd simd = d.simd(c, range, lane_count); ods_simd_next(&simd);) {
        OdsValue *x = ods_simd_load(&simd, numbers, ODS_CELL(simd.index));
        OdsValue *y = ods_simd_load(&simd, addend, ODS_CELL(simd.index));
        ods_simd_store(&simd, ods_math_add(c, x, y), numbers, ODS_CELL(simd.index));
    }
    show_row(numbers, 10, ODS_CELL(literal(0)));
}

static void simd_loops(Dialect d)
{
    add_in_lanes(d, (OdsRange){.lower = opaque(2), .upper = opaque(9), .is_parallel = true}, 4);
    // CHECK-NEXT: ( 0, 1, 102, 103, 104, 105, 106, 107, 108, 9 )
    add_in_lanes(d, ods_up_to(c, literal(8)), 4);
    // CHECK-NEXT: ( 100, 101, 102, 103, 104, 105, 106, 107, 8, 9 )
    add_in_lanes(d, ods_up_to(c, literal(3)), 4);
    add_in_lanes(d, ods_up_to(c, opaque(3)), 1);
    // CHECK-NEXT: ( 100, 101, 102, 3, 4, 5, 6, 7, 8, 9 )
    // CHECK-NEXT: ( 100, 101, 102, 3, 4, 5, 6, 7, 8, 9 )
    add_in_lanes(d, (OdsRange){.lower = literal(0), .upper = opaque(3), .may_overrun = true}, 4);
    // CHECK-NEXT: ( 100, 101, 102, 103, 4, 5, 6, 7, 8, 9 )
    add_in_lanes(d, (OdsRange){.lower = opaque(6), .upper = opaque(5)}, 4);
    // CHECK-NEXT: ( 0, 1, 2, 3, 4, 5, 6, 7, 8, 9 )

    OdsValue *flags = counting("i1", literal(6), 1);
    for (OdsSimd simd = d.simd(c, ods_up_to(c, literal(5)), 2); ods_simd_next(&simd);)
        ods_simd_store(&simd, number("i1", 0), flags, ODS_CELL(simd.index));
    show_row(flags, 6, ODS_CELL(literal(0))); // CHECK-NEXT: ( 0, 0, 0, 0, 0, 1 )
}

static void reduce_in_lanes(Dialect d, OdsCombiner combiner, double neutral, const OdsIndex *count)
{
    OdsValue *numbers = counting("ui8", literal(10), 1);
    OdsSimd simd = d.simd(c, ods_up_to(c, count), 4);
    ods_simd_reduce(&simd, combiner, number("ui8", neutral));
    while (ods_simd_next(&simd))
        simd.total = ods_combine(c, combiner, simd.total,
                                 ods_simd_load(&simd, numbers, ODS_CELL(simd.index)));
    show(simd.total);
}

static void simd_reductions(Dialect d)
{
    reduce_in_lanes(d, ODS_COMBINE_ADD, 0, opaque(10));   // CHECK-NEXT: 55
    reduce_in_lanes(d, ODS_COMBINE_MAX, 0, literal(8));   // CHECK-NEXT: 8
    reduce_in_lanes(d, ODS_COMBINE_MUL, 1, literal(5));   // CHECK-NEXT: 120
    reduce_in_lanes(d, ODS_COMBINE_MIN, 255, literal(0)); // CHECK-NEXT: 255
}

static void exercise(Dialect d)
{
    steps(d);
    nests(d);
    carrying(d);
    dependent_bounds(d);
    simd_loops(d);
    simd_reductions(d);
}
