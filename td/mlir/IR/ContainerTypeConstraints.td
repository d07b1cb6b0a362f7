// Types that hold others: complex numbers, tuples, tensors and memrefs.
#ifndef ODS_CONTAINER_TYPE_CONSTRAINTS_TD
#define ODS_CONTAINER_TYPE_CONSTRAINTS_TD

include "mlir/IR/ScalarTypeConstraints.td"

def IsTupleTypePred : IsTypeKind<"TUPLE">;
def IsRankedTensorTypePred : IsTypeKind<"RANKED_TENSOR">;
def IsUnrankedTensorTypePred : IsTypeKind<"UNRANKED_TENSOR">;
def IsMemRefTypePred : IsTypeKind<"MEMREF">;
def IsUnrankedMemRefTypePred : IsTypeKind<"UNRANKED_MEMREF">;
def IsTensorTypePred : CPred<"ods_type_is_tensor($_self)">;
def IsBaseMemRefTypePred : CPred<"ods_type_is_base_memref($_self)">;
def IsShapedTypePred : CPred<"ods_type_is_shaped($_self)">;
def IsTensorOrMemRefTypePred : Or<[IsTensorTypePred, IsMemRefTypePred]>;

def HasRankPred : CPred<"ods_type_has_rank($_self)">;
def HasStaticShapePred : CPred<"ods_type_has_static_shape($_self)">;
def HasStridesPred : CPred<"ods_memref_strided_layout($_self) != NULL">;
def HasValueSemanticsPred : CPred<"ods_type_has_value_semantics($_self)">;

class HasAnyRankOfPred<list<int> ranks>
    : And<[HasRankPred, EqualsOneOf<"ods_type_rank($_self)", ranks>]>;
class HasRankGreaterOrEqualPred<int rank>
    : And<[HasRankPred, CPred<"ods_type_rank($_self) >= " # rank>]>;

// Counts from the last dimension, which is -1, if n is negative.
class NormalizeIndex<int value> { int ret = !if(!ge(value, 0), !add(value, 1), !sub(0, value)); }
class IsNthDimSizeIsOneOfPred<int n, list<int> allowedSizes>
    : And<[HasRankGreaterOrEqualPred<NormalizeIndex<n>.ret>,
           EqualsOneOf<"ods_type_dim($_self, " #
                       !if(!lt(n, 0), "ods_type_rank($_self) - " # !sub(0, n), "" # n) # ")",
                       allowedSizes>]>;

// "1D/2D"
class RanksText<list<int> ranks> : StrFunc<!interleave(ranks, "D/") # "D">;

// `elementTypeCall` is C that gives the type held by $_self.
class ContainerType<Type etype, Pred containerPred, code elementTypeCall, string descr,
                    string cppType = "::mlir::Type">
    : Type<And<[containerPred, HoldsOf<elementTypeCall, etype.predicate>]>,
           descr # " of " # etype.summary # " values", cppType>;

class ShapedContainerType<list<Type> allowedTypes, Pred containerPred, string descr,
                          string cppType = "::mlir::Type">
    : ContainerType<!if(!eq(!size(allowedTypes), 1), !head(allowedTypes),
                        !cast<Type>(AnyTypeOf<allowedTypes>)),
                    containerPred, "ods_type_element($_self)", descr, cppType>;

def AnyShaped : ShapedContainerType<[AnyType], IsShapedTypePred, "shaped type",
                                    "::mlir::ShapedType">;

class TensorOrMemRef<list<Type> allowedTypes>
    : ShapedContainerType<allowedTypes, IsTensorOrMemRefTypePred, "tensor or memref",
                          "::mlir::ShapedType">;

class ShapedTypeWithNthDimOfSize<int n, list<int> allowedSizes>
    : Type<IsNthDimSizeIsOneOfPred<n, allowedSizes>,
           " whose dimension " # n # " has size " # !interleave(allowedSizes, "/"),
           "::mlir::ShapedType">;

// Complex numbers

def AnyComplex : Type<IsTypeKind<"COMPLEX">, "complex", "::mlir::ComplexType">;

class Complex<Type elType>
    : ConfinedType<AnyComplex, [HoldsOf<"ods_type_element($_self)", elType.predicate>],
                   "complex of " # elType.summary>,
      SameBuildabilityAs<elType, "ods_complex_type(" # elType.builderCall # ")"> {
  Type elementType = elType;
}

// Tuples

def AnyTuple : Type<IsTupleTypePred, "tuple", "::mlir::TupleType">;

// `elementTypesCall` is C that gives the OdsTypes held by $_self.
class MixedContainerType<Type etype, Pred containerPred, code elementTypesCall, string descr>
    : Type<And<[containerPred, HoldsOfEach<"member", elementTypesCall, etype.predicate>]>,
           descr # " whose members are each " # etype.summary> {
  code getElementTypesCall = elementTypesCall;
  Type elementType = etype;
}

