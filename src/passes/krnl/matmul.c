/* krnl.matmul. Its tile is cut into blocks of a few rows by one vector. A block of C stays in
 * registers while k runs. At a ragged edge, rows are taken one by one and lanes are masked. */
#include "dialects/krnl/sizes.h"
#include "dialects/memref/layouts.h"
#include "ods/dialects/arith-dialect.h"
#include "ods/dialects/vector-dialect.h"
#include "passes/krnl/lowering.h"

enum { ROWS, COLUMNS, DEPTH, NUM_AXES }; /* i, j and k */

/* A tile is one block if the largest register files can hold it. Otherwise it is cut into blocks
 * that fit the common ones. */
enum { MOST_ROWS = 32, MOST_LANES = 64, MOST_ELEMENTS = 512, USUAL_ROWS = 4, USUAL_LANES = 16 };

static const size_t axes_of[ODS_KRNL_NUM_MATRICES][2] = {
    {ROWS, DEPTH}, {DEPTH, COLUMNS}, {ROWS, COLUMNS}};

typedef struct {
    int64_t length; /* of the tile; ODS_DYNAMIC if only the bound ends it */
    int64_t step;   /* from block to block */
    OdsExpr start, ends[2];
    size_t num_ends;
    bool is_ragged; /* whether the last block may be short */
    OdsExpr at;     /* where the innermost loop over it is */
} Axis;

typedef struct {
    OdsEmitter *e;
    OdsKrnlMatMulOp op;
    Axis axes[NUM_AXES];
    const OdsType *element, *row; /* of a block: a vector, or an element */
    OdsValue *mask;               /* of the lanes that exist; NULL if all do */
} Kernel;

/* Accesses */

/* The subscripts of the current element of a matrix, or of one that is some rows down. */
static OdsExpr *place_in(Kernel *k, size_t which, int64_t rows_down)
{
    OdsValues origin = ods_krnl_matrix(k->op, which).origin;
    OdsExpr *place = ods_emit_exprs_of(k->e, origin), *last_two = place + origin.count - 2;
    for (size_t i = 0; i < 2; i++)
        last_two[i] = ods_expr_difference(k->e, k->axes[axes_of[which][i]].at, last_two[i]);
    last_two[0] = ods_expr_plus(k->e, last_two[0], rows_down);
    return place;
}

static OdsValues values_of(Kernel *k, const OdsValue *memref, const OdsExpr *place)
{
    size_t rank = ods_type_shape(ods_value_type(memref)).count;
    OdsValue **values = ODS_NEW_ARRAY(&k->e->c.arena, OdsValue *, rank);
    for (size_t i = 0; i < rank; i++)
        values[i] = ods_emit_value(k->e, place[i]);
    return (OdsValues){values, rank};
}

static bool is_float(const Kernel *k)
{
    return ods_type_is(k->element, ODS_TYPE_FLOAT);
}

static OdsValue *load_row(Kernel *k, size_t which, int64_t rows_down)
{
    OdsValue *memref = ods_krnl_matrix(k->op, which).memref;
    const OdsExpr *place = place_in(k, which, rows_down);
    if (!k->mask)
        return ods_emit_load(k->e, k->row, memref, place);
    const OdsAttr *zero =
        is_float(k) ? ods_float_attr(k->element, 0) : ods_integer_attr(k->element, 0);
    OdsValue *zeros =
        ods_arith_constant_build(k->e->b, ods_dense_attr_of(k->row, (OdsAttrs){&zero, 1}));
    return ods_vector_maskedload_build(k->e->b, memref, values_of(k, memref, place), k->mask,
                                       zeros);
}

static void store_row(Kernel *k, OdsValue *row, int64_t rows_down)
{
    OdsValue *memref = ods_krnl_matmul_get_c(k->op);
    const OdsExpr *place = place_in(k, ODS_KRNL_C, rows_down);
    if (k->mask)
        ods_vector_maskedstore_build(k->e->b, memref, values_of(k, memref, place), k->mask, row);
    else
        ods_emit_store(k->e, row, memref, place);
}

