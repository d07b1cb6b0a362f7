/* The classes of types and attributes, by their C++ names. */
#include <ctype.h>

#include "model/cpp_class.h"
#include "model/def.h"
#include "model/enum.h"
#include "model/interface.h"
#include "model/snippet/translator.h"

const OdsCType ods_null_type = {.kind = ODS_C_OTHER, .c = "void *"};
const OdsCType ods_empty_type = {.kind = ODS_C_OTHER, .c = "void *"};
const OdsCType ods_literal_type = {.kind = ODS_C_OTHER, .c = "const char *"};

#define TYPE(name, condition)                                                                      \
    {                                                                                              \
        .kind = ODS_C_TYPE, .c = "const OdsType *", .cpp_class = (name), .test = (condition)       \
    }
#define ATTR(name, condition)                                                                      \
    {                                                                                              \
        .kind = ODS_C_ATTR, .c = "const OdsAttr *", .cpp_class = (name), .test = (condition)       \
    }
#define TYPE_OF_KIND(name, kind) TYPE(name, "ods_type_is($0, ODS_TYPE_" #kind ")")
#define ATTR_OF_KIND(name, kind) ATTR(name, "ods_attr_is($0, ODS_ATTR_" #kind ")")
#define SIMPLE_TYPE(name, condition, making)                                                       \
    {                                                                                              \
        .kind = ODS_C_TYPE, .c = "const OdsType *", .cpp_class = (name), .test = (condition),      \
        .maker = (making)                                                                          \
    }