class TupleOf<list<Type> allowedTypes>
    : MixedContainerType<AnyTypeOf<allowedTypes>, IsTupleTypePred, "ods_tuple_members($_self)",
                         "tuple">;
class NestedTupleOf<list<Type> allowedTypes>
    : MixedContainerType<AnyTypeOf<allowedTypes>, IsTupleTypePred, "ods_tuple_leaves($_self)",
                         "nested tuple">;

// Tensors

class TensorOf<list<Type> allowedTypes, list<Pred> preds = [], string summary = "tensor">
    : ShapedContainerType<allowedTypes, And<[IsTensorTypePred] # preds>, summary,
                          "::mlir::TensorType">;
class RankedTensorOf<list<Type> allowedTypes, list<Pred> preds = [],
                     string summary = "ranked tensor">
    : ShapedContainerType<allowedTypes, And<!listconcat([IsRankedTensorTypePred], preds)>, summary,
                          "::mlir::RankedTensorType">;
class UnrankedTensorOf<list<Type> allowedTypes, list<Pred> preds = [],
                       string summary = "unranked tensor">
    : ShapedContainerType<allowedTypes, And<!listconcat([IsUnrankedTensorTypePred], preds)>,
                          summary, "::mlir::UnrankedTensorType">;

class StaticShapeTensorOf<list<Type> allowedTypes>
    : RankedTensorOf<allowedTypes, [HasStaticShapePred], "statically shaped tensor">;
class Non0RankedTensorOf<list<Type> allowedTypes>
    : TensorOf<allowedTypes, [HasRankGreaterOrEqualPred<1>], "1D or higher tensor">;
class TensorRankOf<list<Type> allowedTypes, list<int> ranks>
    : RankedTensorOf<allowedTypes, [HasAnyRankOfPred<ranks>], RanksText<ranks>.result # " tensor">;

class 4DTensorOf<list<Type> allowedTypes> : TensorRankOf<allowedTypes, [4]>;
class 3DTensorOf<list<Type> allowedTypes> : TensorRankOf<allowedTypes, [3]>;
class 2DTensorOf<list<Type> allowedTypes> : TensorRankOf<allowedTypes, [2]>;
class 1DTensorOf<list<Type> allowedTypes> : TensorRankOf<allowedTypes, [1]>;
class 0DTensorOf<list<Type> allowedTypes> : TensorRankOf<allowedTypes, [0]>;

def AnyTensor : TensorOf<[AnyType]>;
def AnyRankedTensor : RankedTensorOf<[AnyType]>;
def AnyUnrankedTensor : UnrankedTensorOf<[AnyType]>;
def AnyStaticShapeTensor : StaticShapeTensorOf<[AnyType]>;
def AnyNon0RankedTensor : Non0RankedTensorOf<[AnyType]>;
def AnyNon0RankedOrUnrankedTensor
    : AnyTypeOf<[AnyNon0RankedTensor, AnyUnrankedTensor], "tensor that is not 0D",
                "::mlir::TensorType">;
def IndexTensor : TensorOf<[Index]>;

// Memrefs

class MemRefOf<list<Type> allowedTypes>
    : ShapedContainerType<allowedTypes, IsMemRefTypePred, "memref", "::mlir::MemRefType">;
