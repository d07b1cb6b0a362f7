/* Lowers what --convert-krnl-to-affine leaves, but for printing. */
#include "dialects/common/scalars.h"
#include "dialects/memref/layouts.h"
#include "ods/dialects/krnl-dialect.h"
#include "ods/dialects/math-dialect.h"
#include "passes/to_llvm/memref.h"

/* Constants */

/* The op's value with the shape and the element type of its result; NULL if it has no such form. */
static const OdsAttr *elements_of(OdsLowering *l)
{
    const OdsAttr *value = ods_krnl_global_get_value_attr((OdsKrnlGlobalOp){l->op});
    const OdsType *given = ods_attr_type(value), *element = ods_type_element(l->result);
    const OdsType *wanted = ods_tensor_type(ods_type_shape(l->result), element, NULL);
    if (ods_convert_type(l->rw, ods_type_element(given)) != ods_convert_type(l->rw, element) ||
        ods_type_num_elements(given) != ods_type_num_elements(wanted))
        return NULL;
    if (ods_attr_is(value, ODS_ATTR_DENSE_RESOURCE))
        return ods_dense_resource_attr(wanted, ods_dense_resource_key(value));
    if (!ods_attr_is(value, ODS_ATTR_DENSE_ELEMENTS))
        return NULL;
    OdsStr data = ods_dense_data(value);
    return given == wanted ? value : ods_dense_attr(wanted, data.data, data.size);
}

/* The prefix keeps a constant from taking the name of a function of the C library. */
static OdsOp *build_constant(OdsLowering *l, const OdsAttr *elements)
{
    OdsKrnlGlobalOp op = {l->op};
    OdsBuilder detached = {.ctx = l->b->ctx, .loc = l->b->loc};
    const char *name =
        ods_arena_format(&l->arena, "krnl.%.*s", ODS_FMT(ods_krnl_global_get_name(op)));
    OdsMemrefGlobalOp global = ods_memref_global_build(&detached, ods_str(name), l->result);
    ods_memref_global_set_sym_visibility_attr(global,
                                              ods_string_attr(l->b->ctx, ods_str("private")));
    ods_memref_global_set_constant(global, true);
    ods_memref_global_set_initial_value_attr(global, elements);
    if (ods_integer_value(ods_krnl_global_get_alignment_attr(op)))
        ods_memref_global_set_alignment_attr(global, ods_krnl_global_get_alignment_attr(op));
    return global.base;
}

static bool lower_global(OdsLowering *l)
{
    if (!ods_type_has_static_shape(l->result) || ods_memref_layout(l->result))
        return ods_no_match(l->rw, "a constant needs a static shape and no layout");
    const OdsAttr *elements = elements_of(l);
    if (!elements)
        return ods_no_match(l->rw, "its value must be numbers that fill its result");
    /* Unrolling and inlining copy the op; they must not copy the data. */
    const OdsAttr *identity[] = {ods_op_properties(l->op), ods_type_attr(l->result)};
    OdsStr name = ods_llvm_share_symbol(
        l->rw, ods_array_attr(l->b->ctx, (OdsAttrs){identity, ODS_COUNT(identity)}),
        build_constant(l, elements));
    return ods_lower_to(l, ods_memref_get_global_build(l->b, l->result, name));
}

/* Views */

static bool lower_vector_type_cast(OdsLowering *l)
{
    OdsDescriptor source = ods_memref_operand(l, 0);
    const OdsType *vector = ods_type_element(l->result);
    int64_t lanes = ods_type_num_elements(vector);
    unsigned width = ods_type_width(ods_convert_type(l->rw, ods_type_element(vector)));
    if (!ods_fills_its_bytes(width) || (lanes & (lanes - 1)))
        return ods_no_match(l->rw, "LLVM lays such a vector out unlike a run of its elements");
    OdsView view = ods_view_unpack(l->b, &l->arena, source);
    OdsIndexEntry *row = &view.sizes[view.rank - 1];
    if (!row->value && row->number % lanes && ods_type_num_elements(source.type) != row->number)
        return ods_no_match(l->rw, "its rows are no whole number of vectors apart");
    if (row->value)
        row->value = ods_llvm_udiv_build(l->b, row->value, ods_llvm_index(l->b, lanes));
    else
        row->number /= lanes;
    ods_view_make_dense(l->b, &view);
    return ods_lower_to_view(l, &view);
}

static const OdsMemrefRule rules[] = {
    {&ods_krnl_global_info, lower_global},
    {&ods_krnl_vector_type_cast_info, lower_vector_type_cast},
    {&ods_krnl_print_info, ods_lower_krnl_print},
    {&ods_krnl_print_tensor_info, ods_lower_krnl_print_tensor},
};

/* Functions of floats become those of the math dialect. */

static bool rewrite_as_math(OdsRewriter *rw, OdsOp *op)
{
    OdsValues operands = ods_op_operands(op);
    const OdsOp *twin = ods_build(ods_rewriter_builder(rw), ods_pattern_data(rw),
                                  &(OdsOpParts){.operands = &operands});
    return twin && ods_replace_op(rw, op, ods_op_results(twin));
}

#define MATH(op, twin)                                                                             \
    {                                                                                              \
        "krnl." #op "-to-math", &ods_krnl_##op##_info, .rewrite = rewrite_as_math,                 \
                                                       .data = &ods_math_##twin##_info             \
    }

static const OdsPattern functions[] = {
    MATH(acos, acos),
    MATH(acosh, acosh),
    MATH(asin, asin),
    MATH(asinh, asinh),
    MATH(atan, atan),
    MATH(atanh, atanh),
    MATH(erf, erf),
    MATH(tan, tan),
    MATH(isinf, isinf),
    MATH(isnan, isnan),
    MATH(round_even, roundeven),
};

/* The rest are refused, with the reason. */

static bool refuse(OdsRewriter *rw, OdsOp *op)
{
    (void)op;
    return ods_no_match(rw, ods_pattern_data(rw));
}

static void add_refusals(OdsPatternSet *patterns, const char *reason, const OdsOpInfo *const *ops)
{
    for (; *ops; ops++)
        ods_add_patterns(patterns,
                         &(OdsPattern){"krnl to llvm", *ops, .rewrite = refuse, .data = reason}, 1);
}

static const OdsOpInfo *const runtime_ops[] = {&ods_krnl_call_info,
                                               &ods_krnl_entry_point_info,
                                               &ods_krnl_find_index_info,
                                               &ods_krnl_no_value_info,
                                               &ods_krnl_random_normal_info,
                                               &ods_krnl_runtime_instrument_info,
                                               &ods_krnl_runtime_instrument_init_info,
                                               &ods_krnl_seqalloc_info,
                                               &ods_krnl_seqdealloc_info,
                                               &ods_krnl_seqextract_info,
                                               &ods_krnl_seqstore_info,
                                               &ods_krnl_strlen_info,
                                               &ods_krnl_strncmp_info,
                                               NULL};

static const OdsOpInfo *const loop_ops[] = {&ods_krnl_define_loops_info, &ods_krnl_load_info,
                                            &ods_krnl_store_info,        &ods_krnl_memcpy_info,
                                            &ods_krnl_memset_info,       NULL};

void ods_add_krnl_to_llvm_patterns(OdsPatternSet *patterns)
{
    add_refusals(patterns, "calls of a model's runtime, sequences and strings have no lowering",
                 runtime_ops);
    add_refusals(patterns, "--convert-krnl-to-affine must come first", loop_ops);
    ods_add_memref_rules(patterns, (OdsMemrefRules){rules, ODS_COUNT(rules)});
    ODS_ADD_PATTERNS(patterns, functions);
}
