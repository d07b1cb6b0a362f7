// Attributes that hold many values: dictionaries, arrays, dense arrays and elements.
#ifndef ODS_CONTAINER_ATTR_CONSTRAINTS_TD
#define ODS_CONTAINER_ATTR_CONSTRAINTS_TD

include "mlir/IR/ScalarAttrConstraints.td"

class DictionaryAttrBase<Pred condition, string summary>
    : PlainAttr<condition, summary, "DictionaryAttr"> {
  let valueType = NoneType;
  let constBuilderCall = "ods_dictionary_attr($_ctxt, $0)";
}

def DictionaryAttr : DictionaryAttrBase<IsAttrKind<"DICTIONARY">, "dictionary">;

// Arrays: [a, b]

class ArrayAttrBase<Pred condition, string summary> : PlainAttr<condition, summary, "ArrayAttr"> {
  let valueType = NoneType;
  let constBuilderCall = "ods_array_attr($_ctxt, $0)";
}

def ArrayAttr : ArrayAttrBase<IsAttrKind<"ARRAY">, "array attribute">;

class TypedArrayAttrBase<Attr element, string summary> : ArrayAttrBase<?, summary> {
  Attr elementAttr = element;
  // Nested loops need different names for their items.
  string itemName = !if(!isa<TypedArrayAttrBase>(element),
                        "outer_" # !cast<TypedArrayAttrBase>(element).itemName, "item");
  let predicate = And<[ArrayAttr.predicate,
                       HoldsOfEach<itemName, "ods_array_elements($_self)", element.predicate>]>;
}

class IntegerArrayAttrOf<Attr element>
    : TypedArrayAttrBase<element, "array of " # element.valueType.summary # "s"> {
  let constBuilderCall = "ods_array_attr_of_ints(" # element.valueType.builderCall # ", $0)";
}

def I32ArrayAttr : IntegerArrayAttrOf<I32Attr>;
def I64ArrayAttr : IntegerArrayAttrOf<I64Attr>;
def I64SmallVectorArrayAttr : IntegerArrayAttrOf<I64Attr> {
  let returnType = "OdsInts";
  let convertFromStorage = "ods_array_ints($_self)";
}

class FloatArrayAttrOf<Attr element>
    : TypedArrayAttrBase<element, "array of " # element.valueType.summary # "s"> {
  let constBuilderCall = "ods_array_attr_of_floats(" # element.valueType.builderCall # ", $0)";
}

def F32ArrayAttr : FloatArrayAttrOf<F32Attr>;
def F64ArrayAttr : FloatArrayAttrOf<F64Attr>;

def BoolArrayAttr : TypedArrayAttrBase<BoolAttr, "array of bools"> {
  let constBuilderCall = "ods_array_attr_of_bools($_ctxt, $0)";
}
def StrArrayAttr : TypedArrayAttrBase<StrAttr, "array of strings"> {
  let constBuilderCall = "ods_array_attr_of_strings($_ctxt, $0)";
}
def TypeArrayAttr : TypedArrayAttrBase<TypeAttr, "array of types"> {
  let constBuilderCall = "ods_array_attr_of_types($_ctxt, $0)";
}
def AffineMapArrayAttr : TypedArrayAttrBase<AffineMapAttr, "array of affine maps">;
def DictArrayAttr : TypedArrayAttrBase<DictionaryAttr, "array of dictionaries">;
def LocationArrayAttr : TypedArrayAttrBase<LocationAttr, "array of locations">;
def SymbolRefArrayAttr : TypedArrayAttrBase<SymbolRefAttr, "array of symbol references">;
def FlatSymbolRefArrayAttr
    : TypedArrayAttrBase<FlatSymbolRefAttr, "array of flat symbol references">;
def IndexListArrayAttr : TypedArrayAttrBase<I64ArrayAttr, "array of arrays of 64-bit integers">;

// Elements: dense<...>, dense_resource<...> and sparse<...>

class ElementsAttrBase<Pred condition, string summary>
    : PlainAttr<condition, summary, "ElementsAttr">;

def ElementsAttr : ElementsAttrBase<CPred<"ods_attr_is_elements($_self)">, "elements attribute">;

def StringElementsAttr : ElementsAttrBase<IsAttrKind<"DENSE_STRINGS">, "dense strings"> {
  let storageType = "::mlir::DenseElementsAttr";
}

