/* Operators that move elements without looking at them. */
#include "passes/onnx/sweep.h"

/* Strided copies */

/* The elements of a dense memref that lie at offset + the sum of index * stride over the axes. */
typedef struct {
    OdsValue *flat;
    const OdsIndex *offset;
    const OdsIndex **strides;
} Lattice;

static Lattice lattice_of(OdsCreate *c, OdsOnnxArray array)
{
    const OdsIndex **strides = ods_create_array(c, array.dims.count + 1, sizeof(OdsIndex *));
    const OdsIndex *count = ods_index(c, 1);
    for (size_t axis = array.dims.count; axis--;) {
        strides[axis] = count;
        count = ods_index_mul(c, count, array.dims.data[axis]);
    }
    return (Lattice){ods_memref_reshape_to(c, array.memref, ODS_INDEXES(count)), ods_index(c, 0),
                     strides};
}

static void advance(OdsCreate *c, Lattice *lattice, size_t axis, const OdsIndex *steps)
{
    lattice->offset =
        ods_index_add(c, lattice->offset, ods_index_mul(c, steps, lattice->strides[axis]));
}

/* Takes the last axes along which both lattices have no gaps out of *dims, as one row. */
static const OdsIndex *take_row(OdsCreate *c, OdsIndexes *dims, Lattice to, Lattice from)
{
    const OdsIndex *length = ods_index(c, 1);
    for (; dims->count; dims->count--) {
        size_t last = dims->count - 1;
        if (!ods_index_is(dims->data[last], 1) && !(ods_index_is_same(to.strides[last], length) &&
                                                    ods_index_is_same(from.strides[last], length)))
            break;
        length = ods_index_mul(c, length, dims->data[last]);
    }
    return length;
}

static void copy_row(OdsCreate *c, OdsRange row, Lattice to, Lattice from)
{
    const OdsType *element = ods_onnx_element_of(to.flat);
    int64_t lanes = ods_type_is_integer(element, 1) ? 1 : ods_vector_lanes(c, element);
    for (OdsSimd simd = ods_krnl_simd(c, row, lanes); ods_simd_next(&simd);) {
        OdsCell source = ODS_CELL(ods_index_add(c, from.offset, simd.index));
        OdsValue *x = ods_simd_load(&simd, from.flat, source);
        ods_simd_store(&simd, x, to.flat, ODS_CELL(ods_index_add(c, to.offset, simd.index)));
    }
}

static void build_copy(OdsCreate *c, OdsIndexes dims, Lattice to, Lattice from, bool is_parallel)
{
    OdsRange row = ods_up_to(c, take_row(c, &dims, to, from));
    /* A row of one element is too little for a step of a parallel loop. */
    size_t num_shared = dims.count - (dims.count > 1 && ods_index_is(row.upper, 1));
    row.is_parallel = is_parallel && !dims.count;
    OdsIndexes at = ods_onnx_loops(c, dims, is_parallel ? num_shared : 0);
    for (size_t axis = 0; axis < at.count; axis++) {
        advance(c, &to, axis, at.data[axis]);
        advance(c, &from, axis, at.data[axis]);
    }
    copy_row(c, row, to, from);
    ods_end(c);
}

static void copy(const OdsOnnxLowering *l, OdsIndexes dims, Lattice to, Lattice from)
{
    build_copy(l->c, dims, to, from, ods_onnx_wants_threads(l, ods_index_product(l->c, dims)));
}

static OdsIndexes with_size(OdsCreate *c, OdsIndexes dims, size_t axis, const OdsIndex *size)
{
    OdsIndexes front = ods_indexes_join(c, ods_indexes_between(dims, 0, axis), ODS_INDEXES(size));
    return ods_indexes_join(c, front, ods_indexes_between(dims, axis + 1, dims.count));
}

/* Concat and Split */

