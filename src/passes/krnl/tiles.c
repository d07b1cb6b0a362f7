/* The krnl ops that sweep a whole buffer: memset, and the copies of tiles. */
#include "dialects/krnl/sizes.h"
#include "passes/krnl/lowering.h"

/* One dimension of the buffer. */
typedef struct {
    OdsAffineExprs data_ends;    /* the least is where what is copied ends, ... */
    OdsAffineExprs padding_ends; /* ... and of these, where the padding does */
    bool is_padded;
    size_t whole_dim; /* that goes with it */
} Axis;

typedef struct {
    OdsEmitter *e;
    OdsValue *buffer, *whole, *padding;
    bool is_to_buffer;
    size_t rank;
    Axis axes[ODS_KRNL_MAX_DEPTH];
    OdsExpr at[ODS_KRNL_MAX_DEPTH]; /* in the buffer */
    OdsValues starts;               /* in the whole */
} Sweep;

static bool find_rank(Sweep *s)
{
    s->rank = ods_type_shape(ods_value_type(s->buffer)).count;
    return s->rank <= ODS_KRNL_MAX_DEPTH ||
           ods_op_error(s->e->op, "needs more loops than the limit of %d", ODS_KRNL_MAX_DEPTH);
}

static OdsAffineForOp begin_axis(Sweep *s, size_t dim, OdsAffineExprs from, OdsAffineExprs to)
{
    OdsAffineForOp loop = ods_emit_for(s->e, from, to, 1, (OdsValues){0});
    s->at[dim] = ods_expr_of(s->e, ods_affine_for_index(loop));
    return loop;
}

/* Pads the dimensions from `dim` on: that one from the greatest of `from`, and the rest wholly. */
static void pad(Sweep *s, size_t dim, OdsAffineExprs from)
{
    if (dim == s->rank) {
        ods_emit_store(s->e, s->padding, s->buffer, s->at);
        return;
    }
    OdsAffineForOp loop = begin_axis(s, dim, from, s->axes[dim].padding_ends);
    pad(s, dim + 1, ODS_EXPRS(ods_expr_number(s->e, 0)));
    ods_affine_for_end(s->e->b, loop, (OdsValues){0});
}

static void copy_element(Sweep *s)
{
    OdsEmitter *e = s->e;
    OdsExpr *there = ods_emit_exprs_of(e, s->starts);
    for (size_t dim = 0; dim < s->rank; dim++)
        there[s->axes[dim].whole_dim] = ods_expr_sum(there[s->axes[dim].whole_dim], s->at[dim]);
    const OdsType *element = ods_type_element(ods_value_type(s->buffer));
    if (s->is_to_buffer)
        ods_emit_store(e, ods_emit_load(e, element, s->whole, there), s->buffer, s->at);
    else
        ods_emit_store(e, ods_emit_load(e, element, s->buffer, s->at), s->whole, there);
}

static void copy(Sweep *s, size_t dim)
{
    if (dim == s->rank) {
        copy_element(s);
        return;
    }
    const Axis *axis = &s->axes[dim];
    OdsExpr zero = ods_expr_number(s->e, 0);
    OdsAffineForOp loop = begin_axis(s, dim, ODS_EXPRS(zero), axis->data_ends);
    copy(s, dim + 1);
    ods_affine_for_end(s->e->b, loop, (OdsValues){0});
    if (axis->is_padded)
        pad(s, dim, ODS_EXPRS(ods_emit_least(s->e, axis->data_ends), zero));
}

static OdsAffineExprs keep(OdsEmitter *e, OdsAffineExprs exprs)
{
    exprs.data = ods_arena_copy(&e->c.arena, exprs.data, exprs.count * sizeof *exprs.data);
    return exprs;
}

static OdsExpr round_up(const OdsEmitter *e, OdsExpr size, int64_t unit)
{
    return ods_affine_with(e->c.ctx, ODS_AFFINE_MUL,
                           ods_affine_with(e->c.ctx, ODS_AFFINE_CEIL_DIV, size, unit), unit);
}

