/* The arith dialect to the llvm dialect. */
#include "passes/to_llvm/expand.h"
#include "passes/to_llvm/to_llvm.h"
#include "passes/to_llvm/twins.h"

static bool convert_constant(OdsRewriter *rw, OdsOp *op, const OdsAdaptor *adaptor)
{
    const OdsType *type = ods_op_result_type(op, 0), *converted = ods_convert_type(rw, type);
    const OdsAttr *value =
        ods_arith_constant_adaptor_get_value((OdsArithConstantOpAdaptor){*adaptor});
    if (!converted || ods_type_is_base_memref(type))
        return ods_no_match(rw, "LLVM has no constants of that type");
    return ods_replace_op(
        rw, op,
        ODS_VALUES(ods_llvm_mlir_constant_build(ods_rewriter_builder(rw), converted,
                                                ods_convert_constant(rw, value))));
}

static unsigned converted_width(OdsRewriter *rw, const OdsValue *value)
{
    return ods_type_width(ods_convert_type(rw, ods_element_of(value)));
}

/* A cast that only moves bits: the pattern's data is the twin for when it does not narrow. */
static bool convert_cast(OdsRewriter *rw, OdsOp *op, const OdsAdaptor *adaptor)
{
    const OdsValue *in = ods_op_operand(op, 0), *out = ods_op_result(op, 0);
    unsigned from = converted_width(rw, in), to = converted_width(rw, out);
    if (from == to &&
        ods_value_type(adaptor->operands.data[0]) == ods_convert_type(rw, ods_value_type(out)))
        return ods_replace_op(rw, op, adaptor->operands);
    if (ods_type_is_base_memref(ods_value_type(in)))
        return ods_no_match(rw, "it changes the layout of a memref");
    return ods_convert_by_rows(rw, op, adaptor, ods_build_twin,
                               to < from ? &ods_llvm_trunc_info : ods_pattern_data(rw));
}

static bool convert_select(OdsRewriter *rw, OdsOp *op, const OdsAdaptor *adaptor)
{
    return ods_convert_by_rows(rw, op, adaptor, ods_build_twin, &ods_llvm_select_info);
}

static bool convert_truncf(OdsRewriter *rw, OdsOp *op, const OdsAdaptor *adaptor)
{
    if (ods_enum_attr_value(ods_arith_truncf_get_roundingmode_attr(ods_arith_truncf_cast(op))) !=
        ODS_ARITH_ROUNDING_MODE_TO_NEAREST_EVEN)
        return ods_no_match(rw, "that type can only be rounded to the nearest, ties to even");
    return ods_convert_to_twin(rw, op, adaptor);
}

#define TWINS(op, twin) ODS_TWINS(arith, op, twin)

static const OdsPattern conversions[] = {
    TWINS(addi, add),
    TWINS(subi, sub),
    TWINS(muli, mul),
    TWINS(divsi, sdiv),
    TWINS(divui, udiv),
    TWINS(remsi, srem),
    TWINS(remui, urem),
    TWINS(andi, and),
    TWINS(ori, or),
    TWINS(xori, xor),
    TWINS(shli, shl),
    TWINS(shrsi, ashr),
    TWINS(shrui, lshr),
    TWINS(maxsi, intr_smax),
    TWINS(maxui, intr_umax),
    TWINS(minsi, intr_smin),
    TWINS(minui, intr_umin),
    TWINS(cmpi, icmp),

    TWINS(negf, fneg),
    TWINS(addf, fadd),
    TWINS(subf, fsub),
    TWINS(mulf, fmul),
    TWINS(divf, fdiv),
    TWINS(remf, frem),
    TWINS(maximumf, intr_maximum),
    TWINS(minimumf, intr_minimum),
    TWINS(maxnumf, intr_maxnum),
    TWINS(minnumf, intr_minnum),
    TWINS(cmpf, fcmp),

    TWINS(extsi, sext),
    TWINS(extui, zext),
    TWINS(trunci, trunc),
    TWINS(extf, fpext),
    TWINS(sitofp, sitofp),
    TWINS(uitofp, uitofp),
    TWINS(fptosi, fptosi),
    TWINS(fptoui, fptoui),

    {"arith.truncf-to-llvm", &ods_arith_truncf_info, .convert = convert_truncf,
     .data = &ods_llvm_fptrunc_info},
    {"arith.index_cast-to-llvm", &ods_arith_index_cast_info, .convert = convert_cast,
     .data = &ods_llvm_sext_info},
    {"arith.index_castui-to-llvm", &ods_arith_index_castui_info, .convert = convert_cast,
     .data = &ods_llvm_zext_info},
    {"arith.bitcast-to-llvm", &ods_arith_bitcast_info, .convert = convert_cast,
     .data = &ods_llvm_bitcast_info},
    {"arith.select-to-llvm", &ods_arith_select_info, .convert = convert_select},
    {"arith.constant-to-llvm", &ods_arith_constant_info, .convert = convert_constant},
};

void ods_add_arith_to_llvm_patterns(OdsPatternSet *patterns)
{
    ODS_ADD_PATTERNS(patterns, conversions);
    ods_add_arith_expansions(patterns);
}
