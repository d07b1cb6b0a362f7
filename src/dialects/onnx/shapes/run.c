/* Runs a shape helper: for the verifier, for inference or for a lowering. */
#include "builders/create.h"
#include "dialects/onnx/shapes/shaper.h"
#include "ods/dialects/onnx-dialect.h"

/* Before the helper */

static bool check_operands(OdsShaper *s)
{
    const OdsOpInfo *info = ods_op_info(s->op);
    size_t count = ods_op_operands(s->op).count;
    if (s->operands.count != count)
        return ods_shaper_refuse(s, "has %zu operands, but its shape helper is given %zu", count,
                                 s->operands.count);
    if (count < info->num_operands)
        return ods_shaper_refuse(s, "needs %u or more operands, but has %zu", info->num_operands,
                                 count);
    if (ods_op_results(s->op).count < info->num_results)
        return ods_shaper_refuse(s, "needs %u or more results, but has %zu", info->num_results,
                                 ods_op_results(s->op).count);
    for (size_t i = 0; i < count; i++) {
        const OdsType *type = ods_value_type(s->operands.data[i]);
        if (!ods_create_checked(s->c, s->operands.data[i]))
            return false;
        if (ods_type_shape(type).count > ODS_MAX_ONNX_RANK)
            return ods_shaper_refuse(s, "has an operand of rank %zu, but the limit is %d",
                                     ods_type_shape(type).count, ODS_MAX_ONNX_RANK);
        if (!ods_create_is_analysis(s->c) && ods_shaper_has(s, i) && !ods_type_has_rank(type))
            return ods_shaper_refuse(s, "needs to know the rank of %s", ods_shaper_describe(s, i));
    }
    return true;
}

/* NULL if none of the operands that share it is a tensor. */
static const OdsType *shared_element(OdsShaper *s)
{
    const OdsType *shared = NULL;
    size_t first = 0;
    for (size_t i = 0; i < s->operands.count; i++) {
        const OdsType *element =
            s->rule->sharing >> ODS_MIN(i, 31) & 1 ? ods_shaper_element(s, i) : NULL;
        if (element && !shared) {
            shared = element;
            first = i;
        } else if (element && element != shared) {
            ods_shaper_refuse(s, "needs one element type for %s and %s",
                              ods_shaper_describe(s, first), ods_shaper_describe(s, i));
        }
    }
    return shared;
}

static void start_results(OdsShaper *s)
{
    const OdsType *given = shared_element(s);
    if (s->rule->gives == ODS_GIVES_OTHER)
        given = NULL;
    else if (s->rule->gives != ODS_GIVES_SAME)
        given = ods_integer_type(ods_op_context(s->op), s->rule->gives == ODS_GIVES_I1 ? 1 : 64);
    size_t count = ods_op_results(s->op).count;
    s->shapes.results.data = s->results = ods_create_array(s->c, count, sizeof *s->results);
    s->shapes.results.count = count;
    for (size_t i = 0; i < count; i++) {
        bool is_given = given && (!i || ods_op_info(s->op)->num_results == 1);
        s->results[i].element = is_given ? given : ods_type_element(ods_op_result_type(s->op, i));
    }
}

/* After the helper */

static bool refuse_result(OdsShaper *s, size_t i)
{
    return ods_shaper_refuse(s, "gives '%s' as result #%zu, but that is of type '%s'",
                             ods_type_text(ods_shaped_result_type(s, i)), i,
                             ods_type_text(ods_op_result_type(s->op, i)));
}

/* Joins what the helper found with what the result's type says. */
static bool finish_result(OdsShaper *s, size_t i)
{
    OdsOnnxResult *result = &s->results[i];
    const OdsType *type = ods_op_result_type(s->op, i);
    if (!ods_type_is_shaped(type)) {
        *result = (OdsOnnxResult){0};
        return true;
    }
    int64_t literal;
    for (size_t axis = 0; axis < result->dims.count; axis++)
        if (ods_index_is_literal(result->dims.data[axis], &literal) && literal < 0)
            return ods_shaper_refuse(s, "would give axis %zu of result #%zu the size %" PRId64,
                                     axis, i, literal);
    if (!result->has_rank && !ods_create_is_analysis(s->c))
        return ods_shaper_refuse(s, "cannot find the rank of result #%zu", i);
    OdsInts shape = ods_type_shape(type);
    if (!result->has_rank && ods_type_has_rank(type))
        ods_shaper_new_dims(s, i, shape.count);
    result->found_dims = result->dims;
    if (!ods_type_has_rank(type))
        return true;

    if (result->dims.count != shape.count)
        return refuse_result(s, i);
    const OdsIndex **dims = ods_copy_indexes(s->c, result->dims);
    for (size_t axis = 0; axis < shape.count; axis++)
        if (shape.data[axis] != ODS_DYNAMIC &&
            !ods_unify_sizes(&dims[axis], ods_index(s->c, shape.data[axis])))
            return refuse_result(s, i);
    result->dims.data = dims;
    return true;
}

