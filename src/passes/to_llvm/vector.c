/* Lowers the vector ops that compute on single rows, or index into an array of them. The others are
 * first unrolled into these. */
#include "passes/to_llvm/vector.h"

#include "dialects/common/lists.h"
#include "dialects/vector/checks.h"
#include "passes/to_llvm/twins.h"
#include "passes/vector/unrolling.h"

static const OdsType *new_result_type(OdsRewriter *rw, const OdsOp *op)
{
    return ods_convert_type(rw, ods_op_result_type(op, 0));
}

bool ods_works_on_rows(OdsRewriter *rw, const OdsOp *op)
{
    const OdsValues groups[] = {ods_op_operands(op), ods_op_results(op)};
    for (size_t i = 0; i < ODS_COUNT(groups); i++)
        ODS_EACH(value, groups[i]) {
            const OdsType *type = ods_value_type(*value);
            const char *obstacle = ods_unrolling_obstacle(type);
            if (ods_is_vector(type) && ods_type_rank(type) > 1)
                return ods_no_match(rw, obstacle ? obstacle : "it cannot be split into rows");
        }
    return true;
}

static OdsValue *shuffle(OdsBuilder *b, OdsValue *first, OdsValue *second, OdsInt32s lanes)
{
    const OdsType *type = ods_with_dim(ods_value_type(first), 0, (int64_t)lanes.count);
    return ods_llvm_shufflevector_build(b, type, first, second, lanes);
}

static OdsValue *splat(OdsBuilder *b, const OdsType *row, OdsValue *scalar)
{
    OdsValue *blank = ods_llvm_mlir_poison_build(b, row);
    OdsValue *first = ods_llvm_insertelement_build(b, blank, scalar, ods_llvm_index(b, 0));
    size_t length = (size_t)ods_last_dim(row);
    int32_t *zeros = ods_alloc_zeroed(length, sizeof *zeros);
    OdsValue *all = shuffle(b, first, blank, (OdsInt32s){zeros, length});
    free(zeros);
    return all;
}

/* For the ops whose llvm form has an entry for each lane. */
static bool has_short_row(OdsRewriter *rw, const OdsValue *value)
{
    const char *obstacle = ods_unrolling_obstacle(ods_value_type(value));
    return !obstacle || ods_no_match(rw, obstacle);
}

static bool convert_broadcast(OdsRewriter *rw, OdsOp *op, const OdsAdaptor *inputs)
{
    OdsValue *source = inputs->operands.data[0];
    if (!ods_works_on_rows(rw, op) || !has_short_row(rw, ods_op_result(op, 0)))
        return false;
    if (ods_is_vector(ods_value_type(source)))
        return ods_no_match(rw, "its source is no scalar");
    OdsValue *row = splat(ods_rewriter_builder(rw), new_result_type(rw, op), source);
    return ods_replace_op(rw, op, ODS_VALUES(row));
}

/* LLVM shuffles only rows of one length. */
static OdsValue *lengthen(OdsBuilder *b, OdsValue *row, int64_t length)
{
    int64_t own = ods_last_dim(ods_value_type(row));
    if (own == length)
        return row;
    int32_t *lanes = ods_alloc((size_t)length, sizeof *lanes);
    for (int32_t i = 0; i < length; i++)
        lanes[i] = i < own ? i : ODS_POISON_INDEX;
    row = shuffle(b, row, row, (OdsInt32s){lanes, (size_t)length});
    free(lanes);
    return row;
}