class HasElementsOf<Type type> : HoldsOf<"ods_type_element(ods_attr_type($_self))", type.predicate>;
class HasElementsShape<list<int> dims>
    : CPred<!if(!empty(dims), "ods_type_rank(ods_attr_type($_self)) == 0",
                "ods_ints_equal(ods_type_shape(ods_attr_type($_self)), ODS_INTS(" #
                !interleave(dims, ", ") # "))")>;

// C that makes a tensor type; with no dimensions, a 0D one.
class TensorTypeCall<list<int> dims, Type element>
    : StrFunc<!if(!empty(dims), "ods_scalar_tensor_type(" # element.builderCall # ")",
                  "ods_tensor_type(ODS_INTS(" # !interleave(dims, ", ") # "), " #
                  element.builderCall # ", NULL)")>;

class IntElementsAttrBase<Pred condition, string summary>
    : ElementsAttrBase<And<[CPred<"ods_attr_is_dense_ints($_self)">, condition]>, summary> {
  let storageType = "::mlir::DenseIntElementsAttr";
}

def AnyIntElementsAttr : IntElementsAttrBase<TruePred, "dense integers">;
def IndexElementsAttr : IntElementsAttrBase<HasElementsOf<Index>, "dense index values">;

class IntElementsAttrOf<int width>
    : IntElementsAttrBase<HasElementsOf<AnyI<width>>, "dense " # width # "-bit integers">;

class SignlessIntElementsAttr<int width>
    : IntElementsAttrBase<HasElementsOf<I<width>>, "dense " # width # "-bit signless integers"> {
  let constBuilderCall =
      "ods_dense_ints_attr(" # TensorTypeCall<[], I<width>>.result # ", ODS_INTS($0))";
}

// AnyI32ElementsAttr, I32ElementsAttr and so on.
foreach width = [32, 64] in {
  def AnyI # width # ElementsAttr : IntElementsAttrOf<width>;
  def I # width # ElementsAttr : SignlessIntElementsAttr<width>;
}

class RankedSignlessIntElementsAttr<int width, list<int> dims> : SignlessIntElementsAttr<width> {
  defvar anyShape = SignlessIntElementsAttr<width>;
  let summary = anyShape.summary # " of shape [" # !interleave(dims, ", ") # "]";
  let predicate = And<[anyShape.predicate, HasElementsShape<dims>]>;
  let constBuilderCall = "ods_dense_ints_attr(" # TensorTypeCall<dims, I<width>>.result # ", $0)";
}

class RankedI64ElementsAttr<list<int> dims> : RankedSignlessIntElementsAttr<64, dims>;
class RankedI32ElementsAttr<list<int> dims> : RankedSignlessIntElementsAttr<32, dims>;

class FloatElementsAttr<int width>
    : ElementsAttrBase<And<[CPred<"ods_attr_is_dense_floats($_self)">, HasElementsOf<F<width>>]>,
                       "dense " # width # "-bit floats"> {
  let storageType = "::mlir::DenseElementsAttr";
  let constBuilderCall = "ods_dense_attr_of(" # TensorTypeCall<[], F<width>>.result #
                         ", ODS_ATTRS(ods_float_attr(" # F<width>.builderCall # ", $0)))";
}

def F64ElementsAttr : FloatElementsAttr<64>;

class RankedFloatElementsAttr<int width, list<int> dims> : FloatElementsAttr<width> {
  defvar anyShape = FloatElementsAttr<width>;
  let summary = anyShape.summary # " of shape [" # !interleave(dims, ", ") # "]";
  let predicate = And<[anyShape.predicate, HasElementsShape<dims>]>;
  let storageType = "::mlir::DenseFPElementsAttr";
  let constBuilderCall = "ods_dense_attr_of(" # TensorTypeCall<dims, F<width>>.result #
                         ", ods_array_elements(ods_array_attr_of_floats(" # F<width>.builderCall #
                         ", $0)))";
}

class RankedF64ElementsAttr<list<int> dims> : RankedFloatElementsAttr<64, dims>;
class RankedF32ElementsAttr<list<int> dims> : RankedFloatElementsAttr<32, dims>;

// Dense arrays: array<i32: 1, 2>

// `summaryName` is the element type as MLIR's text spells it.
class DenseArrayAttrBase<string denseAttrName, string cppType, string summaryName>
    : ElementsAttrBase<HoldsOf<"ods_dense_array_element_type($_self)",
                               !cast<Type>(!toupper(summaryName)).predicate>,
                       "dense array of " # summaryName> {
  string elementCType = cppType;
  let storageType = "::mlir::" # denseAttrName;
}

