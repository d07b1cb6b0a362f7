/* MatMul, Gemm and QLinearMatMul. */
#include "passes/onnx/product.h"

/* A memref seen as a batch of matrices that broadcasts to the product's batches. */
typedef struct {
    OdsValue *memref; /* NULL if the operator has none */
    bool is_transposed;
} Matrix;

typedef struct {
    Matrix values;
    Matrix scale, zero_point;
} Operand;

typedef struct {
    Operand left, right, result;
    Matrix addend;
    double alpha, beta;
} Operands;

typedef enum { AS_ROW, AS_COLUMN } Direction;

/* Gives a scalar or a vector the two axes of a matrix. */
static Matrix as_matrix(OdsCreate *c, OdsValue *memref, Direction direction)
{
    OdsIndexes dims = ods_index_of_shape(c, memref);
    if (dims.count >= 2)
        return (Matrix){.memref = memref};
    const OdsIndex *length = ods_index_product(c, dims), *one = ods_index(c, 1);
    dims = direction == AS_ROW ? ODS_INDEXES(one, length) : ODS_INDEXES(length, one);
    return (Matrix){.memref = ods_memref_reshape_to(c, memref, dims)};
}

static OdsCell cell_of(const OdsOnnxPanel *panel, Matrix matrix, const OdsIndex *row,
                       const OdsIndex *column)
{
    OdsCreate *c = panel->c;
    OdsIndexes dims = ods_index_of_shape(c, matrix.memref);
    OdsIndexes batch = ods_onnx_broadcast_position(c, ods_indexes_between(dims, 0, dims.count - 2),
                                                   panel->product->batches, panel->batch);
    OdsIndexes at = matrix.is_transposed ? ODS_INDEXES(column, row) : ODS_INDEXES(row, column);
    return ods_cell(ods_indexes_join(c, batch, at));
}

/* The same for an addend, a scale or a zero point, whose last two axes may be of size 1 too. */
static OdsCell broadcast_cell(const OdsOnnxPanel *panel, Matrix matrix, const OdsIndex *row,
                              const OdsIndex *column)
{
    OdsCreate *c = panel->c;
    const OdsOnnxProduct *p = panel->product;
    return ods_cell(ods_onnx_broadcast_position(
        c, ods_index_of_shape(c, matrix.memref),
        ods_indexes_join(c, p->batches, ODS_INDEXES(p->rows, p->columns)),
        ods_indexes_join(c, panel->batch, ODS_INDEXES(row, column))));
}

static OdsValue *load_parameter(const OdsOnnxPanel *panel, const OdsType *type, Matrix matrix,
                                const OdsIndex *row, const OdsIndex *column)
{
    OdsCell cell = broadcast_cell(panel, matrix, row, column);
    return ods_math_cast(panel->c, type, ods_krnl_load(panel->c, matrix.memref, cell));
}

/* What an element of an operand counts for in the sums. */
static OdsValue *to_factor(const OdsOnnxPanel *panel, const Operand *operand, OdsValue *element,
                           const OdsIndex *row, const OdsIndex *column)
{
    const OdsType *type = panel->product->element;
    OdsValue *factor = ods_math_cast(panel->c, type, element);
    if (!operand->zero_point.memref)
        return factor;
    return ods_math_sub(panel->c, factor,
                        load_parameter(panel, type, operand->zero_point, row, column));
}

static OdsValue *load_left(const OdsOnnxPanel *panel, const OdsIndex *row, const OdsIndex *k)
{
    const Operand *left = &((const Operands *)panel->product->data)->left;
    OdsValue *element =
        ods_krnl_load(panel->c, left->values.memref, cell_of(panel, left->values, row, k));
    return to_factor(panel, left, element, row, ods_index(panel->c, 0));
}

static void pack_right(const OdsOnnxPanel *panel)
{
    OdsCreate *c = panel->c;
    const OdsOnnxProduct *p = panel->product;
    const Operand *right = &((const Operands *)p->data)->right;
    bool goes_by_rows = !right->values.is_transposed && !right->zero_point.memref;
    const OdsIndex *k = ods_krnl_loop(c, ods_up_to(c, p->depth));
    OdsSimd simd = ods_krnl_simd(c, ods_up_to(c, panel->width),
                                 goes_by_rows ? ods_vector_lanes(c, p->element) : 1);
    while (ods_simd_next(&simd)) {
        const OdsIndex *column = ods_index_add(c, panel->first, simd.index);
        OdsValue *elements =
            ods_simd_load(&simd, right->values.memref, cell_of(panel, right->values, k, column));
        ods_simd_store(&simd, to_factor(panel, right, elements, ods_index(c, 0), column),
                       panel->buffer, ODS_CELL(k, simd.index));
    }
    ods_end(c);
}

