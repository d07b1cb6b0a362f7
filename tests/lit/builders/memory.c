// REQUIRES: lli
// RUN: %cc %cflags %s %libs -o %t && %t > %t.mlir
// RUN: %S/Inputs/run < %t.mlir | FileCheck %s --match-full-lines
// RUN: FileCheck %s --check-prefix=IR < %t.mlir
#include "Inputs/harness.h"

static void show_extents(OdsValue *memref)
{
    for (int64_t axis = 0; axis < ods_type_rank(ods_value_type(memref)); axis++)
        show(ods_memref_dim(c, memref, axis));
}

static void allocations(void)
{
    const OdsType *rows = type("memref<?x3xf32>");
    const OdsIndex *five = opaque(5);
    // IR: memref.alloc(%[[FIVE:.*]]) : memref<?x3xf32>
    OdsValue *plain = ods_memref_alloc(c, rows, ODS_INDEXES(five));
    // IR: memref.alloc(%[[FIVE]]) {alignment = 16 : i64} : memref<?x3xf32>
    OdsValue *aligned = ods_memref_aligned_alloc(c, rows, ODS_INDEXES(five, literal(3)), 0);
    // IR: memref.alloca(%{{.*}}) {alignment = 64 : i64} : memref<?x3xf32>
    OdsValue *local = ods_memref_aligned_alloca(c, rows, ODS_INDEXES(literal(2)), 64);
    // IR: memref.alloc() {alignment = 32 : i64} : memref<13xf32>
    OdsValue *padded = ods_memref_simd_alloc(c, rows, ODS_INDEXES(literal(2)), 8, 32);
    show(ods_memref_dim(c, plain, -2));                        // CHECK: 5
    show(ods_memref_dim_at(c, aligned, ods_math_index(c, 1))); // CHECK-NEXT: 3
    show(ods_memref_dim(c, local, 0));                         // CHECK-NEXT: 2
    OdsCell last = ODS_CELL(literal(1), literal(2));
    ods_vector_store(c, lanes("f32", 8, 1), padded, last);
    show_row(padded, 8, last); // CHECK-NEXT: ( 1, 2, 3, 4, 5, 6, 7, 8 )
    // IR-COUNT-3: memref.dealloc
    ODS_EACH(memref, ODS_VALUES(plain, aligned, padded))
        ods_memref_dealloc(c, *memref);
}

static void reshapes(void)
{
    OdsValue *line = counting("i32", opaque(24), 0);
    OdsIndexes box_extents = ODS_INDEXES(literal(2), opaque(3), literal(4)), extents = box_extents;
    // IR: memref.reinterpret_cast {{.*}} to memref<2x?x4xi32>
    OdsValue *box = ods_memref_reshape_to(c, line, extents);
    show(ods_memref_load(c, box, ODS_CELL(literal(1), literal(2), literal(1)))); // CHECK-NEXT: 21

    OdsValue *flat = ods_memref_flatten_last(c, box, &extents, 2);
    show_index(extents.data[1]);                                      // CHECK-NEXT: 12
    show(ods_memref_load(c, flat, ODS_CELL(literal(1), literal(7)))); // CHECK-NEXT: 19
    extents = box_extents;
    flat = ods_memref_flatten_2d(c, box, &extents, -1);
    show_extents(flat); // CHECK-NEXT: 6
    // CHECK-NEXT: 4
    show(ods_memref_load(c, flat, ODS_CELL(literal(4), literal(1)))); // CHECK-NEXT: 17

    OdsValue *start = ods_memref_reinterpret_cast(c, box, ODS_INDEXES(literal(2), literal(5)));
    show(ods_memref_load(c, start, ODS_CELL(literal(1), literal(1)))); // CHECK-NEXT: 6
    OdsValue *shaped =
        ods_memref_reshape(c, type("memref<?x?xi32>"), counting("i32", literal(12), 0),
                           counting("index", literal(2), 3));
    show(ods_memref_load(c, shaped, ODS_CELL(literal(2), literal(0)))); // CHECK-NEXT: 8
    // IR: memref.cast {{.*}} : memref<?xi32> to memref<24xi32>
    show_extents(ods_memref_cast(c, type("memref<24xi32>"), line)); // CHECK-NEXT: 24
}