static bool convert_shuffle(OdsRewriter *rw, OdsOp *op, const OdsAdaptor *inputs)
{
    OdsBuilder *b = ods_rewriter_builder(rw);
    OdsValue *first = inputs->operands.data[0], *second = inputs->operands.data[1];
    if (!ods_works_on_rows(rw, op) || !has_short_row(rw, first) || !has_short_row(rw, second))
        return false;
    int64_t split = ods_last_dim(ods_value_type(first));
    int64_t length = ODS_MAX(split, ods_last_dim(ods_value_type(second)));
    OdsInts mask = ods_vector_shuffle_get_mask(ods_vector_shuffle_cast(op));
    int32_t *lanes = ods_alloc(mask.count, sizeof *lanes);
    for (size_t i = 0; i < mask.count; i++)
        lanes[i] = (int32_t)(mask.data[i] < split ? mask.data[i] : mask.data[i] - split + length);
    first = lengthen(b, first, length);
    OdsValue *row = shuffle(b, first, lengthen(b, second, length), (OdsInt32s){lanes, mask.count});
    free(lanes);
    return ods_replace_op(rw, op, ODS_VALUES(row));
}

static bool convert_step(OdsRewriter *rw, OdsOp *op, const OdsAdaptor *inputs)
{
    (void)inputs;
    OdsBuilder *b = ods_rewriter_builder(rw);
    const OdsType *type = new_result_type(rw, op);
    if (ods_vector_is_scalable(type))
        return ods_replace_op(rw, op, ODS_VALUES(ods_llvm_intr_stepvector_build(b, type)));
    if (!has_short_row(rw, ods_op_result(op, 0)))
        return false;
    size_t length = (size_t)ods_last_dim(type);
    int64_t *lanes = ods_alloc(length, sizeof *lanes);
    for (size_t i = 0; i < length; i++)
        lanes[i] = (int64_t)i;
    const OdsAttr *steps = ods_dense_ints_attr(type, (OdsInts){lanes, length});
    free(lanes);
    return ods_replace_op(rw, op, ODS_VALUES(ods_llvm_mlir_constant_build(b, type, steps)));
}

/* extract and insert */

/* A member of the array of rows, and perhaps a lane of that. */
typedef struct {
    OdsInts member;
    bool has_lane;
    int64_t lane;
} Place;

static Place place_in(const OdsValue *vector, OdsInts position)
{
    if ((int64_t)position.count < ods_type_rank(ods_value_type(vector)))
        return (Place){.member = position};
    if (!position.count)
        return (Place){.has_lane = true};
    return (Place){{position.data, position.count - 1}, true, position.data[position.count - 1]};
}

static OdsValue *lane_value(OdsBuilder *b, Place place, OdsValues operands)
{
    return place.lane == ODS_DYNAMIC ? operands.data[operands.count - 1]
                                     : ods_llvm_index(b, place.lane);
}

static bool replace_with_poison(OdsRewriter *rw, OdsOp *op)
{
    OdsValue *poison =
        ods_llvm_mlir_poison_build(ods_rewriter_builder(rw), new_result_type(rw, op));
    return ods_replace_op(rw, op, ODS_VALUES(poison));
}

static bool convert_extract(OdsRewriter *rw, OdsOp *op, const OdsAdaptor *inputs)
{
    OdsBuilder *b = ods_rewriter_builder(rw);
    OdsInts position = ods_vector_extract_get_static_position(ods_vector_extract_cast(op));
    Place place = place_in(ods_op_operand(op, 0), position);
    if (ods_ints_contain(position, ODS_POISON_INDEX))
        return replace_with_poison(rw, op);
    if (ods_ints_contain(place.member, ODS_DYNAMIC))
        return ods_no_match(rw, "its row is not known");
    const OdsType *type = new_result_type(rw, op);
    OdsValue *part = ods_llvm_extract(b, inputs->operands.data[0], place.member);
    if (place.has_lane || ods_value_type(part) != type)
        part = ods_llvm_extractelement_build(b, part, lane_value(b, place, inputs->operands));
    if (ods_value_type(part) != type)
        part = splat(b, type, part);
    return ods_replace_op(rw, op, ODS_VALUES(part));
}