/* Copies the pieces into the whole, or out of it. They follow each other along the op's axis. */
static void copy_pieces(const OdsOnnxLowering *l, OdsOnnxArray whole, OdsOnnxArrays pieces,
                        bool is_into_whole)
{
    OdsCreate *c = l->c;
    size_t axis = (size_t)l->shapes->axis;
    const OdsIndex *total = ods_index(c, 0);
    ODS_EACH(piece, pieces) {
        const OdsIndex *length = piece->dims.data[axis];
        ods_onnx_require_shape(l, piece->dims, with_size(c, whole.dims, axis, length));
        total = ods_index_add(c, total, length);
    }
    ods_onnx_require_same(l, total, whole.dims.data[axis], "the pieces do not add up to the whole");

    Lattice place = lattice_of(c, whole);
    ODS_EACH(piece, pieces) {
        OdsIndexes dims = with_size(c, whole.dims, axis, piece->dims.data[axis]);
        Lattice own = lattice_of(c, (OdsOnnxArray){piece->memref, dims});
        copy(l, dims, is_into_whole ? place : own, is_into_whole ? own : place);
        advance(c, &place, axis, dims.data[axis]);
    }
}

static void lower_concat(const OdsOnnxLowering *l)
{
    copy_pieces(l, ods_onnx_result(l, 0), ods_onnx_operands(l), true);
}

static void lower_split(const OdsOnnxLowering *l)
{
    size_t count = l->shapes->results.count;
    OdsOnnxArray *pieces = ods_create_array(l->c, count, sizeof *pieces);
    for (size_t i = 0; i < count; i++)
        pieces[i] = ods_onnx_result(l, i);
    copy_pieces(l, ods_onnx_operand(l, 0), (OdsOnnxArrays){pieces, count}, false);
}

/* Slice and Transpose */

/* A step beyond the axis is never taken, but could overflow a stride. */
static const OdsIndex *bounded_step(const OdsOnnxLowering *l, size_t axis, const OdsIndex *size)
{
    OdsCreate *c = l->c;
    const OdsIndex *most = ods_index_max(c, size, ods_index(c, 1));
    return ods_index_clamp(c, l->shapes->steps.data[axis], ods_index_times(c, most, -1), most);
}

static void lower_slice(const OdsOnnxLowering *l)
{
    enum { AXES = 3 };
    OdsCreate *c = l->c;
    OdsOnnxArray operand = ods_onnx_operand(l, 0);
    ods_onnx_require_axes(l, AXES, operand.dims.count);
    ODS_EACH(step, l->shapes->steps)
        ods_onnx_require(l, ods_index_ne(c, *step, ods_index(c, 0)), "a step is 0");

    OdsOnnxArray result = ods_onnx_result(l, 0);
    Lattice from = lattice_of(c, operand);
    for (size_t axis = 0; axis < result.dims.count; axis++) {
        const OdsIndex *size = operand.dims.data[axis];
        advance(c, &from, axis, l->shapes->starts.data[axis]);
        from.strides[axis] = ods_index_mul(c, from.strides[axis], bounded_step(l, axis, size));
    }
    copy(l, result.dims, lattice_of(c, result), from);
}

/* When the last axis moves, each element of a row of the result comes from another cache line. In a
 * strip of so many columns those lines stay in the cache until the next rows have used them up. */
enum { STRIP_WIDTH = 32 };

static void copy_in_strips(const OdsOnnxLowering *l, OdsIndexes dims, Lattice to, Lattice from)
{
    OdsCreate *c = l->c;
    size_t last = dims.count - 1;
    OdsRange strips = {ods_index(c, 0), dims.data[last], STRIP_WIDTH,
                       .is_parallel = ods_onnx_wants_threads(l, ods_index_product(c, dims))};
    const OdsIndex *column = ods_krnl_loop(c, strips);
    const OdsIndex *width =
        ods_index_min(c, ods_index_sub(c, strips.upper, column), ods_index(c, STRIP_WIDTH));
    advance(c, &to, last, column);
    advance(c, &from, last, column);
    build_copy(c, with_size(c, dims, last, width), to, from, false);
    ods_end(c);
}