/* Loops */

static OdsAffineExprs ends_of(const Axis *axis)
{
    return (OdsAffineExprs){axis->ends, axis->num_ends};
}

static OdsAffineForOp begin_loop(Kernel *k, Axis *axis, OdsExpr from, int64_t step, OdsValues inits)
{
    OdsAffineForOp loop = ods_emit_for(k->e, ODS_EXPRS(from), ends_of(axis), step, inits);
    axis->at = ods_expr_of(k->e, ods_affine_for_index(loop));
    return loop;
}

static OdsValue *add_product(Kernel *k, OdsValue *sum, OdsValue *factor, OdsValue *row)
{
    OdsBuilder *b = k->e->b;
    bool is_vector = k->row != k->element;
    if (is_vector)
        factor = ods_vector_broadcast_build(b, k->row, factor);
    if (!is_float(k))
        return ods_arith_addi_build(b, sum, ods_arith_muli_build(b, factor, row));
    return is_vector ? ods_vector_fma_build(b, factor, row, sum)
                     : ods_arith_addf_build(b, sum, ods_arith_mulf_build(b, factor, row));
}

static void compute_block(Kernel *k, int64_t num_rows)
{
    OdsValue *sums[MOST_ROWS];
    OdsValues all = {sums, (size_t)num_rows};
    for (int64_t r = 0; r < num_rows; r++)
        sums[r] = load_row(k, ODS_KRNL_C, r);

    OdsAffineForOp loop = begin_loop(k, &k->axes[DEPTH], k->axes[DEPTH].start, 1, all);
    OdsValue *row = load_row(k, ODS_KRNL_B, 0);
    for (int64_t r = 0; r < num_rows; r++) {
        OdsValue *factor = ods_emit_load(k->e, k->element, ods_krnl_matmul_get_a(k->op),
                                         place_in(k, ODS_KRNL_A, r));
        sums[r] = add_product(k, ods_affine_for_iter_arg(loop, (size_t)r), factor, row);
    }
    ods_affine_for_end(k->e->b, loop, all);

    for (int64_t r = 0; r < num_rows; r++)
        store_row(k, ods_op_result(loop.base, (size_t)r), r);
}

typedef void Part(Kernel *k);

/* Steps along an axis, with `whole` for a full step and `rest` for a short one. */
static void sweep(Kernel *k, Axis *axis, Part *whole, Part *rest)
{
    OdsBuilder *b = k->e->b;
    OdsAffineForOp loop = begin_loop(k, axis, axis->start, axis->step, (OdsValues){0});
    if (axis->is_ragged) {
        OdsAffineIfOp is_whole = ods_emit_if_within(k->e, ods_expr_plus(k->e, axis->at, axis->step),
                                                    ends_of(axis), (OdsTypes){0});
        whole(k);
        ods_affine_if_else(b, is_whole, (OdsValues){0});
        rest(k);
        ods_affine_if_end(b, is_whole, (OdsValues){0});
    } else {
        whole(k);
    }
    ods_affine_for_end(b, loop, (OdsValues){0});
}

static void compute_rows_together(Kernel *k)
{
    compute_block(k, k->axes[ROWS].step);
}

static void compute_rows_singly(Kernel *k)
{
    OdsAffineForOp loop = begin_loop(k, &k->axes[ROWS], k->axes[ROWS].at, 1, (OdsValues){0});
    compute_block(k, 1);
    ods_affine_for_end(k->e->b, loop, (OdsValues){0});
}

static void compute_columns(Kernel *k)
{
    sweep(k, &k->axes[ROWS], compute_rows_together, compute_rows_singly);
}

static void compute_last_columns(Kernel *k)
{
    OdsEmitter *e = k->e;
    const Axis *j = &k->axes[COLUMNS];
    OdsValue *count =
        ods_emit_value(e, ods_expr_difference(e, ods_emit_least(e, ends_of(j)), j->at));
    k->mask = ods_vector_create_mask_build(
        e->b, ods_type_with_element(k->row, ods_integer_type(e->c.ctx, 1)), ODS_VALUES(count));
    compute_columns(k);
    k->mask = NULL;
}

