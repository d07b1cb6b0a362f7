/* --convert-onnx-to-krnl: tensors become memrefs, and each operator goes to its rule. */
#include <string.h>

#include "ods/conversion.h"
#include "ods/dialects/func-dialect.h"
#include "ods/dialects/krnl-dialect.h"
#include "ods/functions.h"
#include "ods/interfaces.h"
#include "passes/onnx/lowering.h"
#include "shipped-passes.h"

static const OdsOnnxRule *const families[] = {
    ods_onnx_constant_rules,      ods_onnx_conv_rules,        ods_onnx_copy_rules,
    ods_onnx_dropout_rules,       ods_onnx_elementwise_rules, ods_onnx_matmul_rules,
    ods_onnx_normalization_rules, ods_onnx_pool_rules,        ods_onnx_quantization_rules,
    ods_onnx_reduction_rules,     ods_onnx_view_rules,
};

typedef struct {
    bool is_parallel;
    size_t num_globals;
} Pass;

static const OdsOnnxRule *rule_for(const OdsOpInfo *info)
{
    for (size_t i = 0; i < ODS_COUNT(families); i++)
        for (const OdsOnnxRule *rule = families[i]; rule->info; rule++)
            if (rule->info == info)
                return rule;
    return NULL;
}

bool ods_onnx_has_lowering(const OdsOpInfo *info)
{
    return rule_for(info) != NULL;
}

/* NULL for a tensor that no memref can stand for. */
static const OdsType *lowered_type(const OdsType *type)
{
    if (!ods_type_is_tensor(type))
        return type;
    if (!ods_type_has_rank(type))
        return NULL;
    return ods_memref_type(ods_type_shape(type), ods_type_element(type), NULL, NULL);
}

static const OdsType *convert_type(OdsRewriter *rw, const OdsType *type)
{
    (void)rw;
    return lowered_type(type);
}

/* A lowering may know more of a result's shape than its type says, or less. */
static void give_results_their_types(OdsRewriter *rw, const OdsOnnxLowering *l)
{
    OdsValues old = ods_op_results(l->op);
    for (size_t i = 0; i < old.count; i++) {
        const OdsType *type = ods_convert_type(rw, ods_value_type(old.data[i]));
        if (ods_value_is_none(old.data[i]))
            l->results[i] = ods_krnl_no_value_build(ods_rewriter_builder(rw));
        else if (type && type != ods_value_type(l->results[i]))
            l->results[i] = ods_memref_cast(l->c, type, l->results[i]);
    }
}

static bool lower_operator(OdsRewriter *rw, OdsOp *op, const OdsAdaptor *adaptor)
{
    const OdsOnnxRule *rule = ods_pattern_data(rw);
    Pass *pass = ods_conversion_data(rw);
    size_t num_results = ods_op_results(op).count;
    OdsCreate *c = ods_create_begin(ods_rewriter_builder(rw), ods_op_loc(op));
    OdsOnnxLowering l = {
        .c = c,
        .op = op,
        .operands = adaptor->operands,
        .shapes = ods_onnx_compute_shapes(c, op, adaptor->operands),
        .results = ods_create_array(c, num_results, sizeof(OdsValue *)),
        .is_parallel = pass->is_parallel,
        .data = rule->data,
        .num_globals = &pass->num_globals,
    };
    if (l.shapes) {
        rule->lower(&l);
        give_results_their_types(rw, &l);
    }
    bool ok =
        !ods_create_has_failed(c) && ods_replace_op(rw, op, (OdsValues){l.results, num_results});
    return ods_create_end(c) && ok;
}

static bool lower_no_value(OdsRewriter *rw, OdsOp *op)
{
    return ods_replace_op(rw, op, ODS_VALUES(ods_krnl_no_value_build(ods_rewriter_builder(rw))));
}

/* The operands of onnx.Return may know another amount about their shapes than the signature. */
static bool lower_return(OdsRewriter *rw, OdsOp *op, const OdsAdaptor *adaptor)
{
    OdsTypes types = ods_function_results(ods_signature_of(ods_op_parent(op)));
    OdsBuilder *b = ods_rewriter_builder(rw);
    OdsCreate *c = ods_create_begin(b, ods_op_loc(op));
    OdsValue **values = ods_create_array(c, types.count, sizeof(OdsValue *));
    for (size_t i = 0; i < types.count; i++) {
        values[i] = adaptor->operands.data[i];
        if (ods_value_type(values[i]) != types.data[i])
            values[i] = ods_memref_cast(c, types.data[i], values[i]);
    }
    ods_func_return_build(b, (OdsValues){values, types.count});
    return ods_create_end(c) && ods_replace_op(rw, op, (OdsValues){0});
}

