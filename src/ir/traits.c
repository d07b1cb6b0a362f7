/* The checks of the native traits. */
#include "ir/verifier.h"

/* Operands and results are numbered in one run here, the operands first. */
static const OdsType *type_at(const OdsOp *op, size_t at)
{
    return at < op->num_operands ? op->operands[at]->type
                                 : ods_result_list(op)[at - op->num_operands]->type;
}

static size_t count_all(const OdsOp *op)
{
    return (size_t)op->num_operands + op->num_results;
}

static const char *noun_at(const OdsOp *op, size_t at)
{
    return at < op->num_operands ? "operand" : "result";
}

static size_t index_at(const OdsOp *op, size_t at)
{
    return at < op->num_operands ? at : at - op->num_operands;
}

static bool refuse_pair(const OdsOp *op, const char *what, size_t a, size_t b)
{
    return ods_op_error(op, "requires the same %s for %s #%zu and %s #%zu, but has '%s' and '%s'",
                        what, noun_at(op, a), index_at(op, a), noun_at(op, b), index_at(op, b),
                        ods_type_text(type_at(op, a)), ods_type_text(type_at(op, b)));
}

static bool has_operand(const OdsOp *op)
{
    return op->num_operands || ods_op_error(op, "expects at least 1 operand, but has 0");
}

static bool has_operand_and_result(const OdsOp *op)
{
    return has_operand(op) &&
           (op->num_results || ods_op_error(op, "expects at least 1 result, but has 0"));
}

typedef bool Agreement(const OdsType *a, const OdsType *b);

static bool all_agree(const OdsOp *op, size_t count, size_t model, Agreement *agree,
                      const char *what)
{
    for (size_t at = 0; at < count; at++)
        if (type_at(op, at) != type_at(op, model) && !agree(type_at(op, at), type_at(op, model)))
            return refuse_pair(op, what, ODS_MIN(at, model), ODS_MAX(at, model));
    return true;
}

static bool same_type(const OdsType *a, const OdsType *b)
{
    return a == b;
}

static bool same_element(const OdsType *a, const OdsType *b)
{
    return ods_type_element_or_self(a) == ods_type_element_or_self(b);
}

static bool compatible_type(const OdsType *a, const OdsType *b)
{
    return same_element(a, b) && ods_shapes_compatible(a, b) &&
           ods_tensor_encoding(a) == ods_tensor_encoding(b);
}

static bool same_rank(const OdsType *a, const OdsType *b)
{
    return !ods_type_has_rank(a) || ods_type_rank(a) == ods_type_rank(b);
}

/* The first of them that has a rank, or `count`. */
static size_t first_ranked(const OdsOp *op, size_t count)
{
    size_t at = 0;
    while (at < count && !ods_type_has_rank(type_at(op, at)))
        at++;
    return at;
}

static bool alike_containers(const OdsType *a, const OdsType *b)
{
    return ods_type_is_shaped(a) == ods_type_is_shaped(b) &&
           ods_vector_is_scalable(a) == ods_vector_is_scalable(b);
}

/* Compatibility is not transitive, so each dimension is held to the first that knows its size. */
static bool shapes_agree(const OdsOp *op, size_t count)
{
    size_t model = first_ranked(op, count);
    if (!all_agree(op, count, 0, alike_containers, "shape"))
        return false;
    if (model == count)
        return true;
    if (!all_agree(op, count, model, same_rank, "shape"))
        return false;
    for (int64_t dim = 0; dim < ods_type_rank(type_at(op, model)); dim++) {
        size_t known = count;
        for (size_t at = model; at < count; at++) {
            const OdsType *type = type_at(op, at);
            if (!ods_type_has_rank(type) || ods_type_dim(type, dim) == ODS_DYNAMIC)
                continue;
            if (known == count)
                known = at;
            if (ods_type_dim(type, dim) != ods_type_dim(type_at(op, known), dim))
                return refuse_pair(op, "shape", known, at);
        }
    }
    return true;
}

bool ods_verify_same_type_operands(OdsOp *op)
{
    return all_agree(op, op->num_operands, 0, same_type, "type");
}

bool ods_verify_same_operands_shape(OdsOp *op)
{
    return has_operand(op) && shapes_agree(op, op->num_operands);
}