static bool convert_insert(OdsRewriter *rw, OdsOp *op, const OdsAdaptor *inputs)
{
    OdsBuilder *b = ods_rewriter_builder(rw);
    OdsInts position = ods_vector_insert_get_static_position(ods_vector_insert_cast(op));
    Place place = place_in(ods_op_operand(op, 1), position);
    OdsValue *part = inputs->operands.data[0], *dest = inputs->operands.data[1];
    if (ods_ints_contain(position, ODS_POISON_INDEX))
        return replace_with_poison(rw, op);
    if (ods_ints_contain(place.member, ODS_DYNAMIC))
        return ods_no_match(rw, "its row is not known");
    if (ods_op_operand_type(op, 0) !=
        ods_without_first_dims(ods_op_result_type(op, 0), position.count))
        return ods_no_match(rw, "the value does not have the shape of the part that it replaces");
    if (place.has_lane) {
        OdsValue *row = ods_llvm_extract(b, dest, place.member);
        part = ods_llvm_insertelement_build(b, row, part, lane_value(b, place, inputs->operands));
    }
    return ods_replace_op(rw, op, ODS_VALUES(ods_llvm_insert(b, dest, part, place.member)));
}

/* Reductions */

typedef struct {
    const OdsOpInfo *reduce;
    const OdsOpInfo *combine; /* with the accumulator */
} Reducer;

#define REDUCER(reduce, combine)                                                                   \
    {                                                                                              \
        &ods_llvm_intr_vector_reduce_##reduce##_info, &ods_llvm_##combine##_info                   \
    }

static const Reducer reducers[] = {
    [ODS_VECTOR_COMBINING_KIND_ADD] = REDUCER(add, add),
    [ODS_VECTOR_COMBINING_KIND_MUL] = REDUCER(mul, mul),
    [ODS_VECTOR_COMBINING_KIND_AND] = REDUCER(and, and),
    [ODS_VECTOR_COMBINING_KIND_OR] = REDUCER(or, or),
    [ODS_VECTOR_COMBINING_KIND_XOR] = REDUCER(xor, xor),
    [ODS_VECTOR_COMBINING_KIND_MINUI] = REDUCER(umin, intr_umin),
    [ODS_VECTOR_COMBINING_KIND_MINSI] = REDUCER(smin, intr_smin),
    [ODS_VECTOR_COMBINING_KIND_MAXUI] = REDUCER(umax, intr_umax),
    [ODS_VECTOR_COMBINING_KIND_MAXSI] = REDUCER(smax, intr_smax),
    [ODS_VECTOR_COMBINING_KIND_MINNUMF] = REDUCER(fmin, intr_minnum),
    [ODS_VECTOR_COMBINING_KIND_MAXNUMF] = REDUCER(fmax, intr_maxnum),
    [ODS_VECTOR_COMBINING_KIND_MINIMUMF] = REDUCER(fminimum, intr_minimum),
    [ODS_VECTOR_COMBINING_KIND_MAXIMUMF] = REDUCER(fmaximum, intr_maximum),
};

static bool convert_reduction(OdsRewriter *rw, OdsOp *op, const OdsAdaptor *inputs)
{
    if (!ods_has_native_floats(rw, op))
        return false;
    const OdsType *type = new_result_type(rw, op);
    OdsValue *row = inputs->operands.data[0], *acc = ODS_AT(inputs->operands, 1), *result;
    OdsVectorCombiningKind kind = ods_vector_reduction_get_kind(ods_vector_reduction_cast(op));
    bool is_product = kind == ODS_VECTOR_COMBINING_KIND_MUL;
    if (ods_type_is(type, ODS_TYPE_FLOAT) &&
        (is_product || kind == ODS_VECTOR_COMBINING_KIND_ADD)) {
        if (!acc)
            acc = ods_llvm_mlir_constant_build(ods_rewriter_builder(rw), type,
                                               ods_float_attr(type, is_product));
        result = ods_build_twin(rw, op, ODS_VALUES(acc, row), type,
                                is_product ? &ods_llvm_intr_vector_reduce_fmul_info
                                           : &ods_llvm_intr_vector_reduce_fadd_info);
    } else {
        result = ods_build_twin(rw, op, ODS_VALUES(row), type, reducers[kind].reduce);
        if (acc)
            result = ods_build_twin(rw, op, ODS_VALUES(acc, result), type, reducers[kind].combine);
    }
    return ods_replace_op(rw, op, ODS_VALUES(result));
}

