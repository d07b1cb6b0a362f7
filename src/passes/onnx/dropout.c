/* Dropout. In training it draws the numbers that NumPy's RandomState does, as ONNX's reference
 * implementation does, so one seed gives both the same mask. */
#include "passes/onnx/formulas.h"
#include "passes/onnx/sweep.h"

/* The Mersenne Twister, MT19937 */

enum { STATE_WORDS = 624, MIDDLE_WORD = 397 };

static OdsValue *seeded_state(const OdsOnnxLowering *l, uint32_t seed)
{
    OdsCreate *c = l->c;
    uint32_t words[STATE_WORDS] = {seed};
    for (uint32_t i = 1; i < STATE_WORDS; i++)
        words[i] = 1812433253U * (words[i - 1] ^ words[i - 1] >> 30) + i;
    const OdsType *ui32 = ods_integer_type_with_sign(ods_create_context(c), 32, ODS_UNSIGNED);
    const OdsType *tensor = ods_tensor_type(ODS_INTS(STATE_WORDS), ui32, NULL);
    OdsIndexes dims = ODS_INDEXES(ods_index(c, STATE_WORDS));
    OdsOnnxArray first = {ods_onnx_global(l, ods_dense_attr(tensor, words, sizeof words)), dims};
    OdsOnnxArray state = {ods_onnx_allocate(c, ui32, dims), dims};
    ods_onnx_assign(l, state, first);
    return state.memref;
}

/* x's bits under the mask, after a shift to the left, or to the right if it is negative. */
static OdsValue *bits(OdsCreate *c, OdsValue *x, int shift, uint32_t mask)
{
    x = shift < 0 ? ods_math_shr(c, x, ods_onnx_like(c, x, -shift))
                  : ods_math_shl(c, x, ods_onnx_like(c, x, shift));
    return ods_math_and(c, x, ods_onnx_like(c, x, mask));
}

/* Each word must be drawn once, in order, as drawing it moves the state on. */
static OdsValue *draw_word(OdsCreate *c, OdsValue *state, const OdsIndex *number)
{
    static const struct {
        int shift;
        uint32_t mask;
    } tempering[] = {{-11, ~0U}, {7, 0x9D2C5680}, {15, 0xEFC60000}, {-18, ~0U}};
    const OdsIndex *size = ods_index(c, STATE_WORDS), *here = ods_index_mod(c, number, size);
    const OdsIndex *next = ods_index_mod(c, ods_index_plus(c, number, 1), size);
    const OdsIndex *middle = ods_index_mod(c, ods_index_plus(c, number, MIDDLE_WORD), size);

    OdsValue *x = bits(c, ods_krnl_load(c, state, ODS_CELL(here)), -1, 0x40000000);
    OdsValue *low = ods_krnl_load(c, state, ODS_CELL(next));
    x = ods_math_or(c, x, bits(c, low, -1, 0x3FFFFFFF));
    x = ods_math_xor(c, x, ods_onnx_times(c, bits(c, low, 0, 1), 0x9908B0DF));
    x = ods_math_xor(c, x, ods_krnl_load(c, state, ODS_CELL(middle)));
    ods_krnl_store(c, x, state, ODS_CELL(here));
    for (size_t i = 0; i < ODS_COUNT(tempering); i++)
        x = ods_math_xor(c, x, bits(c, x, tempering[i].shift, tempering[i].mask));
    return x;
}

/* An f64 from 0 up to 1, of 27 bits from one word and 26 from the next. */
static OdsValue *draw_fraction(OdsCreate *c, OdsValue *state, const OdsIndex *number)
{
    const OdsType *f64 = ods_float_type(ods_create_context(c), ODS_F64);
    const OdsIndex *first = ods_index_times(c, number, 2);
    OdsValue *high = bits(c, draw_word(c, state, first), -5, ~0U);
    OdsValue *low = bits(c, draw_word(c, state, ods_index_plus(c, first, 1)), -6, ~0U);
    high = ods_onnx_times(c, ods_math_cast(c, f64, high), 0x1p-27);
    return ods_math_add(c, high, ods_onnx_times(c, ods_math_cast(c, f64, low), 0x1p-53));
}

/* The operator */