static void parts(void)
{
    OdsValue *grid = ods_memref_reshape_to(c, counting("i32", literal(24), 0),
                                           ODS_INDEXES(literal(4), literal(6)));
    // IR: memref.subview {{.*}} to memref<2x3xi32, strided<[6, 2], offset: ?>>
    OdsValue *odd = ods_memref_subview(c, grid, ODS_INDEXES(opaque(2), literal(1)),
                                       ods_index_of_ints(c, ODS_INTS(2, 3)),
                                       ods_index_of_ints(c, ODS_INTS(1, 2)));
    show_row(odd, 3, ODS_CELL(literal(1), literal(0))); // CHECK-NEXT: ( 19, 21, 23 )
    ods_vector_store(c, lanes("i32", 2, -2), odd, ODS_CELL(literal(0), literal(1)));
    show_row(grid, 6, ODS_CELL(literal(2), literal(0))); // CHECK-NEXT: ( 12, 13, 14, -2, 16, -1 )

    OdsValue *bytes = counting("i8", literal(8), 0);
    OdsValue *tail = ods_memref_view(c, type("memref<?xui8>"), ODS_INDEXES(literal(3)), bytes, 5);
    show_row(tail, 3, ODS_CELL(literal(0))); // CHECK-NEXT: ( 5, 6, 7 )

    OdsValue *square = ods_memref_aligned_alloca(c, type("memref<2x2xi32>"), (OdsIndexes){0}, 0);
    OdsValue *rows = ods_vector_type_cast(c, type("memref<2xvector<2xi32>>"), square);
    ods_vector_store(c, lanes("i32", 2, 8), rows, ODS_CELL(literal(1)));
    show(ods_vector_load(c, rows, ODS_CELL(literal(1))));               // CHECK-NEXT: ( 8, 9 )
    show(ods_memref_load(c, square, ODS_CELL(literal(1), literal(1)))); // CHECK-NEXT: 9
}

/* A memref has a byte for each, and a vector a bit. */
static void truths(void)
{
    OdsValue *flags = counting("i1", literal(4), -1);
    show_row(flags, 4, ODS_CELL(literal(0))); // CHECK-NEXT: ( 1, 0, 1, 1 )
    ods_vector_store(c, number("vector<2xi1>", 0), flags, ODS_CELL(literal(2)));
    show(ods_memref_load(c, flags, ODS_CELL(literal(3)))); // CHECK-NEXT: 0
}

static void vectors(void)
{
    OdsValue *x = lanes("f32", 4, 1), *y = lanes("f32", 4, 5);
    show(ods_vector_broadcast(c, type("vector<2xi8>"), number("i8", 3))); // CHECK-NEXT: ( 3, 3 )
    show(ods_vector_fma(c, x, x, y));                  // CHECK-NEXT: ( 6, 10, 16, 24 )
    show(ods_vector_shuffle(c, x, y, ODS_INTS(7, 0))); // CHECK-NEXT: ( 8, 1 )
    show(ods_vector_merge_low(c, x, y, 1));            // CHECK-NEXT: ( 1, 5, 2, 6 )
    show(ods_vector_merge_high(c, x, y, 1));           // CHECK-NEXT: ( 3, 7, 4, 8 )
    show(ods_vector_merge_high(c, x, y, 2));           // CHECK-NEXT: ( 3, 4, 7, 8 )
    show(ods_vector_extract(c, y, 2));                 // CHECK-NEXT: 7
    OdsValue *square = ods_vector_shape_cast(c, type("vector<2x2xf32>"), x);
    OdsValue *row = ods_vector_extract(c, square, 1);
    show(ods_vector_insert(c, row, square, 0)); // CHECK-NEXT: ( ( 3, 4 ), ( 3, 4 ) )

    show(ods_vector_reduction(c, ODS_COMBINE_ADD, x)); // CHECK-NEXT: 10
    show(ods_vector_reduction(c, ODS_COMBINE_MUL, x)); // CHECK-NEXT: 24
    show(ods_vector_reduction(c, ODS_COMBINE_MIN, y)); // CHECK-NEXT: 5
    show(ods_vector_reduction(c, ODS_COMBINE_MAX, y)); // CHECK-NEXT: 8
    OdsValue *high = lanes("ui8", 2, 127), *low = lanes("i8", 2, -1), *bits = lanes("i8", 2, 5);
    show(ods_vector_reduction(c, ODS_COMBINE_MIN, high)); // CHECK-NEXT: 127
    show(ods_vector_reduction(c, ODS_COMBINE_MAX, high)); // CHECK-NEXT: 128
    show(ods_vector_reduction(c, ODS_COMBINE_MIN, low));  // CHECK-NEXT: -1
    show(ods_vector_reduction(c, ODS_COMBINE_MAX, low));  // CHECK-NEXT: 0
    show(ods_vector_reduction(c, ODS_COMBINE_AND, bits)); // CHECK-NEXT: 4
    show(ods_vector_reduction(c, ODS_COMBINE_OR, bits));  // CHECK-NEXT: 7
    show(ods_vector_reduction(c, ODS_COMBINE_XOR, bits)); // CHECK-NEXT: 3
}

static void build(void)
{
    allocations();
    reshapes();
    parts();
    truths();
    vectors();
}