static Axis measure_axis(const OdsKrnlLowering *l, Sweep *s, size_t dim, size_t whole_dim)
{
    OdsEmitter *e = s->e;
    OdsInts tile = ods_krnl_sizes(e->op, "tileSize"), units = ods_krnl_sizes(e->op, "padToNext");
    int64_t room = ods_type_dim(ods_value_type(s->buffer), (int64_t)dim);
    int64_t length = tile.count ? tile.data[dim] : room;
    int64_t unit = s->is_to_buffer && units.count ? units.data[dim] : 1;
    OdsValue *start = s->starts.data[whole_dim];
    OdsExpr size = ods_emit_size(e, s->whole, whole_dim), full = ods_expr_number(e, length);
    OdsExpr left = ods_expr_difference(e, size, ods_expr_of(e, start));

    Axis axis = {.data_ends = keep(e, ODS_EXPRS(full, left)), .whole_dim = whole_dim};
    axis.padding_ends = axis.data_ends;
    /* Where whole tiles fill the dimension, the tile is full unless it lies past the end. */
    bool is_exact =
        ods_affine_kind(size) == ODS_AFFINE_CONSTANT && length &&
        ods_common_divisor(ods_affine_value(size), ods_krnl_divisor(l, start)) % length == 0;
    axis.is_padded = unit > 1 && (!is_exact || length % unit);
    if (axis.is_padded)
        axis.padding_ends =
            keep(e, ODS_EXPRS(ods_emit_least(
                                  e, ODS_EXPRS(round_up(e, full, unit), ods_expr_number(e, room))),
                              round_up(e, left, unit)));
    return axis;
}

static bool lower_copy(const OdsKrnlLowering *l, Sweep *s, bool is_transposed)
{
    s->buffer = ods_op_operand(s->e->op, 0);
    s->whole = ods_op_operand(s->e->op, 1);
    if (!find_rank(s))
        return false;
    for (size_t dim = 0; dim < s->rank; dim++) {
        size_t from_end = s->rank - 1 - dim;
        if (is_transposed && from_end < 2)
            from_end = 1 - from_end;
        s->axes[dim] = measure_axis(l, s, dim, s->starts.count - 1 - from_end);
    }
    copy(s, 0);
    return true;
}

bool ods_lower_krnl_copy_to_tile(OdsKrnlLowering *l, OdsEmitter *e)
{
    OdsKrnlCopyToBufferOp op = {e->op};
    Sweep s = {.e = e,
               .is_to_buffer = true,
               .padding = ods_krnl_copy_to_tile_buffer_get_pad_value(op),
               .starts = ods_krnl_copy_to_tile_buffer_get_starts(op)};
    return lower_copy(l, &s, ods_krnl_copy_to_tile_buffer_get_transpose(op));
}

bool ods_lower_krnl_copy_from_tile(OdsKrnlLowering *l, OdsEmitter *e)
{
    OdsKrnlCopyFromBufferOp op = {e->op};
    Sweep s = {.e = e, .starts = ods_krnl_copy_from_tile_buffer_get_starts(op)};
    return lower_copy(l, &s, false);
}

bool ods_lower_krnl_memset(OdsKrnlLowering *l, OdsEmitter *e)
{
    (void)l;
    OdsKrnlMemsetOp op = {e->op};
    Sweep s = {
        .e = e, .buffer = ods_krnl_memset_get_dest(op), .padding = ods_krnl_memset_get_value(op)};
    if (!find_rank(&s))
        return false;
    for (size_t dim = 0; dim < s.rank; dim++)
        s.axes[dim].padding_ends = keep(e, ODS_EXPRS(ods_emit_size(e, s.buffer, dim)));
    pad(&s, 0, ODS_EXPRS(ods_expr_number(e, 0)));
    return true;
}