static OdsValue *scale(OdsCreate *c, OdsValue *x, double factor)
{
    if (factor == 1)
        return x;
    const OdsType *type = ods_type_element_or_self(ods_value_type(x));
    const OdsType *real =
        ods_type_is(type, ODS_TYPE_FLOAT) ? type : ods_float_type(ods_create_context(c), ODS_F64);
    return ods_math_cast(
        c, type, ods_math_mul(c, ods_math_cast(c, real, x), ods_math_constant(c, real, factor)));
}

static OdsValue *requantize(const OdsOnnxPanel *panel, const OdsIndex *row, const OdsIndex *column,
                            OdsValue *sum)
{
    OdsCreate *c = panel->c;
    const Operands *o = panel->product->data;
    const OdsType *f32 = ods_float_type(ods_create_context(c), ODS_F32);
    OdsValue *factor =
        ods_math_div(c,
                     ods_math_mul(c, load_parameter(panel, f32, o->left.scale, row, column),
                                  load_parameter(panel, f32, o->right.scale, row, column)),
                     load_parameter(panel, f32, o->result.scale, row, column));
    OdsValue *steps = ods_math_round_even(c, ods_math_mul(c, ods_math_cast(c, f32, sum), factor));
    steps = ods_math_add(c, steps, load_parameter(panel, f32, o->result.zero_point, row, column));
    const OdsType *stored = ods_onnx_element_of(o->result.values.memref);
    return ods_math_clip(c, steps, ods_math_cast(c, f32, ods_math_lowest(c, stored)),
                         ods_math_cast(c, f32, ods_math_highest(c, stored)));
}

static void store(const OdsOnnxPanel *panel, OdsSimd *simd, const OdsIndex *row,
                  const OdsIndex *column, OdsValue *sums)
{
    OdsCreate *c = panel->c;
    const Operands *o = panel->product->data;
    OdsValue *values = scale(c, sums, o->alpha);
    if (o->addend.memref) {
        OdsValue *addends =
            ods_simd_load(simd, o->addend.memref, broadcast_cell(panel, o->addend, row, column));
        addends = ods_math_cast(c, panel->product->element, addends);
        values = ods_math_add(c, values, scale(c, addends, o->beta));
    }
    if (o->result.scale.memref)
        values = requantize(panel, row, column, values);
    OdsValue *result = o->result.values.memref;
    ods_simd_store(simd, ods_math_cast(c, ods_onnx_element_of(result), values), result,
                   cell_of(panel, o->result.values, row, column));
}

/* The last axes of `wanted` are matched with those of the matrix, but for its `num_unchecked`. */
static void check_broadcast(const OdsOnnxLowering *l, Matrix matrix, size_t num_unchecked,
                            OdsIndexes wanted)
{
    OdsIndexes dims = matrix.memref ? ods_index_of_shape(l->c, matrix.memref) : (OdsIndexes){0};
    for (size_t back = num_unchecked + 1; back <= dims.count; back++)
        ods_onnx_require_broadcast(l, dims.data[dims.count - back],
                                   ODS_AT(wanted, wanted.count - back));
}

static void check_sizes(const OdsOnnxLowering *l, const Operands *o, OdsIndexes result_dims)
{
    Matrix left = o->left.values, right = o->right.values;
    ods_onnx_require_same(l, ods_index_of_axis(l->c, left.memref, left.is_transposed ? -2 : -1),
                          ods_index_of_axis(l->c, right.memref, right.is_transposed ? -1 : -2),
                          "the rows on the left and the columns on the right differ in length");
    const Operand *all[] = {&o->left, &o->right, &o->result};
    for (size_t i = 0; i < ODS_COUNT(all); i++) {
        check_broadcast(l, all[i]->values, 2, result_dims);
        check_broadcast(l, all[i]->scale, 0, result_dims);
        check_broadcast(l, all[i]->zero_point, 0, result_dims);
    }
    check_broadcast(l, o->addend, 0, result_dims);
}

