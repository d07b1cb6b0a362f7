/* MLIR's C++ idioms, and the C for each. Of those with one name, the first that fits is taken.
 * doc/from-mlir.md sums this table up. */
#include "model/snippet/translator.h"

#define IS_FLOAT(name, format)                                                                     \
    {                                                                                              \
        "bool Type." name "()", "ods_type_float_format($0) == ODS_" #format                        \
    }
#define FLOAT_TYPE(name, format)                                                                   \
    {                                                                                              \
        "FloatType Builder." name "()", "ods_float_type($0, ODS_" #format ")"                      \
    }
#define INTEGER_TYPE(width)                                                                        \
    {                                                                                              \
        "IntegerType Builder.getI" #width "Type()", "ods_integer_type($0, " #width ")"             \
    }
#define INTEGER_ATTR(width)                                                                        \
    {                                                                                              \
        "IntegerAttr Builder.getI" #width "IntegerAttr(int64_t)",                                  \
            "ods_integer_attr(ods_integer_type($0, " #width "), $1)"                               \
    }

const SnipIdiom ods_idioms[] = {
    /* Constants */
    {"int64_t =ShapedType::kDynamic()", "ODS_DYNAMIC"},
    {"int =IntegerType::Signless()", "ODS_SIGNLESS"},
    {"int =IntegerType::Signed()", "ODS_SIGNED"},
    {"int =IntegerType::Unsigned()", "ODS_UNSIGNED"},
    {"int64_t numeric_limits<int64_t>::max()", "INT64_MAX"},
    {"int64_t numeric_limits<int64_t>::min()", "INT64_MIN"},
    {"int64_t numeric_limits<int32_t>::max()", "INT32_MAX"},
    {"int64_t numeric_limits<int32_t>::min()", "INT32_MIN"},

    /* Numbers, strings and results */
    {"APInt APInt(unsigned, int64_t)", "$1"},
    {"APInt APInt(unsigned, int64_t, bool)", "$1"},
    {"uint64_t APInt.getZExtValue()", "$0"},
    {"int64_t APInt.getSExtValue()", "$0"},
    {"bool APInt.isZero()", "$0 == 0"},
    {"bool APInt.isOne()", "$0 == 1"},
    {"bool APInt.isNegative()", "$0 < 0"},
    {"bool APInt.isNonNegative()", "$0 >= 0"},
    {"bool APInt.isStrictlyPositive()", "$0 > 0"},
    {"bool APInt.isPowerOf2()", "@is_power_of_two($0)"},
    {"bool APInt.eq(int64_t)", "$0 == $1"},
    {"bool APInt.ne(int64_t)", "$0 != $1"},
    {"bool APInt.slt(int64_t)", "$0 < $1"},
    {"bool APInt.sle(int64_t)", "$0 <= $1"},
    {"bool APInt.sgt(int64_t)", "$0 > $1"},
    {"bool APInt.sge(int64_t)", "$0 >= $1"},
    {"double APFloat.convertToDouble()", "$0"},
    {"double APFloat.convertToFloat()", "$0"},
    {"bool isPowerOf2_32(int64_t)", "@is_power_of_two($0)"},
    {"bool isPowerOf2_64(int64_t)", "@is_power_of_two($0)"},
    {"bool is_sorted(OdsInts)", "@is_sorted($0)"},
    {"size_t StringRef.size()", "$0.size"},
    {"bool StringRef.empty()", "$0.size == 0"},
    {"StringRef StringRef.str()", "$0"},
    {"bool StringRef.equals(StringRef)", "ods_str_equal($0, $1)"},
    {"bool StringRef.starts_with(StringRef)", "@starts_with($0, $1)"},
    {"bool success()", "true"},
    {"bool failure()", "false"},
    {"bool success(bool)", "$0"},
    {"bool failure(bool)", "!$0"},
    {"bool succeeded(bool)", "$0"},
    {"bool failed(bool)", "!$0"},
    {"bool bitEnumContainsAny(uint64_t, uint64_t)", "($0 & $1) != 0"},
    {"bool bitEnumContainsAll(uint64_t, uint64_t)", "($0 & $1) == $1"},

    /* Asking about a type */
    {"MLIRContext *Type.getContext()", "ods_type_context($0)"},
    {"bool Type.isIndex()", "ods_type_is($0, ODS_TYPE_INDEX)"},
    {"bool Type.isInteger()", "ods_type_is($0, ODS_TYPE_INTEGER)"},
    {"bool Type.isInteger(unsigned)", "ods_type_is_integer($0, $1)"},
    {"bool Type.isSignlessInteger()", "ods_type_is_signless($0, ODS_ANY_WIDTH)"},
    {"bool Type.isSignlessInteger(unsigned)", "ods_type_is_signless($0, $1)"},
    {"bool Type.isSignedInteger()", "ods_type_is_signed($0, ODS_ANY_WIDTH)"},
    {"bool Type.isSignedInteger(unsigned)", "ods_type_is_signed($0, $1)"},
    {"bool Type.isUnsignedInteger()", "ods_type_is_unsigned($0, ODS_ANY_WIDTH)"},
    {"bool Type.isUnsignedInteger(unsigned)", "ods_type_is_unsigned($0, $1)"},
    {"bool IntegerType.isSignless()", "ods_type_is_signless($0, ODS_ANY_WIDTH)"},
    {"bool IntegerType.isSigned()", "ods_type_is_signed($0, ODS_ANY_WIDTH)"},
    {"bool IntegerType.isUnsigned()", "ods_type_is_unsigned($0, ODS_ANY_WIDTH)"},
    {"bool Type.isFloat()", "ods_type_is($0, ODS_TYPE_FLOAT)"},
    {"bool Type.isFloat(unsigned)", "ods_type_is($0, ODS_TYPE_FLOAT) && ods_type_width($0) == $1"},
    {"bool Type.isIntOrFloat()",
     "ods_type_is($0, ODS_TYPE_INTEGER) || ods_type_is($0, ODS_TYPE_FLOAT)"},
    {"bool Type.isIntOrIndex()",
     "ods_type_is($0, ODS_TYPE_INTEGER) || ods_type_is($0, ODS_TYPE_INDEX)"},
    {"bool Type.isIntOrIndexOrFloat()",
     "ods_type_is($0, ODS_TYPE_INTEGER) || ods_type_is($0, ODS_TYPE_INDEX) || "
     "ods_type_is($0, ODS_TYPE_FLOAT)"},
    {"bool Type.isSignlessIntOrIndex()",
     "ods_type_is_signless($0, ODS_ANY_WIDTH) || ods_type_is($0, ODS_TYPE_INDEX)"},
    {"bool Type.isSignlessIntOrFloat()",
     "ods_type_is_signless($0, ODS_ANY_WIDTH) || ods_type_is($0, ODS_TYPE_FLOAT)"},
    {"bool Type.isSignlessIntOrIndexOrFloat()",
     "ods_type_is_signless($0, ODS_ANY_WIDTH) || ods_type_is($0, ODS_TYPE_INDEX) || "
     "ods_type_is($0, ODS_TYPE_FLOAT)"},
    IS_FLOAT("isBF16", BF16),
    IS_FLOAT("isF16", F16),
    IS_FLOAT("isTF32", TF32),
    IS_FLOAT("isF32", F32),
    IS_FLOAT("isF64", F64),
    IS_FLOAT("isF80", F80),
    IS_FLOAT("isF128", F128),
    {"unsigned Type.getWidth()", "ods_type_width($0)"},
    {"unsigned Type.getIntOrFloatBitWidth()", "ods_type_width($0)"},
    {"Type Type.getElementType()", "ods_type_element($0)"},
    {"unsigned Type.getElementTypeBitWidth()", "ods_type_width(ods_type_element($0))"},
    {"Type getElementTypeOrSelf(Type)", "ods_type_element_or_self($0)"},
    {"Type getElementTypeOrSelf(Value)", "ods_type_element_or_self(ods_value_type($0))"},
    {"Type getElementTypeOrSelf(Attribute)", "ods_type_element_or_self(ods_attr_type($0))"},
    {"bool Type.hasRank()", "ods_type_has_rank($0)"},
    {"bool Type.hasStaticShape()", "ods_type_has_static_shape($0)"},
    {"int64_t Type.getRank()", "ods_type_rank($0)"},
    {"OdsInts Type.getShape()", "ods_type_shape($0)"},
    {"int64_t Type.getDimSize(int64_t)", "ods_type_dim($0, $1)"},
    {"bool Type.isDynamicDim(int64_t)", "ods_type_dim($0, $1) == ODS_DYNAMIC"},
    {"int64_t Type.getNumDynamicDims()", "ods_type_num_dynamic_dims($0)"},
    {"int64_t Type.getNumElements()", "ods_type_num_elements($0)"},
    {"bool ShapedType::isDynamic(int64_t)", "$0 == ODS_DYNAMIC"},
    {"bool ShapedType::isStatic(int64_t)", "$0 != ODS_DYNAMIC"},
    {"bool verifyCompatibleShape(Type, Type)", "ods_shapes_compatible($0, $1)"},
    {"bool Type.isScalable()", "ods_vector_is_scalable($0)"},
    {"bool Type.allDimsScalable()", "@all_dims_scalable($0)"},
    {"OdsBools Type.getScalableDims()", "ods_vector_scalable_dims($0)"},
    {"Attribute Type.getEncoding()", "ods_tensor_encoding($0)"},
    {"Attribute Type.getMemorySpace()", "ods_memref_memory_space($0)"},
    {"int64_t Type.getMemorySpaceAsInt()", "ods_integer_value(ods_memref_memory_space($0))"},
    {"MemRefLayoutAttrInterface MemRefType.getLayout()", "ods_memref_layout($0)"},
    {"bool MemRefLayoutAttrInterface.isIdentity()", "$0 == NULL || ods_map_is_identity($0)"},
    {"bool Type.isStrided()", "ods_memref_strided_layout($0) != NULL"},
    {"bool BaseMemRefType::isValidElementType(Type)", "ods_unranked_memref_type($0, NULL) != NULL"},
    {"bool MemRefType::isValidElementType(Type)", "ods_unranked_memref_type($0, NULL) != NULL"},
    {"bool TensorType::isValidElementType(Type)", "ods_unranked_tensor_type($0) != NULL"},
    {"bool VectorType::isValidElementType(Type)",
     "ods_vector_type(ODS_INTS(1), $0, (OdsBools){0}) != NULL"},
    {"OdsTypes TupleType.getTypes()", "ods_tuple_members($0)"},
    {"size_t TupleType.size()", "ods_tuple_members($0).count"},
    {"Type TupleType.getType(size_t)", "ODS_AT(ods_tuple_members($0), $1)"},
    {"OdsTypes getFlattenedTypes(Type)", "@flattened_types($0)"},
    {"OdsTypes FunctionType.getInputs()", "ods_function_inputs($0)"},
    {"OdsTypes FunctionType.getResults()", "ods_function_results($0)"},
    {"size_t FunctionType.getNumInputs()", "ods_function_inputs($0).count"},
    {"size_t FunctionType.getNumResults()", "ods_function_results($0).count"},
    {"Type FunctionType.getInput(size_t)", "ODS_AT(ods_function_inputs($0), $1)"},
    {"Type FunctionType.getResult(size_t)", "ODS_AT(ods_function_results($0), $1)"},
    {"bool isOpaqueTypeWithName(Type, StringRef, StringRef)",
     "ods_str_equal(ods_opaque_type_dialect($0), $1) && "
     "ods_str_equal(ods_opaque_type_data($0), $2)"},

    /* Making a type */
    {"MLIRContext *Builder.getContext()", "$0"},
    {"MLIRContext *Builder(MLIRContext *)", "$0"},
    {"MLIRContext *OpBuilder(MLIRContext *)", "$0"},
    {"IndexType Builder.getIndexType()", "ods_index_type($0)"},
    {"IndexType IndexType::get(MLIRContext *)", "ods_index_type($0)"},
    {"NoneType Builder.getNoneType()", "ods_none_type($0)"},
    {"NoneType NoneType::get(MLIRContext *)", "ods_none_type($0)"},
    {"IntegerType Builder.getIntegerType(unsigned)", "ods_integer_type($0, $1)"},
    {"IntegerType Builder.getIntegerType(unsigned, bool)",
     "ods_integer_type_with_sign($0, $1, $2 ? ODS_SIGNED : ODS_UNSIGNED)"},
    {"IntegerType IntegerType::get(MLIRContext *, unsigned)", "ods_integer_type($0, $1)"},
    {"IntegerType IntegerType::get(MLIRContext *, unsigned, int)",
     "ods_integer_type_with_sign($0, $1, $2)"},
    INTEGER_TYPE(1),
    INTEGER_TYPE(2),
    INTEGER_TYPE(4),
    INTEGER_TYPE(8),
    INTEGER_TYPE(16),
    INTEGER_TYPE(32),
    INTEGER_TYPE(64),
    FLOAT_TYPE("getBF16Type", BF16),
    FLOAT_TYPE("getF16Type", F16),
    FLOAT_TYPE("getTF32Type", TF32),
    FLOAT_TYPE("getF32Type", F32),
    FLOAT_TYPE("getF64Type", F64),
    FLOAT_TYPE("getF80Type", F80),
    FLOAT_TYPE("getF128Type", F128),
    {"ComplexType ComplexType::get(Type)", "ods_complex_type($0)"},
    {"VectorType VectorType::get(OdsInts, Type)", "ods_vector_type($0, $1, (OdsBools){0})"},
    {"VectorType VectorType::get(OdsInts, Type, OdsBools)", "ods_vector_type($0, $1, $2)"},
    {"RankedTensorType RankedTensorType::get(OdsInts, Type)", "ods_tensor_type($0, $1, NULL)"},
    {"RankedTensorType RankedTensorType::get(OdsInts, Type, Attribute)",
     "ods_tensor_type($0, $1, $2)"},
    {"UnrankedTensorType UnrankedTensorType::get(Type)", "ods_unranked_tensor_type($0)"},
    {"MemRefType MemRefType::get(OdsInts, Type)", "ods_memref_type($0, $1, NULL, NULL)"},
    {"MemRefType MemRefType::get(OdsInts, Type, Attribute, Attribute)",
     "ods_memref_type($0, $1, $2, $3)"},
    {"TupleType TupleType::get(MLIRContext *, OdsTypes)", "ods_tuple_type($0, $1)"},
    {"TupleType Builder.getTupleType(OdsTypes)", "ods_tuple_type($0, $1)"},
    {"FunctionType FunctionType::get(MLIRContext *, OdsTypes, OdsTypes)",
     "ods_function_type($0, $1, $2)"},
    {"FunctionType Builder.getFunctionType(OdsTypes, OdsTypes)", "ods_function_type($0, $1, $2)"},
    {"OpaqueType OpaqueType::get(Attribute, StringRef)",
     "ods_opaque_type($9, ods_string_value($0), $1)"},
    {"ShapedType Type.clone(Type)", "ods_type_with_element($0, $1)"},
    {"ShapedType Type.clone(OdsInts)", "ods_type_with_shape($0, $1)"},
    {"ShapedType Type.clone(OdsInts, Type)",
     "ods_type_with_element(ods_type_with_shape($0, $1), $2)"},
    /* Only {} and std::nullopt can stand for the Value here, and they keep the shape. */
    {"ShapedType Type.cloneWith(Value, Type)", "ods_type_with_element($0, $2)"},
    {"ShapedType Type.cloneWith(OdsInts, Type)",
     "ods_type_with_element(ods_type_with_shape($0, $1), $2)"},
    {"VectorType::Builder VectorType::Builder.setElementType(Type)",
     "ods_type_with_element($0, $1)"},
    {"VectorType::Builder VectorType::Builder.setShape(OdsInts)",
     "ods_vector_type($1, ods_type_element($0), (OdsBools){0})"},
    {"VectorType::Builder VectorType::Builder.setDim(int64_t, int64_t)",
     "@change_dim($0, $1, ODS_INTS($2))"},
    {"VectorType::Builder VectorType::Builder.dropDim(int64_t)",
     "@change_dim($0, $1, (OdsInts){0})"},
    {"OdsTypes SmallVector(int64_t, Type)", "ods_repeat_type($1, $0 > 0 ? (size_t)$0 : 0)"},

    /* Asking about an attribute */
    {"MLIRContext *Attribute.getContext()", "ods_attr_context($0)"},
    {"Type Attribute.getType()", "ods_attr_type($0)"},
    {"APInt IntegerAttr.getValue()", "ods_integer_value($0)"},
    {"int64_t Attribute.getInt()", "ods_integer_value($0)"},
    {"int64_t Attribute.getSInt()", "ods_integer_value($0)"},
    {"uint64_t Attribute.getUInt()", "ods_unsigned_value($0)"},
    {"bool BoolAttr.getValue()", "ods_bool_value($0)"},
    {"APFloat FloatAttr.getValue()", "ods_float_value($0)"},
    {"double Attribute.getValueAsDouble()", "ods_float_value($0)"},
    {"StringRef StringAttr.getValue()", "ods_string_value($0)"},
    {"StringRef StringAttr.strref()", "ods_string_value($0)"},
    {"size_t StringAttr.size()", "ods_string_value($0).size"},
    {"bool StringAttr.empty()", "ods_string_value($0).size == 0"},
    {"Type TypeAttr.getValue()", "ods_type_value($0)"},
    {"OdsAttrs ArrayAttr.getValue()", "ods_array_elements($0)"},
    {"OdsAttrs ArrayAttr.asArrayRef()", "ods_array_elements($0)"},
    {"OdsInts DenseI64ArrayAttr.asArrayRef()", "ods_i64_array_values($0)"},
    {"OdsInt32s DenseI32ArrayAttr.asArrayRef()", "ods_i32_array_values($0)"},
    {"OdsBools DenseBoolArrayAttr.asArrayRef()", "ods_bool_array_values($0)"},
    {"size_t DenseArrayAttr.size()", "ods_dense_array_size($0)"},
    {"size_t DenseArrayAttr.getSize()", "ods_dense_array_size($0)"},
    {"Attribute DictionaryAttr.get(StringRef)", "ods_dictionary_get($0, $1)"},
    {"bool DictionaryAttr.contains(StringRef)", "ods_dictionary_get($0, $1) != NULL"},
    {"size_t DictionaryAttr.size()", "ods_dictionary_entries($0).count"},
    {"bool DictionaryAttr.empty()", "ods_dictionary_entries($0).count == 0"},
    {"StringRef FlatSymbolRefAttr.getValue()", "ods_symbol_ref_leaf($0)"},
    {"StringAttr Attribute.getRootReference()", "ODS_AT(ods_symbol_ref_path($0), 0)"},
    {"ShapedType Attribute.getShapedType()", "ods_attr_type($0)"},
    {"Type DenseArrayAttr.getElementType()", "ods_dense_array_element_type($0)"},
    {"Type Attribute.getElementType()", "ods_type_element(ods_attr_type($0))"},
    {"int64_t Attribute.getNumElements()", "ods_type_num_elements(ods_attr_type($0))"},
    {"bool Attribute.isSplat()", "ods_dense_is_splat($0)"},
    {"AffineMap AffineMapAttr.getValue()", "$0"},
    {"AffineMap AffineMapAttr.getAffineMap()", "$0"},
    {"IntegerSet IntegerSetAttr.getValue()", "$0"},
    {"unsigned Attribute.getNumDims()", "ods_map_num_dims($0)"},
    {"unsigned Attribute.getNumSymbols()", "ods_map_num_symbols($0)"},
    {"unsigned AffineMap.getNumInputs()", "ods_map_num_dims($0) + ods_map_num_symbols($0)"},
    {"size_t AffineMap.getNumResults()", "ods_map_results($0).count"},
    {"bool AffineMap.isIdentity()", "ods_map_is_identity($0)"},
    {"bool AffineMap.isPermutation()", "ods_map_is_permutation($0)"},
    {"bool AffineMap.isProjectedPermutation()", "ods_map_is_projected_permutation($0, false)"},

    /* Making an attribute */
    {"UnitAttr Builder.getUnitAttr()", "ods_unit_attr($0)"},
    {"UnitAttr UnitAttr::get(MLIRContext *)", "ods_unit_attr($0)"},
    {"BoolAttr Builder.getBoolAttr(bool)", "ods_bool_attr($0, $1)"},
    {"BoolAttr BoolAttr::get(MLIRContext *, bool)", "ods_bool_attr($0, $1)"},
    {"IntegerAttr Builder.getIntegerAttr(Type, int64_t)", "ods_integer_attr($1, $2)"},
    {"IntegerAttr IntegerAttr::get(Type, int64_t)", "ods_integer_attr($0, $1)"},
    {"IntegerAttr Builder.getIndexAttr(int64_t)", "ods_index_attr($0, $1)"},
    INTEGER_ATTR(8),
    INTEGER_ATTR(16),
    INTEGER_ATTR(32),
    INTEGER_ATTR(64),
    {"FloatAttr Builder.getFloatAttr(Type, double)", "ods_float_attr($1, $2)"},
    {"FloatAttr FloatAttr::get(Type, double)", "ods_float_attr($0, $1)"},
    {"FloatAttr Builder.getF32FloatAttr(double)",
     "ods_float_attr(ods_float_type($0, ODS_F32), $1)"},
    {"FloatAttr Builder.getF64FloatAttr(double)",
     "ods_float_attr(ods_float_type($0, ODS_F64), $1)"},
    {"StringAttr Builder.getStringAttr(StringRef)", "ods_string_attr($0, $1)"},
    {"StringAttr StringAttr::get(MLIRContext *, StringRef)", "ods_string_attr($0, $1)"},
    {"TypeAttr TypeAttr::get(Type)", "ods_type_attr($0)"},
    {"FlatSymbolRefAttr SymbolRefAttr::get(MLIRContext *, StringRef)",
     "ods_flat_symbol_ref_attr($0, $1)"},
    {"FlatSymbolRefAttr FlatSymbolRefAttr::get(MLIRContext *, StringRef)",
     "ods_flat_symbol_ref_attr($0, $1)"},
    {"FlatSymbolRefAttr SymbolRefAttr::get(StringAttr)", "ods_symbol_ref_attr(ODS_ATTRS($0))"},
    {"FlatSymbolRefAttr FlatSymbolRefAttr::get(StringAttr)", "ods_symbol_ref_attr(ODS_ATTRS($0))"},
    {"AffineMapAttr AffineMapAttr::get(AffineMap)", "$0"},
    {"IntegerSetAttr IntegerSetAttr::get(IntegerSet)", "$0"},
    {"AffineMap Builder.getMultiDimIdentityMap(unsigned)", "ods_identity_map($0, $1)"},
    {"AffineMap Builder.getConstantAffineMap(int64_t)", "ods_constant_map($0, $1)"},
    {"Location Builder.getUnknownLoc()", "ods_unknown_loc($0)"},
    {"Location UnknownLoc::get(MLIRContext *)", "ods_unknown_loc($0)"},
    {"ArrayAttr Builder.getArrayAttr(OdsAttrs)", "ods_array_attr($0, $1)"},
    {"ArrayAttr ArrayAttr::get(MLIRContext *, OdsAttrs)", "ods_array_attr($0, $1)"},
    {"ArrayAttr Builder.getAffineMapArrayAttr(OdsAttrs)", "ods_array_attr($0, $1)"},
    {"ArrayAttr Builder.getI32ArrayAttr(OdsInts)",
     "ods_integer_array_attr(ods_integer_type($0, 32), $1)"},
    {"ArrayAttr Builder.getI64ArrayAttr(OdsInts)",
     "ods_integer_array_attr(ods_integer_type($0, 64), $1)"},
    {"ArrayAttr Builder.getIndexArrayAttr(OdsInts)",
     "ods_integer_array_attr(ods_index_type($0), $1)"},
    {"ArrayAttr Builder.getBoolArrayAttr(OdsInts)",
     "ods_integer_array_attr(ods_integer_type($0, 1), $1)"},
    {"ArrayAttr Builder.getBoolArrayAttr(OdsBools)", "@bool_array($0, $1)"},
    {"ArrayAttr Builder.getStrArrayAttr(OdsStrs)", "@string_array($0, $1)"},
    {"ArrayAttr Builder.getTypeArrayAttr(OdsTypes)", "@type_array($0, $1)"},
    /* Only {} can stand for the Value here. */
    {"DictionaryAttr Builder.getDictionaryAttr(Value)",
     "ods_dictionary_attr($0, (OdsNamedAttrs){0})"},
    {"DenseI64ArrayAttr Builder.getDenseI64ArrayAttr(OdsInts)", "ods_i64_array_attr($0, $1)"},
    {"DenseI32ArrayAttr Builder.getDenseI32ArrayAttr(OdsInt32s)", "ods_i32_array_attr($0, $1)"},
    {"DenseBoolArrayAttr Builder.getDenseBoolArrayAttr(OdsBools)", "ods_bool_array_attr($0, $1)"},
    {"DenseI16ArrayAttr Builder.getDenseI16ArrayAttr(Value)",
     "ods_dense_array_attr(ods_integer_type($0, 16), NULL, 0)"},
    {"DenseI64ArrayAttr DenseI64ArrayAttr::get(MLIRContext *, OdsInts)",
     "ods_i64_array_attr($0, $1)"},
    {"DenseI32ArrayAttr DenseI32ArrayAttr::get(MLIRContext *, OdsInt32s)",
     "ods_i32_array_attr($0, $1)"},
    {"DenseIntElementsAttr DenseIntElementsAttr::get(Type, OdsInts)",
     "ods_dense_ints_attr($0, $1)"},
    {"DenseElementsAttr DenseElementsAttr::get(Type, OdsInts)", "ods_dense_ints_attr($0, $1)"},
    {"DenseElementsAttr DenseElementsAttr::get(Type, double)",
     "ods_dense_floats_attr($0, (double[]){$1}, 1)"},
    {"DenseElementsAttr DenseElementsAttr::get(Type, OdsAttrs)", "ods_dense_attr_of($0, $1)"},

    /* Values, ops, blocks and regions */
    {"Type Value.getType()", "ods_value_type($0)"},
    {"Location Value.getLoc()", "ods_value_loc($0)"},
    {"MLIRContext *Value.getContext()", "ods_type_context(ods_value_type($0))"},
    {"Operation *Value.getDefiningOp()", "ods_value_defining_op($0)"},
    {"bool Value.use_empty()", "ods_value_first_use($0) == NULL"},
    {"OdsTypes OdsValues.getType()", "ods_types_of($0)"},
    {"OdsTypes OdsValues.getTypes()", "ods_types_of($0)"},
    {"Operation *Operation.getOperation()", "$0"},
    {"MLIRContext *Operation.getContext()", "ods_op_context($0)"},
    {"Location Operation.getLoc()", "ods_op_loc($0)"},
    {"Operation *Operation.getParentOp()", "ods_op_parent($0)"},
    {"Block *Operation.getBlock()", "ods_op_block($0)"},
    {"Attribute Operation.getAttr(const char *)", "ods_op_attr($0, $1)"},
    {"bool Operation.hasAttr(const char *)", "ods_op_attr($0, $1) != NULL"},
    {"Value Operation.getOperand(size_t)", "ods_op_operand($0, $1)"},
    {"Value Operation.getResult(size_t)", "ods_op_result($0, $1)"},
    {"Region *Operation.getRegion(size_t)", "ods_op_region($0, $1)"},
    {"OdsValues Operation.getOperands()", "ods_op_operands($0)"},
    {"OdsValues Operation.getResults()", "ods_op_results($0)"},
    {"OdsTypes Operation.getOperandTypes()", "ods_types_of(ods_op_operands($0))"},
    {"OdsTypes Operation.getResultTypes()", "ods_types_of(ods_op_results($0))"},
    {"size_t Operation.getNumOperands()", "ods_op_operands($0).count"},
    {"size_t Operation.getNumResults()", "ods_op_results($0).count"},
    {"size_t Operation.getNumRegions()", "ods_op_regions($0).count"},
    {"size_t Operation.getNumSuccessors()", "ods_op_successors($0).count"},
    {"bool Region.empty()", "ods_region_entry($0) == NULL"},
    {"bool Region.hasOneBlock()", "ods_region_num_blocks($0) == 1"},
    {"Block *Region.front()", "ods_region_entry($0)"},
    {"OdsValues Region.getArguments()", "ods_block_arguments(ods_region_entry($0))"},
    {"size_t Region.getNumArguments()", "ods_block_arguments(ods_region_entry($0)).count"},
    {"bool hasSingleElement(Region *)", "ods_region_num_blocks($0) == 1"},
    {"bool hasNItems(Region *, size_t)", "ods_region_num_blocks($0) == $1"},
    {"bool hasNItemsOrLess(Region *, size_t)", "ods_region_num_blocks($0) <= $1"},
    {"bool hasNItemsOrMore(Region *, int64_t)", "(int64_t)ods_region_num_blocks($0) >= $1"},
    {"bool Block.empty()", "ods_block_first_op($0) == NULL"},
    {"OdsValues Block.getArguments()", "ods_block_arguments($0)"},
    {"Value Block.getArgument(size_t)", "ods_block_argument($0, $1)"},
    {"size_t Block.getNumArguments()", "ods_block_arguments($0).count"},

    /* What many of MLIR's dialects ask of a few others */
    {"bool LLVM::isCompatibleOuterType(Type)", "@is_llvm_type($0)"},
    {"bool LLVM::isCompatibleFloatingPointType(Type)", "@is_llvm_float($0)"},
    {"bool LLVM::isCompatibleVectorType(Type)", "@is_llvm_vector($0)"},
    {"bool LLVM::isScalableVectorType(Type)", "ods_vector_is_scalable($0)"},
    {"unsigned LLVM::LLVMPointerType.getAddressSpace()", "@unsigned_param($0, \"addressSpace\")"},
    {"Type LLVM::LLVMPointerType::get(MLIRContext *, unsigned)",
     "ods_type_get($0, ods_find_type_info($0, ods_str(\"llvm.ptr\")), &(unsigned){$1}, NULL)"},
    {"Type gpu::AsyncTokenType::get(MLIRContext *)",
     "ods_type_get($0, ods_find_type_info($0, ods_str(\"gpu.async.token\")), NULL, NULL)"},
    {"unsigned quant::QuantizedType.getStorageTypeIntegralWidth()",
     "ods_type_width(@type_param($0, \"storageType\"))"},
    {"Attribute sparse_tensor::getSparseTensorEncoding(Type)",
     "ods_attr_is_named(ods_tensor_encoding($0), \"sparse_tensor.encoding\") ? "
     "ods_tensor_encoding($0) : NULL"},
    {NULL, NULL},
};