bool ods_verify_same_operands_element_type(OdsOp *op)
{
    return has_operand(op) && all_agree(op, op->num_operands, 0, same_element, "element type");
}

bool ods_verify_same_operands_and_result_type(OdsOp *op)
{
    return has_operand_and_result(op) &&
           all_agree(op, count_all(op), op->num_operands, compatible_type, "type");
}

bool ods_verify_same_operands_and_result_shape(OdsOp *op)
{
    return has_operand_and_result(op) && shapes_agree(op, count_all(op));
}

bool ods_verify_same_operands_and_result_rank(OdsOp *op)
{
    size_t model = first_ranked(op, count_all(op));
    return has_operand(op) &&
           (model == count_all(op) || all_agree(op, count_all(op), model, same_rank, "rank"));
}

bool ods_verify_same_operands_and_result_element_type(OdsOp *op)
{
    return has_operand_and_result(op) &&
           all_agree(op, count_all(op), 0, same_element, "element type");
}

static bool is_container(const OdsType *type)
{
    return ods_type_is_tensor(type) || ods_type_is(type, ODS_TYPE_VECTOR);
}

static bool same_container(const OdsType *a, const OdsType *b)
{
    return !is_container(a) ||
           (ods_type_kind(a) == ods_type_kind(b) &&
            ods_vector_is_scalable(a) == ods_vector_is_scalable(b) && ods_shapes_compatible(a, b));
}

bool ods_verify_elementwise(OdsOp *op)
{
    size_t count = count_all(op), model = 0;
    while (model < count && !is_container(type_at(op, model)))
        model++;
    if (model == count)
        return true;
    if (model >= op->num_operands)
        return ods_op_error(op, "is elementwise: a vector or tensor result needs such an operand");
    for (size_t at = op->num_operands; at < count; at++)
        if (!is_container(type_at(op, at)))
            return refuse_pair(op, "shape", model, at);
    if (!op->num_results)
        return ods_op_error(op, "is elementwise: a vector or tensor operand needs such a result");
    return all_agree(op, count, model, same_container, "shape and kind of container");
}

/* The size that the ranked operands give the dimension `back` places from the end: 1 if none has
 * it. False if they disagree. */
static bool broadcast_dim(const OdsOp *op, size_t back, int64_t *size)
{
    *size = 1;
    ODS_EACH(operand, ods_op_operands(op)) {
        OdsInts shape = ods_type_shape((*operand)->type);
        int64_t own = back < shape.count ? shape.data[shape.count - 1 - back] : 1;
        if (own == 1 || own == *size || (own == ODS_DYNAMIC && *size != 1))
            continue;
        if (*size != 1 && *size != ODS_DYNAMIC)
            return ods_op_error(op, "operands of types %s cannot be broadcast together",
                                ods_types_text(ods_types_of(ods_op_operands(op))));
        *size = own;
    }
    return true;
}

static bool check_broadcast_result(const OdsOp *op, size_t back, int64_t size)
{
    ODS_EACH(result, ods_op_results(op)) {
        const OdsType *type = (*result)->type;
        if (!ods_type_has_rank(type))
            continue;
        int64_t rank = ods_type_rank(type);
        int64_t own = ods_type_dim(type, rank - 1 - (int64_t)back);
        if ((int64_t)back >= rank || (own != size && own != ODS_DYNAMIC && size != ODS_DYNAMIC))
            return ods_op_error(op, "result type '%s' lacks the shape that broadcasting %s gives",
                                ods_type_text(type),
                                ods_types_text(ods_types_of(ods_op_operands(op))));
    }
    return true;
}

bool ods_verify_results_broadcastable_shape(OdsOp *op)
{
    bool has_tensor = false, has_vector = false;
    size_t rank = 0;
    for (size_t at = 0; at < count_all(op); at++) {
        has_tensor |= ods_type_is_tensor(type_at(op, at));
        has_vector |= ods_type_is(type_at(op, at), ODS_TYPE_VECTOR);
        if (at < op->num_operands)
            rank = ODS_MAX(rank, ods_type_shape(type_at(op, at)).count);
    }
    if (has_tensor && has_vector)
        return ods_op_error(op, "cannot broadcast vectors and tensors together");
    for (size_t back = 0; back < rank; back++) {
        int64_t size;
        if (!broadcast_dim(op, back, &size) || !check_broadcast_result(op, back, size))
            return false;
    }
    return true;
}