#define FLOAT(name, format)                                                                        \
    SIMPLE_TYPE(name, "ods_type_float_format($0) == ODS_" #format,                                 \
                "ods_float_type($0, ODS_" #format ")")
#define NAMED_TYPE(name, whole)                                                                    \
    SIMPLE_TYPE(name, "ods_type_is_named($0, \"" whole "\")", "ods_named_type($0, \"" whole "\")")
#define INT_ARRAY(name, width)                                                                     \
    ATTR(name, "ods_type_is_signless(ods_dense_array_element_type($0), " #width ")")
#define FLOAT_ARRAY(name, format)                                                                  \
    ATTR(name, "ods_type_float_format(ods_dense_array_element_type($0)) == ODS_" #format)

static const OdsCType builtin_classes[] = {
    TYPE("Type", "$0 != NULL"),
    TYPE_OF_KIND("IntegerType", INTEGER),
    TYPE_OF_KIND("IndexType", INDEX),
    TYPE_OF_KIND("FloatType", FLOAT),
    TYPE_OF_KIND("ComplexType", COMPLEX),
    TYPE_OF_KIND("VectorType", VECTOR),
    TYPE_OF_KIND("RankedTensorType", RANKED_TENSOR),
    TYPE_OF_KIND("UnrankedTensorType", UNRANKED_TENSOR),
    TYPE_OF_KIND("MemRefType", MEMREF),
    TYPE_OF_KIND("UnrankedMemRefType", UNRANKED_MEMREF),
    TYPE_OF_KIND("TupleType", TUPLE),
    TYPE_OF_KIND("FunctionType", FUNCTION),
    TYPE_OF_KIND("NoneType", NONE),
    TYPE_OF_KIND("OpaqueType", OPAQUE),
    TYPE("ShapedType", "ods_type_is_shaped($0)"),
    TYPE("TensorType", "ods_type_is_tensor($0)"),
    TYPE("BaseMemRefType", "ods_type_is_base_memref($0)"),
    TYPE("FixedVectorType", "ods_type_is($0, ODS_TYPE_VECTOR) && !ods_vector_is_scalable($0)"),
    TYPE("ScalableVectorType", "ods_vector_is_scalable($0)"),
    TYPE("VectorType::Builder", NULL),
    TYPE("ValueSemantics", "ods_type_has_value_semantics($0)"),
    TYPE("PtrLikeTypeInterface",
         "ods_type_is_base_memref($0) || ods_type_implements($0, \"PtrLikeTypeInterface\")"),
    TYPE("VectorElementTypeInterface", "ods_vector_type(ODS_INTS(1), $0, (OdsBools){0}) != NULL"),
    TYPE("MemRefElementTypeInterface", "ods_type_implements($0, \"MemRefElementTypeInterface\")"),
    TYPE("bufferization::TensorLikeType",
         "ods_type_is_tensor($0) || ods_type_implements($0, \"bufferization::TensorLikeType\")"),
    TYPE("bufferization::BufferLikeType",
         "ods_type_is_base_memref($0) || "
         "ods_type_implements($0, \"bufferization::BufferLikeType\")"),
    FLOAT("Float4E2M1FNType", F4E2M1FN),
    FLOAT("Float6E2M3FNType", F6E2M3FN),
    FLOAT("Float6E3M2FNType", F6E3M2FN),
    FLOAT("Float8E3M4Type", F8E3M4),
    FLOAT("Float8E4M3Type", F8E4M3),
    FLOAT("Float8E4M3B11FNUZType", F8E4M3B11FNUZ),
    FLOAT("Float8E4M3FNType", F8E4M3FN),
    FLOAT("Float8E4M3FNUZType", F8E4M3FNUZ),
    FLOAT("Float8E5M2Type", F8E5M2),
    FLOAT("Float8E5M2FNUZType", F8E5M2FNUZ),
    FLOAT("Float8E8M0FNUType", F8E8M0FNU),
    FLOAT("BFloat16Type", BF16),
    FLOAT("Float16Type", F16),
    FLOAT("FloatTF32Type", TF32),
    FLOAT("Float32Type", F32),
    FLOAT("Float64Type", F64),
    FLOAT("Float80Type", F80),
    FLOAT("Float128Type", F128),

    ATTR("Attribute", "$0 != NULL"),
    ATTR_OF_KIND("UnitAttr", UNIT),
    ATTR_OF_KIND("IntegerAttr", INTEGER),
    ATTR_OF_KIND("FloatAttr", FLOAT),
    ATTR_OF_KIND("StringAttr", STRING),
    ATTR_OF_KIND("TypeAttr", TYPE),
    ATTR_OF_KIND("ArrayAttr", ARRAY),
    ATTR_OF_KIND("DictionaryAttr", DICTIONARY),
    ATTR_OF_KIND("SymbolRefAttr", SYMBOL_REF),
    ATTR_OF_KIND("DenseArrayAttr", DENSE_ARRAY),
    ATTR_OF_KIND("DenseIntOrFPElementsAttr", DENSE_ELEMENTS),
    ATTR_OF_KIND("DenseStringElementsAttr", DENSE_STRINGS),
    ATTR_OF_KIND("DenseResourceElementsAttr", DENSE_RESOURCE),
    ATTR_OF_KIND("SparseElementsAttr", SPARSE_ELEMENTS),
    ATTR_OF_KIND("StridedLayoutAttr", STRIDED_LAYOUT),
    ATTR_OF_KIND("AffineMapAttr", AFFINE_MAP),
    ATTR_OF_KIND("AffineMap", AFFINE_MAP),
    ATTR_OF_KIND("IntegerSetAttr", INTEGER_SET),
    ATTR_OF_KIND("IntegerSet", INTEGER_SET),
    ATTR_OF_KIND("DistinctAttr", DISTINCT),
    ATTR_OF_KIND("OpaqueAttr", OPAQUE),
    ATTR_OF_KIND("UnknownLoc", UNKNOWN_LOC),
    ATTR_OF_KIND("FileLineColLoc", FILE_LOC),
    ATTR_OF_KIND("NameLoc", NAME_LOC),
    ATTR_OF_KIND("CallSiteLoc", CALL_SITE_LOC),
    ATTR_OF_KIND("FusedLoc", FUSED_LOC),
    ATTR("LocationAttr", "ods_attr_is_loc($0)"),
    ATTR("Location", "ods_attr_is_loc($0)"),
    ATTR("BoolAttr", "ods_attr_is_bool($0)"),
    ATTR("FlatSymbolRefAttr", "ods_attr_is_flat_symbol_ref($0)"),
    ATTR("TypedAttr", "ods_attr_type($0) != NULL"),
    ATTR("ElementsAttr", "ods_attr_is_elements($0)"),
    ATTR("DenseElementsAttr", "ods_attr_is_dense($0)"),
    ATTR("DenseIntElementsAttr", "ods_attr_is_dense_ints($0)"),
    ATTR("DenseFPElementsAttr", "ods_attr_is_dense_floats($0)"),
    ATTR("SplatElementsAttr", "ods_dense_is_splat($0)"),
    ATTR("MemRefLayoutAttrInterface",
         "ods_attr_is($0, ODS_ATTR_AFFINE_MAP) || ods_attr_is($0, ODS_ATTR_STRIDED_LAYOUT) || "
         "ods_attr_implements($0, \"MemRefLayoutAttrInterface\")"),
    INT_ARRAY("DenseBoolArrayAttr", 1),
    INT_ARRAY("DenseI8ArrayAttr", 8),
    INT_ARRAY("DenseI16ArrayAttr", 16),
    INT_ARRAY("DenseI32ArrayAttr", 32),
    INT_ARRAY("DenseI64ArrayAttr", 64),
    FLOAT_ARRAY("DenseF32ArrayAttr", F32),
    FLOAT_ARRAY("DenseF64ArrayAttr", F64),
};

/* Classes that MLIR's dialects write by hand, or use without including a definition. Like any type
 * that the input does not define, each is found by its name when the program runs. */
static const OdsCType foreign_classes[] = {
    NAMED_TYPE("LLVM::LLVMArrayType", "llvm.array"),
    NAMED_TYPE("LLVM::LLVMFunctionType", "llvm.func"),
    NAMED_TYPE("LLVM::LLVMPointerType", "llvm.ptr"),
    NAMED_TYPE("LLVM::LLVMStructType", "llvm.struct"),
    NAMED_TYPE("LLVM::LLVMTokenType", "llvm.token"),
    NAMED_TYPE("LLVM::LLVMVoidType", "llvm.void"),
    NAMED_TYPE("gpu::AsyncTokenType", "gpu.async.token"),
    NAMED_TYPE("gpu::MMAMatrixType", "gpu.mma_matrix"),
    NAMED_TYPE("gpu::SparseDnTensorHandleType", "gpu.sparse.dntensor_handle"),
    NAMED_TYPE("gpu::SparseSpGEMMOpHandleType", "gpu.sparse.spgemmop_handle"),
    NAMED_TYPE("gpu::SparseSpMatHandleType", "gpu.sparse.spmat_handle"),
    NAMED_TYPE("spirv::ArrayType", "spirv.array"),
    NAMED_TYPE("spirv::CooperativeMatrixType", "spirv.coopmatrix"),
    NAMED_TYPE("spirv::ImageType", "spirv.image"),
    NAMED_TYPE("spirv::MatrixType", "spirv.matrix"),
    NAMED_TYPE("spirv::PointerType", "spirv.ptr"),
    NAMED_TYPE("spirv::RuntimeArrayType", "spirv.rtarray"),
    NAMED_TYPE("spirv::SampledImageType", "spirv.sampled_image"),
    NAMED_TYPE("spirv::StructType", "spirv.struct"),
    NAMED_TYPE("spirv::TensorArmType", "spirv.arm.tensor"),
    NAMED_TYPE("quant::UniformQuantizedType", "quant.uniform"),
    TYPE("quant::QuantizedType", "@is_of_dialect($0, \"quant.\")"),
    TYPE("pdl::PDLType", "@is_of_dialect($0, \"pdl.\")"),
};

static const char *without_spaces(OdsModel *model, const char *name)
{
    char *packed = ods_arena_text(&model->arena, ods_str(name)), *end = packed;
    for (const char *at = name; *at; at++) {
        bool parts_words =
            end > packed && isalnum((unsigned char)end[-1]) && isalnum((unsigned char)at[1]);
        if (!isspace((unsigned char)*at) || parts_words)
            *end++ = isspace((unsigned char)*at) ? ' ' : *at;
    }
    *end = '\0';
    return packed;
}

const char *ods_short_name(OdsModel *model, const char *name)
{
    static const char *const prefixes[] = {"::", "mlir::", "llvm::", "std::"};
    if (strpbrk(name, " \t\r\n"))
        name = without_spaces(model, name);
    for (size_t i = 0; i < ODS_COUNT(prefixes); i++)
        if (ods_text_starts(name, prefixes[i]))
            name += strlen(prefixes[i]);
    return name;
}

CTexts ods_split_at_commas(OdsModel *model, OdsStr text)
{
    CTexts parts = {0};
    size_t start = 0;
    int depth = 0;
    for (size_t at = 0; text.size && at <= text.size; at++) {
        char c = at < text.size ? text.data[at] : ',';
        depth += (c == '<' || c == '(') - (c == '>' || c == ')');
        if (c == ',' && depth == 0) {
            OdsStr part = {text.data + start, at - start};
            ODS_ARENA_PUSH(&model->arena, &parts, ods_trimmed(model, part));
            start = at + 1;
        }
    }
    return parts;
}

const char *ods_split_template(OdsModel *model, const char *name, CTexts *arguments)
{
    const char *open = strchr(name, '<');
    *arguments = (CTexts){0};
    if (!open || !ods_has_suffix(name, ">"))
        return name;
    *arguments = ods_split_at_commas(model, (OdsStr){open + 1, strlen(open) - 2});
    return ods_trimmed(model, (OdsStr){name, (size_t)(open - name)});
}

const OdsCType *ods_enum_c_type(OdsModel *model, const OdsEnumDef *def)
{
    if (!def)
        return NULL;
    OdsCType type = {.kind = ODS_C_ENUM, .c = def->c_type, .width = def->width, .enum_def = def};
    return ods_arena_copy(&model->arena, &type, sizeof type);
}

static const OdsCType *find_in(const OdsCType *classes, size_t count, const char *name)
{
    for (size_t i = 0; i < count; i++)
        if (ods_text_is(classes[i].cpp_class, name))
            return &classes[i];
    return NULL;
}

static OdsCType *class_of(OdsModel *model, OdsCKind kind, const char *name, const TdRecord *record)
{
    OdsCType *type = ods_arena_copy(&model->arena, ods_c_type(kind), sizeof *type);
    type->cpp_class = name;
    type->record = record;
    return type;
}

/* Whether `name`, as far as it is qualified, could mean the class `whole`. */
static bool could_mean(OdsModel *model, const char *name, const char *whole)
{
    whole = ods_short_name(model, whole);
    return ods_text_is(whole, name) || ods_has_suffix(whole, ods_text(model, "::%s", name));
}

static const OdsCType *find_def(OdsModel *model, const char *name)
{
    const TdRecord *record = ods_find_def_record(model, ods_str(name));
    if (!record)
        return NULL;
    const char *whole = ods_cpp_class_name(model, record);
    OdsCKind kind = td_is_a(record, "AttrDef") ? ODS_C_ATTR : ODS_C_TYPE;
    OdsCType *type = class_of(model, kind, whole, record);
    if (td_is_a(record, "EnumAttr"))
        type->enum_def = ods_enum_def(model, td_get_def(record, "enum"));
    return type;
}

static const OdsCType *find_interface(OdsModel *model, const char *name)
{
    const TdRecord *record = ods_find_interface_record(model, ods_str(name));
    if (!td_is_a(record, "TypeInterface") && !td_is_a(record, "AttrInterface"))
        return NULL;
    bool is_attr = td_is_a(record, "AttrInterface");
    OdsCType *type = class_of(model, is_attr ? ODS_C_ATTR : ODS_C_TYPE, name, NULL);
    type->test = ods_text(model, "ods_%s_implements($0, \"%s\")", is_attr ? "attr" : "type",
                          ods_interface_name(model, record));
    return type;
}

/* An integer enum Foo makes a class FooAttr. */
static const OdsCType *find_enum_attr(OdsModel *model, const char *name)
{
    if (!ods_has_suffix(name, "Attr"))
        return NULL;
    const OdsEnumDef *def = ods_find_enum(model, (OdsStr){name, strlen(name) - strlen("Attr")});
    if (!def || !td_is_a(def->record, "EnumAttrInfo"))
        return NULL;
    OdsCType *type = class_of(model, ODS_C_ATTR, name, NULL);
    type->enum_def = def;
    return type;
}

/* A C++ base class is known by the defs that name it as theirs. */
static const OdsCType *find_base_class(OdsModel *model, const char *name)
{
    CTexts tests = {0};
    OdsCKind kind = ODS_C_TYPE;
    ODS_EACH(def, td_defs_of(model->records, "AttrOrTypeDef")) {
        if (!could_mean(model, name, td_get_text(*def, "cppBaseClassName")))
            continue;
        kind = td_is_a(*def, "AttrDef") ? ODS_C_ATTR : ODS_C_TYPE;
        ODS_ARENA_PUSH(&model->arena, &tests,
                       ods_text(model, "ods_%s_is_named($0, \"%s\")",
                                kind == ODS_C_ATTR ? "attr" : "type", ods_def_name(model, *def)));
    }
    if (!tests.count)
        return NULL;
    OdsCType *type = class_of(model, kind, name, NULL);
    type->test = ods_c_logical(model, "||", tests);
    return type;
}

static bool is_in_own_namespace(OdsModel *model, const char *name)
{
    const char *own = model->dialect ? td_get_text(model->dialect->record, "cppNamespace") : "";
    return ods_text_starts(name, ods_text(model, "%s::", ods_short_name(model, own)));
}

const OdsCType *ods_find_class(OdsModel *model, const char *name)
{
    const char *brief = ods_short_name(model, name);
    const OdsCType *builtin = find_in(builtin_classes, ODS_COUNT(builtin_classes), brief);
    if (builtin && brief != name)
        return builtin;
    const OdsCType *found = find_def(model, name);
    if (found && (!builtin || is_in_own_namespace(model, ods_short_name(model, found->cpp_class))))
        return found;
    if (builtin)
        return builtin;
    if ((found = ods_enum_c_type(model, ods_find_enum(model, ods_str(name)))) ||
        (found = find_interface(model, name)) || (found = find_enum_attr(model, name)) ||
        (found = find_base_class(model, brief)))
        return found;
    if ((found = find_in(foreign_classes, ODS_COUNT(foreign_classes), brief)))
        return found;
    return ods_has_suffix(name, "Attr") ? class_of(model, ODS_C_ATTR, name, NULL) : NULL;
}
