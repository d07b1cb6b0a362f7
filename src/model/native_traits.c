#include "model/native_traits.h"

#include "model/op_reader.h"
#include "ods/traits.h"

static const OdsNativeTrait native_traits[] = {
    {"AffineScope", .flags = ODS_TRAIT_AFFINE_SCOPE},
    {"AlwaysSpeculatableImplTrait", .flags = ODS_TRAIT_ALWAYS_SPECULATABLE},
    {"AttrSizedOperandSegments", .flags = ODS_TRAIT_OPERAND_SEGMENTS},
    {"AttrSizedResultSegments", .flags = ODS_TRAIT_RESULT_SEGMENTS},
    {"AutomaticAllocationScope", .flags = ODS_TRAIT_AUTOMATIC_ALLOCATION_SCOPE},
    {"ConstantLike", .flags = ODS_TRAIT_CONSTANT_LIKE},
    {"Elementwise", .flags = ODS_TRAIT_ELEMENTWISE},
    {"HasOnlyGraphRegion", .flags = ODS_TRAIT_GRAPH_REGIONS},
    {"HasRecursiveMemoryEffects", .flags = ODS_TRAIT_RECURSIVE_EFFECTS},
    {"IsCommutative", .flags = ODS_TRAIT_COMMUTATIVE},
    {"IsIdempotent", .flags = ODS_TRAIT_IDEMPOTENT},
    {"IsInvolution", .flags = ODS_TRAIT_INVOLUTION},
    {"IsIsolatedFromAbove", .flags = ODS_TRAIT_ISOLATED_FROM_ABOVE},
    {"IsTerminator", .flags = ODS_TRAIT_TERMINATOR},
    {"NoTerminator", .flags = ODS_TRAIT_NO_TERMINATOR},
    {"RecursivelySpeculatableImplTrait", .flags = ODS_TRAIT_RECURSIVELY_SPECULATABLE},
    {"ReturnLike", .flags = ODS_TRAIT_RETURN_LIKE},
    {"SingleBlock", .flags = ODS_TRAIT_SINGLE_BLOCK},
    {"SymbolTable", .flags = ODS_TRAIT_SYMBOL_TABLE},

    {"NoRegionArguments", .check = "ods_verify_no_region_arguments"},
    {"OperandsAreFloatLike", .check = "ods_verify_operands_are_float_like"},
    {"OperandsAreSignlessIntegerLike", .check = "ods_verify_operands_are_signless_integer_like"},
    {"ResultsAreBoolLike", .check = "ods_verify_results_are_bool_like"},
    {"ResultsAreFloatLike", .check = "ods_verify_results_are_float_like"},
    {"ResultsAreSignlessIntegerLike", .check = "ods_verify_results_are_signless_integer_like"},
    {"ResultsBroadcastableShape", .check = "ods_verify_results_broadcastable_shape"},
    {"SameOperandsAndResultElementType",
     .check = "ods_verify_same_operands_and_result_element_type"},
    {"SameOperandsAndResultRank", .check = "ods_verify_same_operands_and_result_rank"},
    {"SameOperandsAndResultShape", .check = "ods_verify_same_operands_and_result_shape"},
    {"SameOperandsAndResultType", .check = "ods_verify_same_operands_and_result_type",
     .requests = ODS_ASKS_SAME_OPERAND_AND_RESULT_TYPES},
    {"SameOperandsElementType", .check = "ods_verify_same_operands_element_type"},
    {"SameOperandsShape", .check = "ods_verify_same_operands_shape"},
    {"SameTypeOperands", .check = "ods_verify_same_type_operands",
     .requests = ODS_ASKS_SAME_OPERAND_TYPES},

    {"FirstAttrDerivedResultType", .requests = ODS_ASKS_TYPE_OF_FIRST_ATTR},
    {"InferTensorType", .requests = ODS_ASKS_INFERENCE_HOOK},
    {"InferTypeOpAdaptor", .requests = ODS_ASKS_INFERENCE_HOOK},
    {"SameVariadicOperandSize", .requests = ODS_ASKS_EQUAL_OPERAND_GROUPS},
    {"SameVariadicResultSize", .requests = ODS_ASKS_EQUAL_RESULT_GROUPS},

    {.name = "HasParallelRegion"},
    {.name = "InferShapedTypeOpAdaptor"},
    {.name = "MemRefsNormalizable"},
    {.name = "Scalarizable"},
    {.name = "Tensorizable"},
    {.name = "Vectorizable"},
};

const OdsNativeTrait *ods_find_native_trait(const char *name)
{
    for (size_t i = 0; i < ODS_COUNT(native_traits); i++)
        if (strcmp(native_traits[i].name, name) == 0)
            return &native_traits[i];
    return NULL;
}

const char *ods_trait_flag_name(size_t bit)
{
#define FLAG(name)                                                                                 \
    {                                                                                              \
        ODS_TRAIT_##name, "ODS_TRAIT_" #name                                                       \
    }
    static const struct {
        uint32_t value;
        const char *name;
    } flags[] = {
        FLAG(TERMINATOR),
        FLAG(NO_TERMINATOR),
        FLAG(RETURN_LIKE),
        FLAG(ISOLATED_FROM_ABOVE),
        FLAG(GRAPH_REGIONS),
        FLAG(SINGLE_BLOCK),
        FLAG(SYMBOL),
        FLAG(SYMBOL_TABLE),
        FLAG(AFFINE_SCOPE),
        FLAG(AUTOMATIC_ALLOCATION_SCOPE),
        FLAG(CONSTANT_LIKE),
        FLAG(COMMUTATIVE),
        FLAG(IDEMPOTENT),
        FLAG(INVOLUTION),
        FLAG(ELEMENTWISE),
        FLAG(KNOWN_EFFECTS),
        FLAG(RECURSIVE_EFFECTS),
        FLAG(ALWAYS_SPECULATABLE),
        FLAG(RECURSIVELY_SPECULATABLE),
        FLAG(OPERAND_SEGMENTS),
        FLAG(RESULT_SEGMENTS),
    };
#undef FLAG
    for (size_t i = 0; i < ODS_COUNT(flags); i++)
        if (flags[i].value == UINT64_C(1) << bit)
            return flags[i].name;
    return NULL;
}
