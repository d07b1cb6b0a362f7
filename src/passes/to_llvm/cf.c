/* The cf and ub dialects to the llvm dialect. */
#include "ods/dialects/cf-dialect.h"
#include "ods/dialects/ub-dialect.h"
#include "passes/to_llvm/memref.h"
#include "passes/to_llvm/to_llvm.h"
#include "passes/to_llvm/twins.h"

enum { MAX_BRANCH_GROUPS = 3 };

/* The pattern's data is the twin's OdsOpInfo. */
static bool convert_terminator(OdsRewriter *rw, OdsOp *op, const OdsAdaptor *adaptor)
{
    const OdsOpInfo *twin = ods_pattern_data(rw);
    OdsValues groups[MAX_BRANCH_GROUPS];
    const OdsAttr *attrs[ODS_MAX_TWIN_SLOTS];
    for (size_t i = 0; i < twin->num_operands; i++)
        groups[i] = ods_adaptor_operand_group(adaptor, i);
    ods_fill_twin_slots(rw, op, twin, attrs);
    ods_build(
        ods_rewriter_builder(rw), twin,
        &(OdsOpParts){.operands = groups, .attrs = attrs, .successors = ods_op_successors(op)});
    /* Each argument has the type of an operand, which has been converted; so this cannot fail. */
    ODS_EACH(successor, ods_op_successors(op))
        ods_convert_block_signature(rw, *successor);
    ods_op_erase(op);
    return true;
}

static bool convert_assert(OdsRewriter *rw, OdsOp *root)
{
    if (ods_op_has_trait(ods_op_parent(root), ODS_TRAIT_SINGLE_BLOCK))
        return ods_no_match(rw, "it needs blocks of its own, and its region may have just one");
    OdsCfAssertOp op = ods_cf_assert_cast(root);
    OdsBuilder *b = ods_rewriter_builder(rw);
    OdsBlock *tail = ods_split_here(b), *head = b->block;
    OdsBlock *failure = ods_build_block(b, ods_block_region(tail), (OdsTypes){0});

    const OdsType *status = ods_integer_type(b->ctx, 32);
    OdsValue *message = ods_llvm_string(rw, ods_cf_assert_get_msg(op));
    OdsValue *all_streams = ods_llvm_mlir_zero_build(b, ods_value_type(message));
    ods_llvm_call_library(rw, "puts", status, ODS_VALUES(message));
    ods_llvm_call_library(rw, "fflush", status, ODS_VALUES(all_streams));
    ods_llvm_call_library(rw, "abort", NULL, (OdsValues){0});
    ods_llvm_unreachable_build(b);

    ods_insert_at_end(b, head);
    ods_cf_cond_br_build(b, ods_cf_assert_get_arg(op), (OdsValues){0}, (OdsValues){0}, tail,
                         failure);
    ods_op_erase(root);
    return true;
}

static bool convert_poison(OdsRewriter *rw, OdsOp *op)
{
    const OdsType *type = ods_convert_type(rw, ods_op_result_type(op, 0));
    if (!type)
        return ods_no_match(rw, "LLVM has no type for its result");
    return ods_replace_op(rw, op,
                          ODS_VALUES(ods_llvm_mlir_poison_build(ods_rewriter_builder(rw), type)));
}

#define TERMINATOR(dialect, op)                                                                    \
    {                                                                                              \
#dialect "." #op "-to-llvm", &ods_##dialect##_##op##_info, .convert = convert_terminator,  \
                                                                   .data = &ods_llvm_##op##_info   \
    }

void ods_add_cf_to_llvm_patterns(OdsPatternSet *patterns)
{
    static const OdsPattern conversions[] = {
        TERMINATOR(cf, br),
        TERMINATOR(cf, cond_br),
        TERMINATOR(cf, switch),
        {"cf.assert-to-llvm", &ods_cf_assert_info, .rewrite = convert_assert},
    };
    ODS_ADD_PATTERNS(patterns, conversions);
}

void ods_add_ub_to_llvm_patterns(OdsPatternSet *patterns)
{
    static const OdsPattern conversions[] = {
        TERMINATOR(ub, unreachable),
        {"ub.poison-to-llvm", &ods_ub_poison_info, .rewrite = convert_poison},
    };
    ODS_ADD_PATTERNS(patterns, conversions);
}