static bool drop(OdsRewriter *rw, OdsOp *op)
{
    return ods_replace_op(rw, op, (OdsValues){0});
}

static const OdsPattern structure[] = {
    {.root = &ods_onnx_return_info, .convert = lower_return},
    {.root = &ods_onnx_no_value_info, .rewrite = lower_no_value},
    {.root = &ods_onnx_entry_point_info, .rewrite = drop},
};

/* What cannot be lowered is all reported before anything changes. */

static bool is_plain_element(const OdsType *type)
{
    unsigned width = ods_type_width(type);
    return ods_type_is(type, ODS_TYPE_FLOAT) ? width >= 16 : width == 1 || width >= 8;
}

static bool check_type(OdsOp *op, const OdsType *type)
{
    if (ods_type_is_tensor(type) && !ods_type_has_rank(type))
        return ods_op_error(
            op, "cannot be lowered, as --shape-inference has not found the rank of '%s'",
            ods_type_text(type));
    return lowered_type(type) ||
           ods_op_error(op, "cannot be lowered, as no memref can hold '%s'", ods_type_text(type));
}

static bool check_types(OdsOp *op, OdsTypes types)
{
    ODS_EACH(type, types)
        if (!check_type(op, *type))
            return false;
    return true;
}

static bool check_operator_values(OdsOp *op, OdsValues values)
{
    ODS_EACH(value, values) {
        const OdsType *type = ods_value_type(*value);
        bool is_dense = ods_type_is_tensor(type) ||
                        (ods_type_is(type, ODS_TYPE_MEMREF) && !ods_memref_layout(type));
        if (!ods_value_is_none(*value) && !(is_dense && is_plain_element(ods_type_element(type))))
            return ods_op_error(op,
                                "has no lowering for '%s', only for tensors of bools, of integers "
                                "of 8 bits or more and of floats of 16 bits or more",
                                ods_type_text(type));
        if (!check_type(op, type))
            return false;
    }
    return true;
}

/* What enters and leaves a region must change its type on both sides. */
static bool check_regions(OdsOp *op)
{
    if (ods_function_op_is(op)) {
        const OdsType *signature = ods_signature_of(op);
        if (!check_types(op, ods_function_inputs(signature)) ||
            !check_types(op, ods_function_results(signature)))
            return false;
    }
    ODS_EACH(region, ods_op_regions(op))
        ODS_EACH_BLOCK(block, *region)
            if (!check_types(op, ods_types_of(ods_block_arguments(block))))
                return false;
    return !ods_op_regions(op).count || check_types(op, ods_types_of(ods_op_results(op)));
}

static bool can_lower(OdsOp *op)
{
    if (rule_for(ods_op_info(op)))
        return check_operator_values(op, ods_op_operands(op)) &&
               check_operator_values(op, ods_op_results(op));
    for (size_t i = 0; i < ODS_COUNT(structure); i++)
        if (ods_op_is(op, structure[i].root))
            return true;
    bool is_onnx = strncmp(ods_op_name(op).data, "onnx.", strlen("onnx.")) == 0;
    return is_onnx ? ods_op_error(op, "has no lowering") : check_regions(op);
}

static OdsWalkStep check_op(OdsOp *op, void *all_can)
{
    *(bool *)all_can &= can_lower(op);
    return ODS_WALK_ON;
}

bool ods_convert_onnx_to_krnl_pass(OdsOp *root, const OdsConvertOnnxToKrnlPassOptions *options)
{
    bool all_can = true;
    ods_walk(root, ODS_PRE_ORDER, check_op, &all_can);
    if (!all_can)
        return false;

    OdsPatternSet *patterns = ods_patterns_create();
    ODS_ADD_PATTERNS(patterns, structure);
    for (size_t i = 0; i < ODS_COUNT(families); i++)
        for (const OdsOnnxRule *rule = families[i]; rule->info; rule++)
            ods_add_patterns(
                patterns,
                &(OdsPattern){.root = rule->info, .convert = lower_operator, .data = rule}, 1);

    Pass pass = {.is_parallel = options->parallel};
    OdsConversion conversion = {
        .target = ODS_TARGET({.name = "onnx", .legality = ODS_ILLEGAL}),
        .patterns = patterns,
        .convert_type = convert_type,
        .data = &pass,
        .retypes_control_flow = true,
    };
    bool ok = ods_convert(root, &conversion);
    ods_patterns_destroy(patterns);
    return ok;
}
