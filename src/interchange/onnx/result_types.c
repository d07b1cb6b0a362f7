/* The type of a result, but for its sizes: those are left to shape inference, since a model's own
 * claims about them are often stale. Candidates are tried against the result's constraint. */
#include "interchange/onnx/importer.h"

enum { FLOAT_CODE = 1, UINT8_CODE = 2, NO_OPERAND = -1 };

/* Where the element type of an op's results from `first` on is to be found, if the constraints do
 * not tell: in an attribute, else in an operand, else it has the code `otherwise`. */
typedef struct {
    const OdsOpInfo *info;
    const char *attribute;
    int operand, otherwise;
    size_t first;
} Source;

static const Source sources[] = {
    {&ods_onnx_bernoulli_info, "dtype", 0, 0, 0},
    {&ods_onnx_blackman_window_info, "output_datatype", NO_OPERAND, 0, 0},
    {&ods_onnx_cast_info, "to", NO_OPERAND, 0, 0},
    {&ods_onnx_cast_like_info, NULL, 1, 0, 0},
    {&ods_onnx_constant_of_shape_info, "value", NO_OPERAND, FLOAT_CODE, 0},
    {&ods_onnx_eye_like_info, "dtype", 0, 0, 0},
    {&ods_onnx_hamming_window_info, "output_datatype", NO_OPERAND, 0, 0},
    {&ods_onnx_hann_window_info, "output_datatype", NO_OPERAND, 0, 0},
    {&ods_onnx_layer_normalization_info, "stash_type", NO_OPERAND, 0, 1},
    {&ods_onnx_mel_weight_matrix_info, "output_datatype", NO_OPERAND, 0, 0},
    {&ods_onnx_multinomial_info, "dtype", NO_OPERAND, 0, 0},
    {&ods_onnx_q_linear_conv_info, NULL, 7, 0, 0},
    {&ods_onnx_q_linear_mat_mul_info, NULL, 7, 0, 0},
    {&ods_onnx_quantize_linear_info, NULL, 2, UINT8_CODE, 0},
    {&ods_onnx_random_normal_info, "dtype", NO_OPERAND, 0, 0},
    {&ods_onnx_random_normal_like_info, "dtype", 0, 0, 0},
    {&ods_onnx_random_uniform_info, "dtype", NO_OPERAND, 0, 0},
    {&ods_onnx_random_uniform_like_info, "dtype", 0, 0, 0},
    {&ods_onnx_sequence_empty_info, "dtype", NO_OPERAND, FLOAT_CODE, 0},
};

static const Source *find_source(const OdsOpInfo *info, size_t result)
{
    for (size_t i = 0; i < ODS_COUNT(sources); i++)
        if (sources[i].info == info && result >= sources[i].first)
            return &sources[i];
    return NULL;
}

static const OdsType *element_from(OdsOnnxImporter *im, OdsOp *op, const Source *source)
{
    const OdsAttr *attr = source->attribute ? ods_op_attr(op, source->attribute) : NULL;
    if (ods_attr_is(attr, ODS_ATTR_INTEGER))
        return ods_onnx_element_type(im, ods_integer_value(attr));
    if (attr)
        return ods_attr_is_dense(attr) ? ods_type_element(ods_attr_type(attr))
                                       : ods_type_value(attr);
    const OdsType *element = ods_type_element(ods_op_operand_type(op, (size_t)source->operand));
    return element ? element : ods_onnx_element_type(im, source->otherwise);
}

static const OdsType *contents(const OdsType *type)
{
    return ods_onnx_seq_type_is(type) ? ods_onnx_seq_type_get_element(type)
                                      : ods_onnx_opt_type_get_element(type);
}

static const OdsType *without_shape(const OdsType *type)
{
    if (!contents(type))
        return ods_type_is_tensor(type) ? ods_unranked_tensor_type(ods_type_element(type)) : NULL;
    OdsContext *ctx = ods_type_context(type);
    return ods_onnx_seq_type_is(type) ? ods_onnx_seq_type_get(ctx, without_shape(contents(type)))
                                      : ods_onnx_opt_type_get(ctx, without_shape(contents(type)));
}

static const OdsType *allowed(const OdsTypeConstraint *constraint, const OdsType *type)
{
    return type && constraint->holds(type) ? type : NULL;
}

/* The type itself, what it holds, or a container of it: the first that is allowed. */
static const OdsType *fitted(const OdsTypeConstraint *constraint, const OdsType *type)
{
    type = without_shape(type);
    if (!type || allowed(constraint, type))
        return type;
    OdsContext *ctx = ods_type_context(type);
    ODS_EACH(form, ODS_TYPES(contents(type), ods_onnx_seq_type_get(ctx, type),
                             ods_onnx_opt_type_get(ctx, type)))
        if (allowed(constraint, *form))
            return *form;
    return NULL;
}

/* If the op does not allow the element type, its verifier is the one to say so. */
static const OdsType *demanded(const OdsTypeConstraint *constraint, const OdsType *element)
{
    const OdsType *tensor = ods_unranked_tensor_type(element), *type = fitted(constraint, tensor);
    return type ? type : tensor;
}

/* A subgraph's last outputs are the op's. */
static const OdsType *yielded_type(OdsOp *op, size_t result)
{
    OdsOp *yield = ods_block_last_op(ods_region_entry(ods_op_region(op, 0)));
    return ods_op_operand_type(yield,
                               ods_op_operands(yield).count - ods_op_results(op).count + result);
}

/* An operand under the same constraint stands for the same type variable. Failing that, any operand
 * will do, and then any element type: most such constraints allow only one. */
static const OdsType *guess(OdsOnnxImporter *im, OdsOp *op, const OdsTypeConstraint *constraint)
{
    const OdsOpInfo *info = ods_op_info(op);
    const OdsType *type = NULL;
    for (size_t i = 0; !type && i < info->num_operands; i++)
        if (info->operands[i].constraint == constraint)
            type = fitted(constraint, ods_op_operand_type(op, i));
    for (size_t i = 0; !type && i < info->num_operands; i++)
        type = fitted(constraint, ods_op_operand_type(op, i));
    for (int code = 1; !type && code <= ODS_ONNX_LAST_CODE; code++)
        type = fitted(constraint, ods_unranked_tensor_type(ods_onnx_element_type(im, code)));
    return type;
}

/* A rank may depend on values that only the running model knows, so that much is believed. */
static const OdsType *with_unknown_sizes(OdsOnnxImporter *im, const OdsType *type, size_t rank)
{
    int64_t *shape = ODS_NEW_ARRAY(&im->arena, int64_t, rank);
    for (size_t i = 0; i < rank; i++)
        shape[i] = ODS_DYNAMIC;
    return ods_type_with_shape(type, (OdsInts){shape, rank});
}

const OdsType *ods_onnx_result_type(OdsOnnxImporter *im, OdsOp *op, size_t result,
                                    const OdsType *declared)
{
    const OdsOpInfo *info = ods_op_info(op);
    const OdsTypeConstraint *constraint =
        info->results[ODS_MIN(result, info->num_results - 1)].constraint;
    const Source *source = find_source(info, result);
    const OdsType *type = NULL;
    if (source)
        type = demanded(constraint, element_from(im, op, source));
    else if (info->num_regions)
        type = fitted(constraint, yielded_type(op, result));
    else if (allowed(constraint, declared))
        type = ods_type_is_tensor(declared) ? without_shape(declared) : declared;
    else
        type = guess(im, op, constraint);
    return ods_type_is_tensor(type) && ods_type_has_rank(declared)
               ? with_unknown_sizes(im, type, ods_type_shape(declared).count)
               : type;
}