/* Whatever a size is made of, it is not negative. */
static OdsIndexes as_sizes(OdsCreate *c, OdsIndexes dims)
{
    const OdsIndex **sizes = ods_copy_indexes(c, dims);
    for (size_t i = 0; i < dims.count; i++)
        sizes[i] = ods_index_max(c, sizes[i], ods_index(c, 0));
    return (OdsIndexes){sizes, dims.count};
}

static void keep_fact(OdsShaper *s, OdsMap *facts, size_t result, OdsIndexes list)
{
    OdsIndexes *kept = ods_create_array(s->c, 1, sizeof *kept);
    *kept = list;
    ods_map_put(facts, ods_op_result(s->op, result), kept);
}

bool ods_run_shaper(OdsShaper *s)
{
    s->rule = ods_find_shape_rule(s->op);
    if (!s->rule)
        return ods_shaper_refuse(s, "has no shape helper");
    if (ods_create_has_failed(s->c) || !check_operands(s))
        return false;
    start_results(s);
    if (!ods_create_has_failed(s->c))
        s->rule->helper(s);
    for (size_t i = 0;
         i < s->shapes.results.count && !s->is_verifying && !ods_create_has_failed(s->c); i++)
        if (finish_result(s, i) && s->facts && s->results[i].has_rank)
            keep_fact(s, &s->facts->dims, i, as_sizes(s->c, s->results[i].dims));
    if (s->facts && s->contents.data)
        keep_fact(s, &s->facts->contents, 0, s->contents);
    return !ods_create_has_failed(s->c);
}

const OdsType *ods_shaped_result_type(const OdsShaper *s, size_t result)
{
    const OdsOnnxResult *found = &s->results[result];
    const OdsType *type = ods_op_result_type(s->op, result);
    if (found->element && found->element != ods_type_element(type))
        type = ods_type_with_element(type, found->element);
    OdsInts shape = ods_index_extents(s->c, found->dims);
    bool is_news = found->has_rank &&
                   !(ods_type_has_rank(type) && ods_ints_equal(shape, ods_type_shape(type)));
    return is_news ? ods_type_with_shape(type, shape) : type;
}

void ods_free_shape_facts(OdsShapeFacts *facts)
{
    ods_map_free(&facts->dims);
    ods_map_free(&facts->contents);
}

/* The ways in */

bool ods_onnx_verify_has_shape_helper(OdsOp *op)
{
    OdsCreate *c = ods_create_begin(NULL, ods_op_loc(op));
    ods_run_shaper(&(OdsShaper){c, op, ods_op_operands(op), .is_verifying = true});
    return ods_create_end(c);
}

const OdsOnnxShapes *ods_onnx_compute_shapes(OdsCreate *c, OdsOp *op, OdsValues operands)
{
    OdsShaper *s = ods_create_array(c, 1, sizeof *s);
    *s = (OdsShaper){.c = c, .op = op, .operands = operands};
    return ods_create_checked(c, op) && ods_run_shaper(s) ? &s->shapes : NULL;
}

/* How many ops are looked at to learn what one op's lists of integers hold. */
enum { MAX_LOOKED_AT = 32 };

static void look_back(OdsCreate *c, const OdsOp *op, OdsShapeFacts *facts, size_t *budget)
{
    ODS_EACH(operand, ods_op_operands(op)) {
        OdsOp *source = ods_value_defining_op(*operand);
        const OdsType *type = ods_value_type(*operand);
        if (*budget && ods_type_has_rank(type) && ods_type_rank(type) <= 1 &&
            ods_type_is(ods_type_element(type), ODS_TYPE_INTEGER) &&
            ods_onnx_has_shape_helper(source)) {
            --*budget;
            look_back(c, source, facts, budget);
            ods_run_shaper(&(OdsShaper){c, source, ods_op_operands(source), .facts = facts});
        }
    }
}

bool ods_onnx_infer_types(OdsOp *op)
{
    if (!ods_onnx_has_shape_helper(op))
        return true;
    OdsShapeFacts facts = {0};
    OdsShaper s = {ods_create_begin(NULL, ods_op_loc(op)), op, ods_op_operands(op),
                   .facts = &facts};
    OdsAdaptor adaptor = ods_op_adaptor(op, s.operands);
    ods_create_checked(s.c, ods_adaptor_verify(&adaptor, ods_op_loc(op)) ? op : NULL);
    look_back(s.c, op, &facts, &(size_t){MAX_LOOKED_AT});
    if (ods_run_shaper(&s))
        for (size_t i = 0; i < s.shapes.results.count; i++)
            ods_value_set_type(ods_op_result(op, i), ods_shaped_result_type(&s, i));
    ods_free_shape_facts(&facts);
    return ods_create_end(s.c);
}