/* Ops with a twin, which is the pattern's data */

static bool convert_row_to_twin(OdsRewriter *rw, OdsOp *op, const OdsAdaptor *inputs)
{
    if (!ods_works_on_rows(rw, op))
        return false;
    OdsValue *twin =
        ods_build_twin(rw, op, inputs->operands, new_result_type(rw, op), ods_pattern_data(rw));
    return ods_replace_op(rw, op, ODS_VALUES(twin));
}

static bool convert_scalable_insert(OdsRewriter *rw, OdsOp *op, const OdsAdaptor *inputs)
{
    OdsValue *run = inputs->operands.data[0], *dest = inputs->operands.data[1];
    uint64_t position = ods_vector_scalable_insert_get_pos(ods_vector_scalable_insert_cast(op));
    OdsValue *row =
        ods_llvm_intr_vector_insert_build(ods_rewriter_builder(rw), dest, run, position);
    return ods_replace_op(rw, op, ODS_VALUES(row));
}

static bool convert_deinterleave(OdsRewriter *rw, OdsOp *op, const OdsAdaptor *inputs)
{
    if (!ods_works_on_rows(rw, op))
        return false;
    OdsBuilder *b = ods_rewriter_builder(rw);
    const OdsType *half = new_result_type(rw, op);
    OdsValue *both = ods_llvm_intr_vector_deinterleave2_build(
        b, ods_llvm_struct_type_from_body(b->ctx, ODS_TYPES(half, half)), inputs->operands.data[0]);
    OdsValue *even = ods_llvm_extract(b, both, ODS_INTS(0));
    return ods_replace_op(rw, op, ODS_VALUES(even, ods_llvm_extract(b, both, ODS_INTS(1))));
}

static const OdsPattern row_patterns[] = {
    ODS_VECTOR_PATTERN(bitcast, convert_row_to_twin, &ods_llvm_bitcast_info),
    ODS_VECTOR_PATTERN(broadcast, convert_broadcast, NULL),
    ODS_VECTOR_PATTERN(deinterleave, convert_deinterleave, NULL),
    ODS_VECTOR_PATTERN(extract, convert_extract, NULL),
    ODS_VECTOR_PATTERN(fma, ods_convert_to_twin, &ods_llvm_intr_fmuladd_info),
    ODS_VECTOR_PATTERN(insert, convert_insert, NULL),
    ODS_VECTOR_PATTERN(interleave, convert_row_to_twin, &ods_llvm_intr_vector_interleave2_info),
    ODS_VECTOR_PATTERN(reduction, convert_reduction, NULL),
    ODS_VECTOR_PATTERN(scalable_extract, convert_row_to_twin, &ods_llvm_intr_vector_extract_info),
    ODS_VECTOR_PATTERN(scalable_insert, convert_scalable_insert, NULL),
    ODS_VECTOR_PATTERN(shuffle, convert_shuffle, NULL),
    ODS_VECTOR_PATTERN(step, convert_step, NULL),
    ODS_VECTOR_PATTERN(vscale, convert_row_to_twin, &ods_llvm_intr_vscale_info),
};

void ods_add_vector_to_llvm_patterns(OdsPatternSet *patterns)
{
    ods_add_straight_unrollings(patterns);
    ODS_ADD_PATTERNS(patterns, row_patterns);
    ods_add_vector_memory_to_llvm_patterns(patterns);
}