static bool is_float(const OdsType *type)
{
    return ods_type_is(type, ODS_TYPE_FLOAT);
}

static bool is_bool(const OdsType *type)
{
    return ods_type_is_integer(type, 1);
}

static bool is_signless_or_index(const OdsType *type)
{
    return ods_type_is_signless(type, ODS_ANY_WIDTH) || ods_type_is(type, ODS_TYPE_INDEX);
}

static bool elements_are(const OdsOp *op, size_t start, size_t end, bool (*test)(const OdsType *),
                         const char *what)
{
    for (size_t at = start; at < end; at++) {
        const OdsType *element = type_at(op, at);
        while (is_container(element))
            element = ods_type_element(element);
        if (!test(element))
            return ods_op_error(
                op, "%s #%zu must be %s, or a vector or tensor of such, but has type '%s'",
                noun_at(op, at), index_at(op, at), what, ods_type_text(type_at(op, at)));
    }
    return true;
}

bool ods_verify_operands_are_float_like(OdsOp *op)
{
    return elements_are(op, 0, op->num_operands, is_float, "a float");
}

bool ods_verify_operands_are_signless_integer_like(OdsOp *op)
{
    return elements_are(op, 0, op->num_operands, is_signless_or_index, "an integer or index");
}

bool ods_verify_results_are_bool_like(OdsOp *op)
{
    return elements_are(op, op->num_operands, count_all(op), is_bool, "i1");
}

bool ods_verify_results_are_float_like(OdsOp *op)
{
    return elements_are(op, op->num_operands, count_all(op), is_float, "a float");
}

bool ods_verify_results_are_signless_integer_like(OdsOp *op)
{
    return elements_are(op, op->num_operands, count_all(op), is_signless_or_index,
                        "an integer or index");
}

bool ods_verify_no_region_arguments(OdsOp *op)
{
    for (size_t i = 0; i < op->num_regions; i++)
        if (ods_block_argument(ods_region_list(op)[i]->first, 0))
            return ods_op_error(op, "region #%zu must have no arguments", i);
    return true;
}

static bool is_one_of(const OdsOp *op, const char *names)
{
    while (op && *names) {
        size_t size = strcspn(names, " ");
        if (ods_str_equal(op->kind->text, (OdsStr){names, size}))
            return true;
        names += size + (names[size] == ' ');
    }
    return false;
}

bool ods_verify_parent(OdsOp *op, const char *names)
{
    return is_one_of(ods_op_parent(op), names) ||
           ods_op_error(op, "must stand directly inside %s'%s'",
                        strchr(names, ' ') ? "one of " : "", names);
}

bool ods_verify_ancestor(OdsOp *op, const char *names)
{
    for (const OdsOp *outer = ods_op_parent(op); outer; outer = ods_op_parent(outer))
        if (is_one_of(outer, names))
            return true;
    return ods_op_error(op, "must stand inside %s'%s'", strchr(names, ' ') ? "one of " : "", names);
}

bool ods_verify_implicit_terminator(OdsOp *op)
{
    const char *terminator = op->kind->info->implicit_terminator;
    for (size_t i = 0; terminator && i < op->num_regions; i++) {
        const OdsBlock *block = ods_region_list(op)[i]->first;
        if (block && !ods_op_is_named(block->last, terminator))
            return ods_op_error(op, "region #%zu must end with '%s', but ends with '%s'", i,
                                terminator, block->last ? block->last->kind->text.data : "");
    }
    return true;
}

bool ods_verify_inferred_types(OdsOp *op, bool (*compatible)(OdsTypes inferred, OdsTypes actual))
{
    OdsFlatOp inputs = {
        .kind = op->kind,
        .loc = op->loc,
        .operands = ods_op_operands(op),
        .slots = op->slots,
        .discardable = op->discardable,
        .regions = ods_op_regions(op),
    };
    if (!ods_infer_results(&inputs))
        return false;
    OdsValues results = ods_op_results(op);
    if (compatible ? compatible(inputs.results, ods_types_of(results))
                   : ods_are_types_of(inputs.results, results))
        return true;
    return ods_op_error(op, "has the result types %s, but its inputs give %s",
                        ods_types_text(ods_types_of(results)), ods_types_text(inputs.results));
}