enum { DATA, RATIO, TRAINING_MODE };
enum { OUTPUT, MASK };

/* NULL if it is left out. */
static const OdsIndex *read_setting(const OdsOnnxLowering *l, size_t index)
{
    OdsValue *memref = ods_onnx_scalar_operand(l, index).memref;
    if (ods_type_rank(ods_value_type(memref)) > 1)
        memref = ods_memref_reshape_to(l->c, memref, (OdsIndexes){0});
    return memref ? ods_index_of_element(l->c, memref, 0) : NULL;
}

/* The share of the elements to drop, as an f64. */
static OdsValue *find_ratio(const OdsOnnxLowering *l, const OdsIndex *is_training)
{
    OdsCreate *c = l->c;
    const OdsType *f64 = ods_float_type(ods_create_context(c), ODS_F64);
    const OdsIndex *zero = ods_index_float(c, f64, 0), *given = read_setting(l, RATIO);
    given = given ? ods_index_of_value(c, ods_math_cast(c, f64, ods_index_value(c, given)))
                  : ods_index_float(c, f64, 0.5);
    const OdsIndex *ratio = ods_index_select(c, is_training, given, zero);
    ods_onnx_require(l,
                     ods_index_and(c, ods_index_ge(c, ratio, zero),
                                   ods_index_lt(c, ratio, ods_index_float(c, f64, 1))),
                     "the ratio must be at least 0, and less than 1");
    return ods_index_value(c, ratio);
}

static void draw_mask(const OdsOnnxLowering *l, OdsOnnxArray mask, OdsValue *ratio)
{
    OdsCreate *c = l->c;
    const OdsAttr *seed = ods_onnx_dropout_get_seed(ods_onnx_dropout_cast(l->op));
    OdsValue *state = seeded_state(l, (uint32_t)ods_integer_value(seed));
    const OdsIndex *count = ods_index_product(c, mask.dims);
    OdsValue *flat = ods_memref_reshape_to(c, mask.memref, ODS_INDEXES(count));
    const OdsIndex *i = ods_krnl_loop(c, ods_up_to(c, count));
    ods_krnl_store(c, ods_math_ge(c, draw_fraction(c, state, i), ratio), flat, ODS_CELL(i));
    ods_end(c);
}

static void drop(const OdsOnnxLowering *l, OdsOnnxArray mask, OdsValue *ratio)
{
    OdsCreate *c = l->c;
    OdsOnnxArray x = ods_onnx_operand(l, DATA), y = ods_onnx_result(l, OUTPUT);
    const OdsType *type = ods_onnx_working_type(c, ods_onnx_element_of(x.memref));
    OdsValue *kept = ods_math_cast(c, type, ods_math_sub(c, ods_onnx_like(c, ratio, 1), ratio));
    draw_mask(l, mask, ratio);
    for (OdsOnnxSweep s = ods_onnx_map(l, y, ODS_ARRAYS(x, mask)); ods_onnx_next(&s);) {
        OdsValue *scaled = ods_math_div(c, s.x[0], kept);
        s.y = ods_math_select(c, s.x[1], scaled, ods_onnx_like(c, scaled, 0));
    }
}

static void lower_dropout(const OdsOnnxLowering *l)
{
    OdsCreate *c = l->c;
    const OdsType *i1 = ods_integer_type(ods_create_context(c), 1);
    const OdsIndex *is_training = read_setting(l, TRAINING_MODE);
    OdsIndexes dims = ods_onnx_result_dims(l, OUTPUT);
    ods_onnx_require_shape(l, ods_onnx_operand(l, DATA).dims, dims);
    if (is_training && !ods_index_is(is_training, false)) {
        OdsOnnxArray mask = {ods_onnx_allocate(c, i1, dims), dims};
        drop(l, mask, find_ratio(l, is_training));
        l->results[MASK] = mask.memref;
        return;
    }
    l->results[OUTPUT] = l->operands.data[DATA];
    if (ods_onnx_has_result(l, MASK))
        ods_onnx_fill(c, ods_onnx_allocate_result(l, MASK), ods_math_integer(c, i1, true));
}

const OdsOnnxRule ods_onnx_dropout_rules[] = {
    {.info = &ods_onnx_dropout_info, .lower = lower_dropout},
    {0},
};