static void multiply(const OdsOnnxLowering *l, const OdsType *element, size_t num_batches,
                     Operands *o)
{
    OdsCreate *c = l->c;
    Matrix left = o->left.values, right = o->right.values;
    OdsOnnxProduct product = {
        .element = element,
        .batches = ods_indexes_between(ods_onnx_result_dims(l, 0), 0, num_batches),
        .rows = ods_index_of_axis(c, left.memref, left.is_transposed ? -1 : -2),
        .columns = ods_index_of_axis(c, right.memref, right.is_transposed ? -2 : -1),
        .depth = l->shapes->depth,
        .load_left = load_left,
        .pack_right = pack_right,
        .store = store,
        .data = o,
    };
    /* An addend's rows of unknown length may turn out to have one element. */
    product.stores_one_by_one =
        o->result.scale.memref ||
        (o->addend.memref && ods_type_dim(ods_value_type(o->addend.memref), 1) == ODS_DYNAMIC);
    OdsIndexes dims =
        ods_indexes_join(c, product.batches, ODS_INDEXES(product.rows, product.columns));
    check_sizes(l, o, dims);
    o->result.values.memref = ods_memref_reshape_to(c, ods_onnx_allocate_result(l, 0), dims);
    ods_onnx_multiply(l, &product);
}

static size_t count_batches(const Operands *o)
{
    int64_t left = ods_type_rank(ods_value_type(o->left.values.memref));
    int64_t right = ods_type_rank(ods_value_type(o->right.values.memref));
    return (size_t)(left > right ? left : right) - 2;
}

static void lower_matmul(const OdsOnnxLowering *l)
{
    OdsValue *const *in = l->operands.data;
    Operands o = {.left.values = as_matrix(l->c, in[0], AS_ROW),
                  .right.values = as_matrix(l->c, in[1], AS_COLUMN),
                  .alpha = 1};
    multiply(l, ods_onnx_working_type(l->c, ods_onnx_element_of(in[0])), count_batches(&o), &o);
}

static void lower_gemm(const OdsOnnxLowering *l)
{
    OdsOnnxGemmOp op = ods_onnx_gemm_cast(l->op);
    OdsValue *const *in = l->operands.data;
    Operands o = {.left.values = {in[0], ods_onnx_gemm_get_trans_a(op) != 0},
                  .right.values = {in[1], ods_onnx_gemm_get_trans_b(op) != 0},
                  .alpha = ods_onnx_gemm_get_alpha(op),
                  .beta = ods_onnx_gemm_get_beta(op)};
    if (!ods_value_is_none(in[2]) && o.beta != 0)
        o.addend = as_matrix(l->c, in[2], AS_ROW);
    multiply(l, ods_onnx_working_type(l->c, ods_onnx_element_of(in[0])), 0, &o);
}

/* A vector of scales or zero points has one for each row; on the right, for each column. */
static void lower_qlinear_matmul(const OdsOnnxLowering *l)
{
    OdsCreate *c = l->c;
    OdsValue *const *in = l->operands.data;
    Operands o = {
        .left = {as_matrix(c, in[0], AS_ROW), as_matrix(c, in[1], AS_COLUMN),
                 as_matrix(c, in[2], AS_COLUMN)},
        .right = {as_matrix(c, in[3], AS_COLUMN), as_matrix(c, in[4], AS_ROW),
                  as_matrix(c, in[5], AS_ROW)},
        .result = {.scale = as_matrix(c, in[6], AS_COLUMN),
                   .zero_point = as_matrix(c, in[7], AS_COLUMN)},
        .alpha = 1,
    };
    multiply(l, ods_integer_type(ods_create_context(c), 32), count_batches(&o), &o);
}

const OdsOnnxRule ods_onnx_matmul_rules[] = {
    {.info = &ods_onnx_gemm_info, .lower = lower_gemm},
    {.info = &ods_onnx_mat_mul_info, .lower = lower_matmul},
    {.info = &ods_onnx_q_linear_mat_mul_info, .lower = lower_qlinear_matmul},
    {0},
};