// One whose getter returns a slice.
class DenseSliceAttr<string denseAttrName, string cType, string element, string slice, string stem>
    : DenseArrayAttrBase<denseAttrName, cType, element> {
  let returnType = slice;
  let convertFromStorage = "ods_" # stem # "_array_values($_self)";
  let constBuilderCall = "ods_" # stem # "_array_attr($_ctxt, $0)";
}

def DenseBoolArrayAttr : DenseSliceAttr<"DenseBoolArrayAttr", "bool", "i1", "OdsBools", "bool">;
def DenseI32ArrayAttr : DenseSliceAttr<"DenseI32ArrayAttr", "int32_t", "i32", "OdsInt32s", "i32">;
def DenseI64ArrayAttr : DenseSliceAttr<"DenseI64ArrayAttr", "int64_t", "i64", "OdsInts", "i64">;
def DenseI8ArrayAttr : DenseArrayAttrBase<"DenseI8ArrayAttr", "int8_t", "i8">;
def DenseI16ArrayAttr : DenseArrayAttrBase<"DenseI16ArrayAttr", "int16_t", "i16">;
def DenseF32ArrayAttr : DenseArrayAttrBase<"DenseF32ArrayAttr", "float", "f32">;
def DenseF64ArrayAttr : DenseArrayAttrBase<"DenseF64ArrayAttr", "double", "f64">;

// Limits on an array, for ConfinedAttr

class CountCompared<string count, string relation, int n, string words>
    : AttrConstraint<CPred<count # "($_self) " # relation # " " # n>,
                     "with " # words # " " # n # !if(!eq(n, 1), " element", " elements")>;

class ArrayCount<int n> : CountCompared<"ods_array_length", "==", n, "exactly">;
class ArrayMinCount<int n> : CountCompared<"ods_array_length", ">=", n, "at least">;
class ArrayMaxCount<int n> : CountCompared<"ods_array_length", "<=", n, "at most">;
class DenseArrayCount<int n> : CountCompared<"ods_dense_array_size", "==", n, "exactly">;
class DenseArrayMinCt<int n> : CountCompared<"ods_dense_array_size", ">=", n, "at least">;
class DenseArrayMaxCt<int n> : CountCompared<"ods_dense_array_size", "<=", n, "at most">;

// `order` is an OdsArrayOrder without its prefix.
class DenseArrayThatIs<DenseArrayAttrBase arrayType, string order, string words>
    : AttrConstraint<And<[arrayType.predicate,
                          CPred<"ods_dense_array_is($_self, ODS_ARRAY_" # order # ")">]>, words>;

class DenseArrayNonNegative<DenseArrayAttrBase arrayType>
    : DenseArrayThatIs<arrayType, "NON_NEGATIVE", "with no negative element">;
class DenseArrayStrictlyPositive<DenseArrayAttrBase arrayType>
    : DenseArrayThatIs<arrayType, "POSITIVE", "whose elements are positive">;
class DenseArraySorted<DenseArrayAttrBase arrayType>
    : DenseArrayThatIs<arrayType, "SORTED", "whose elements never decrease">;
class DenseArrayStrictlySorted<DenseArrayAttrBase arrayType>
    : DenseArrayThatIs<arrayType, "INCREASING", "whose elements increase">;

class IntArrayNthElem<int index, list<AttrConstraint> limits, string words>
    : AttrConstraint<And<[CPred<"ods_array_length($_self) > " # index>,
                          HoldsOf<"ods_array_element($_self, " # index # ")",
                                  AllAttrOf<limits>.predicate>]>,
                     "whose element " # index # " is " # words>;

class IntArrayNthElemEq<int index, int value>
    : IntArrayNthElem<index, [IntIsOneOf<[value]>], !cast<string>(value)>;
class IntArrayNthElemMinValue<int index, int min>
    : IntArrayNthElem<index, [IntMinValue<min>], "at least " # min>;
class IntArrayNthElemMaxValue<int index, int max>
    : IntArrayNthElem<index, [IntMaxValue<max>], "at most " # max>;
class IntArrayNthElemInRange<int index, int min, int max>
    : IntArrayNthElem<index, [IntMinValue<min>, IntMaxValue<max>], "from " # min # " to " # max>;

#endif