static void lower_transpose(const OdsOnnxLowering *l)
{
    OdsCreate *c = l->c;
    OdsInts order = l->shapes->permutation;
    OdsOnnxArray operand = ods_onnx_operand(l, 0), result = ods_onnx_result(l, 0);
    Lattice plain = lattice_of(c, operand), from = plain;
    from.strides = ods_create_array(c, order.count, sizeof(OdsIndex *));
    for (size_t axis = 0; axis < order.count; axis++)
        from.strides[axis] = plain.strides[order.data[axis]];
    Lattice to = lattice_of(c, result);
    OdsIndexes outer = result.dims;
    if (ods_index_is(take_row(c, &outer, to, from), 1) && outer.count)
        copy_in_strips(l, outer, to, from);
    else
        copy(l, result.dims, to, from);
}

/* Gather */

static const OdsIndex *load_index(OdsCreate *c, OdsValue *indices, const OdsIndex *at)
{
    return ods_index_of_value(c, ods_krnl_load(c, indices, ODS_CELL(at)));
}

static void require_indices(const OdsOnnxLowering *l, OdsValue *indices, const OdsIndex *length)
{
    OdsCreate *c = l->c;
    const OdsIndex *i = ods_krnl_loop(c, ods_up_to(c, ods_index_of_axis(c, indices, 0)));
    const OdsIndex *index = load_index(c, indices, i);
    ods_onnx_require(l,
                     ods_index_and(c, ods_index_ge(c, index, ods_index_times(c, length, -1)),
                                   ods_index_lt(c, index, length)),
                     "an index is out of range");
    ods_end(c);
}

/* result[outer, i, :] = data[outer, indices[i], :] */
static void lower_gather(const OdsOnnxLowering *l)
{
    OdsCreate *c = l->c;
    OdsOnnxArray data = ods_onnx_operand(l, 0), indices = ods_onnx_operand(l, 1);
    OdsOnnxSlabs slabs = ods_onnx_slabs(c, data.dims, (size_t)l->shapes->axis);
    const OdsIndex *zero = ods_index(c, 0), *count = ods_index_product(c, indices.dims);
    OdsValue *list = ods_memref_reshape_to(c, indices.memref, ODS_INDEXES(count));
    require_indices(l, list, slabs.length);

    OdsOnnxArray result = ods_onnx_result(l, 0);
    OdsIndexes taken = ODS_INDEXES(slabs.outer, count, slabs.inner);
    const OdsIndex *steps = ods_index_product(c, taken);
    Lattice to = lattice_of(c, (OdsOnnxArray){result.memref, taken});
    Lattice from = lattice_of(
        c, (OdsOnnxArray){data.memref, ODS_INDEXES(slabs.outer, slabs.length, slabs.inner)});

    OdsIndexes at = ods_onnx_loops(c, ods_indexes_between(taken, 0, 2),
                                   ods_onnx_wants_threads(l, steps) ? 2 : 0);
    const OdsIndex *index = load_index(c, list, at.data[1]);
    const OdsIndex *wrap = ods_index_select(c, ods_index_lt(c, index, zero), slabs.length, zero);
    advance(c, &to, 0, at.data[0]);
    advance(c, &to, 1, at.data[1]);
    advance(c, &from, 0, at.data[0]);
    advance(c, &from, 1, ods_index_add(c, index, wrap));
    copy_row(c, ods_up_to(c, slabs.inner), to, from);
    ods_end(c);
}

const OdsOnnxRule ods_onnx_copy_rules[] = {
    {.info = &ods_onnx_concat_info, .lower = lower_concat},
    {.info = &ods_onnx_gather_info, .lower = lower_gather},
    {.info = &ods_onnx_slice_info, .lower = lower_slice},
    {.info = &ods_onnx_split_info, .lower = lower_split},
    {.info = &ods_onnx_transpose_info, .lower = lower_transpose},
    {0},
};