class UnrankedMemRefOf<list<Type> allowedTypes>
    : ShapedContainerType<allowedTypes, IsUnrankedMemRefTypePred, "unranked memref",
                          "::mlir::UnrankedMemRefType">;
class RankedOrUnrankedMemRefOf<list<Type> allowedTypes, list<Pred> preds = [],
                               string summary = "ranked or unranked memref">
    : ShapedContainerType<allowedTypes, And<[IsBaseMemRefTypePred] # preds>, summary,
                          "::mlir::BaseMemRefType">;

class ConfinedMemRefOf<list<Type> allowedTypes, list<Pred> preds, string adjective>
    : ConfinedType<MemRefOf<allowedTypes>, preds, adjective # " " # MemRefOf<allowedTypes>.summary>;

class StaticShapeMemRefOf<list<Type> allowedTypes>
    : ConfinedMemRefOf<allowedTypes, [HasStaticShapePred], "statically shaped">;
class Non0RankedMemRefOf<list<Type> allowedTypes>
    : ConfinedMemRefOf<allowedTypes, [HasRankGreaterOrEqualPred<1>], "1D or higher">;
class MemRefRankOf<list<Type> allowedTypes, list<int> ranks>
    : ConfinedMemRefOf<allowedTypes, [HasAnyRankOfPred<ranks>], RanksText<ranks>.result>;
class StridedMemRefOf<list<Type> allowedTypes>
    : ConfinedMemRefOf<allowedTypes, [HasStridesPred], "strided">;
class AnyStridedMemRefOfRank<int rank>
    : ConfinedMemRefOf<[AnyType], [HasStridesPred, HasAnyRankOfPred<[rank]>], rank # "D strided">;
// Despite its name this accepts any layout, as MLIR's does.
class StridedMemRefRankOf<list<Type> allowedTypes, list<int> ranks>
    : MemRefRankOf<allowedTypes, ranks>;

def AnyMemRef : MemRefOf<[AnyType]>;
def AnyUnrankedMemRef : UnrankedMemRefOf<[AnyType]>;
def AnyRankedOrUnrankedMemRef : RankedOrUnrankedMemRefOf<[AnyType]>;
def AnyStaticShapeMemRef : StaticShapeMemRefOf<[AnyType]>;
def AnyStridedMemRef : StridedMemRefOf<[AnyType]>;
def AnyNon0RankedMemRef : Non0RankedMemRefOf<[AnyType]>;
def AnyNon0RankedOrUnrankedMemRef
    : AnyTypeOf<[AnyNon0RankedMemRef, AnyUnrankedMemRef], "memref that is not 0D">;

// F64Tensor, F64MemRef and so on.
foreach element = [I1, I8, I16, I32, I64, BF16, F16, F32, F64] in {
  def element # Tensor : TensorOf<[element]>;
  def element # MemRef : MemRefOf<[element]>;
}

// A scalar, or a vector or tensor of it

class ValueSemanticsContainerOf<list<Type> allowedTypes>
    : ShapedContainerType<allowedTypes, HasValueSemanticsPred, "vector or tensor">;

class TypeOrValueSemanticsContainer<Type allowedType, string name>
    : AnyTypeOf<[allowedType, ValueSemanticsContainerOf<[allowedType]>], name>;

def BoolLike : TypeOrValueSemanticsContainer<I1, "bool-like">;
def FloatLike : TypeOrValueSemanticsContainer<AnyFloat, "floating-point-like">;
def SignlessIntegerLike
    : TypeOrValueSemanticsContainer<AnySignlessInteger, "signless-integer-like">;
def SignlessIntegerOrIndexLike
    : TypeOrValueSemanticsContainer<AnySignlessIntegerOrIndex, "signless-integer- or index-like">;
def SignlessIntegerOrFloatLike : AnyTypeOf<[SignlessIntegerLike, FloatLike]>;
def SignlessIntegerOrIndexOrFloatLike : AnyTypeOf<[SignlessIntegerOrIndexLike, FloatLike]>;

#endif