/* Sizes */

static int64_t tile_length(OdsKrnlMatMulOp op, size_t axis)
{
    OdsInts given = ods_krnl_sizes(op.base, "computeTileSize");
    if (given.count)
        return given.data[axis];
    int64_t least = ODS_DYNAMIC;
    for (size_t which = 0; which < ODS_KRNL_NUM_MATRICES; which++) {
        OdsKrnlMatrix matrix = ods_krnl_matrix(op, which);
        OdsInts sizes = ods_krnl_sizes(op.base, matrix.size_name);
        if (!sizes.count)
            sizes = ods_type_shape(ods_value_type(matrix.memref));
        for (size_t i = 0; i < 2; i++) {
            int64_t size = sizes.data[sizes.count - 2 + i];
            if (axes_of[which][i] == axis && size >= 0 && (least == ODS_DYNAMIC || size < least))
                least = size;
        }
    }
    return least;
}

static bool can_use_vectors(const Kernel *k)
{
    return ods_rows_lie_as_vectors(ods_value_type(ods_krnl_matmul_get_b(k->op))) &&
           ods_rows_lie_as_vectors(ods_value_type(ods_krnl_matmul_get_c(k->op)));
}

static int64_t step_within(int64_t length, int64_t most, int64_t usual)
{
    return length > 0 && length <= most ? length : usual;
}

static void choose_block(Kernel *k)
{
    Axis *i = &k->axes[ROWS], *j = &k->axes[COLUMNS];
    i->step = j->step = k->axes[DEPTH].step = 1;
    if (ods_krnl_matmul_get_simdize(k->op) && can_use_vectors(k))
        j->step = step_within(j->length, MOST_LANES, USUAL_LANES);
    if (ods_krnl_matmul_get_unroll(k->op))
        i->step = step_within(i->length, ODS_MIN(MOST_ROWS, MOST_ELEMENTS / j->step), USUAL_ROWS);
    k->row =
        j->step > 1 ? ods_vector_type(ODS_INTS(j->step), k->element, (OdsBools){0}) : k->element;
}

static void measure_axis(const OdsKrnlLowering *l, Kernel *k, size_t which)
{
    /* The last operands are the three starts, and then the three bounds. */
    OdsValues all = ods_op_operands(k->op.base);
    OdsValue *const *bounds = all.data + all.count - NUM_AXES, *const *starts = bounds - NUM_AXES;
    Axis *axis = &k->axes[which];
    axis->start = ods_expr_of(k->e, starts[which]);
    int64_t divisor = 0; /* of the distance to each end */
    if (axis->length != ODS_DYNAMIC) {
        axis->ends[axis->num_ends++] = ods_expr_plus(k->e, axis->start, axis->length);
        divisor = axis->length;
    }
    if (!axis->num_ends || which == DEPTH || !ods_krnl_matmul_get_overcompute(k->op)) {
        axis->ends[axis->num_ends++] = ods_expr_of(k->e, bounds[which]);
        divisor = ods_common_divisor(divisor, ods_krnl_divisor(l, starts[which]));
        divisor = ods_common_divisor(divisor, ods_krnl_divisor(l, bounds[which]));
    }
    axis->is_ragged = divisor % axis->step;
}

bool ods_lower_krnl_matmul(OdsKrnlLowering *l, OdsEmitter *e)
{
    Kernel k = {.e = e, .op = {e->op}, .element = ods_type_element(ods_op_operand_type(e->op, 0))};
    for (size_t axis = 0; axis < NUM_AXES; axis++)
        k.axes[axis].length = tile_length(k.op, axis);
    choose_block(&k);
    for (size_t axis = 0; axis < NUM_AXES; axis++)
        measure_axis(l, &k, axis);
    sweep(&k, &k.axes[COLUMNS], compute_columns, compute_last_columns);
    return true;
}