/* An array attribute with one element made from each of `values`. */
#define ARRAY_OF(element)                                                                          \
    "const OdsAttr *elements[values.count + 1];\n"                                                 \
    "for (size_t i = 0; i < values.count; i++)\n"                                                  \
    "    elements[i] = " element ";\n"                                                             \
    "return ods_array_attr(ctx, (OdsAttrs){elements, values.count});"

const SnipIdiom ods_library_helpers[] = {
    {"bool is_power_of_two(int64_t value)", "return value > 0 && (value & (value - 1)) == 0;"},
    {"bool is_sorted(OdsInts list)", "for (size_t i = 1; i < list.count; i++)\n"
                                     "    if (list.data[i - 1] > list.data[i])\n"
                                     "        return false;\n"
                                     "return true;"},
    {"bool starts_with(OdsStr text, OdsStr start)",
     "return text.size >= start.size && ods_str_equal((OdsStr){text.data, start.size}, start);"},
    {"bool all_dims_scalable(const OdsType *type)",
     "ODS_EACH(is_scalable, ods_vector_scalable_dims(type))\n"
     "    if (!*is_scalable)\n"
     "        return false;\n"
     "return ods_vector_is_scalable(type);"},
    {"const OdsType *change_dim(const OdsType *vector, int64_t index, OdsInts size_or_none)",
     "size_t rank = ods_vector_scalable_dims(vector).count, kept = 0;\n"
     "int64_t shape[rank + 1];\n"
     "bool scalable[rank + 1];\n"
     "for (size_t i = 0; i < rank; i++) {\n"
     "    bool is_changed = (int64_t)i == index;\n"
     "    if (is_changed && !size_or_none.count)\n"
     "        continue;\n"
     "    shape[kept] = is_changed ? size_or_none.data[0] : ods_type_shape(vector).data[i];\n"
     "    scalable[kept++] = ods_vector_scalable_dims(vector).data[i];\n"
     "}\n"
     "return ods_vector_type((OdsInts){shape, kept}, ods_type_element(vector),\n"
     "                       (OdsBools){scalable, kept});"},
    {"OdsTypes flattened_types(const OdsType *tuple)",
     "OdsTypes list = ods_tuple_members(tuple);\n"
     "for (size_t at = 0; at < list.count;) {\n"
     "    if (!ods_type_is(list.data[at], ODS_TYPE_TUPLE)) {\n"
     "        at++;\n"
     "        continue;\n"
     "    }\n"
     "    OdsTypes inner = ods_tuple_members(list.data[at]);\n"
     "    size_t count = list.count - 1 + inner.count;\n"
     "    const OdsType *spliced[count + 1];\n"
     "    for (size_t i = 0; i < count; i++)\n"
     "        spliced[i] = i < at                 ? list.data[i]\n"
     "                     : i < at + inner.count ? inner.data[i - at]\n"
     "                                            : list.data[i + 1 - inner.count];\n"
     "    list = ods_keep_types(ods_type_context(tuple), (OdsTypes){spliced, count});\n"
     "}\n"
     "return list;"},
    {"const OdsAttr *bool_array(OdsContext *ctx, OdsBools values)",
     ARRAY_OF("ods_bool_attr(ctx, values.data[i])")},
    {"const OdsAttr *string_array(OdsContext *ctx, OdsStrs values)",
     ARRAY_OF("ods_string_attr(ctx, values.data[i])")},
    {"const OdsAttr *type_array(OdsContext *ctx, OdsTypes values)",
     ARRAY_OF("ods_type_attr(values.data[i])")},
    {"bool is_of_dialect(const OdsType *type, const char *prefix)",
     "const OdsTypeInfo *info = ods_type_info(type);\n"
     "return info && strncmp(info->name, prefix, strlen(prefix)) == 0;"},
    {"unsigned unsigned_param(const OdsType *type, const char *name)",
     "const unsigned *param = ods_type_param(type, name);\n"
     "return param ? *param : 0;"},
    {"const OdsType *type_param(const OdsType *type, const char *name)",
     "const OdsType *const *param = ods_type_param(type, name);\n"
     "return param ? *param : NULL;"},
    {"bool is_llvm_float(const OdsType *type)",
     "OdsFloatFormat format = ods_type_float_format(type);\n"
     "return (format >= ODS_BF16 && format != ODS_TF32) ||\n"
     "       ods_type_is_named(type, \"llvm.ppc_fp128\");"},
    {"bool is_llvm_vector(const OdsType *type)",
     "const OdsType *element = ods_type_element(type);\n"
     "return ods_type_is(type, ODS_TYPE_VECTOR) && ods_type_rank(type) == 1 &&\n"
     "       (ods_type_is_signless(element, ODS_ANY_WIDTH) || @is_llvm_float(element) ||\n"
     "        ods_type_is_named(element, \"llvm.ptr\"));"},
    {"bool is_llvm_type(const OdsType *type)",
     "return ods_type_is_signless(type, ODS_ANY_WIDTH) || @is_llvm_float(type) ||\n"
     "       (ods_type_is(type, ODS_TYPE_VECTOR) && ods_type_rank(type) == 1) ||\n"
     "       @is_of_dialect(type, \"llvm.\");"},
    {NULL, NULL},
};
