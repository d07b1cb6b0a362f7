// Vectors. A fixed one has no scalable dimension, and a length counts all the elements.
#ifndef ODS_VECTOR_TYPE_CONSTRAINTS_TD
#define ODS_VECTOR_TYPE_CONSTRAINTS_TD

include "mlir/IR/ContainerTypeConstraints.td"

def IsVectorOfAnyRankTypePred : IsTypeKind<"VECTOR">;
def IsVectorOfNonZeroRankTypePred
    : And<[IsVectorOfAnyRankTypePred, CPred<"ods_type_rank($_self) > 0">]>;
def IsVectorTypeWithAnyDimScalablePred : CPred<"ods_vector_is_scalable($_self)">;
def IsFixedVectorOfAnyRankTypePred
    : And<[IsVectorOfAnyRankTypePred, Neg<IsVectorTypeWithAnyDimScalablePred>]>;
def IsFixedVectorOfNonZeroRankTypePred
    : And<[IsVectorOfNonZeroRankTypePred, Neg<IsVectorTypeWithAnyDimScalablePred>]>;
def IsVectorTypeWithAllDimsScalablePred
    : And<[IsVectorOfNonZeroRankTypePred,
           CPred<"ODS_ALL(scalable, ods_vector_scalable_dims($_self), scalable)">]>;
def IsVectorTypeWithOnlyTrailingDimScalablePred
    : And<[IsVectorOfNonZeroRankTypePred,
           CPred<"ods_vector_first_scalable_dim($_self) == ods_type_rank($_self) - 1">]>;

class IsVectorOfShape<list<int> shape>
    : CPred<"ods_ints_equal(ods_type_shape($_self), ODS_INTS(" # !interleave(shape, ", ") # "))">;

class HasRankPredOf<Pred vector, list<int> ranks>
    : And<[vector, EqualsOneOf<"ods_type_rank($_self)", ranks>]>;
class IsVectorOfRankPred<list<int> allowedRanks>
    : HasRankPredOf<IsVectorOfNonZeroRankTypePred, allowedRanks>;
class IsFixedVectorOfRankPred<list<int> allowedRanks>
    : HasRankPredOf<IsFixedVectorOfAnyRankTypePred, allowedRanks>;
class IsScalableVectorOfRankPred<list<int> allowedRanks>
    : HasRankPredOf<IsVectorTypeWithAnyDimScalablePred, allowedRanks>;

class HasLengthPredOf<Pred vector, list<int> lengths>
    : And<[vector, EqualsOneOf<"ods_type_num_elements($_self)", lengths>]>;
class IsVectorOfLengthPred<list<int> allowedLengths>
    : HasLengthPredOf<IsVectorOfNonZeroRankTypePred, allowedLengths>;
class IsFixedVectorOfLengthPred<list<int> allowedLengths>
    : HasLengthPredOf<IsFixedVectorOfAnyRankTypePred, allowedLengths>;
class IsScalableVectorOfLengthPred<list<int> allowedLengths>
    : HasLengthPredOf<IsVectorTypeWithAnyDimScalablePred, allowedLengths>;

class IsVectorOfMinLengthPred<int minLength>
    : And<[IsVectorOfNonZeroRankTypePred, CPred<"ods_type_num_elements($_self) >= " # minLength>]>;
class IsVectorOfMaxLengthPred<int maxLength>
    : And<[IsVectorOfNonZeroRankTypePred, CPred<"ods_type_num_elements($_self) <= " # maxLength>]>;

// By element type

class VectorContainerType<list<Type> allowedTypes, Pred vector, string noun>
    : ShapedContainerType<allowedTypes, vector, noun, "::mlir::VectorType">;

class VectorOfAnyRankOf<list<Type> allowedTypes>
    : VectorContainerType<allowedTypes, IsVectorOfAnyRankTypePred, "vector">;
class VectorOfNonZeroRankOf<list<Type> allowedTypes>
    : VectorContainerType<allowedTypes, IsVectorOfNonZeroRankTypePred, "1D or higher vector">;
class FixedVectorOfAnyRank<list<Type> allowedTypes>
    : VectorContainerType<allowedTypes, IsFixedVectorOfAnyRankTypePred, "fixed vector">;
class FixedVectorOfNonZeroRankOf<list<Type> allowedTypes>
    : VectorContainerType<allowedTypes, IsFixedVectorOfNonZeroRankTypePred,
                          "1D or higher fixed vector">;
class ScalableVectorOfAnyRank<list<Type> allowedTypes>
    : VectorContainerType<allowedTypes, IsVectorTypeWithAnyDimScalablePred, "scalable vector">;
class VectorWithTrailingDimScalableOf<list<Type> allowedTypes>
    : VectorContainerType<allowedTypes, IsVectorTypeWithOnlyTrailingDimScalablePred,
                          "vector, scalable in its last dimension alone,">;

def AnyVectorOfAnyRank : VectorOfAnyRankOf<[AnyType]>;
def AnyVectorOfNonZeroRank : VectorOfNonZeroRankOf<[AnyType]>;
def AnyScalableVectorOfAnyRank : ScalableVectorOfAnyRank<[AnyType]>;
def AnyFixedVectorOfAnyRank : FixedVectorOfAnyRank<[AnyType]>;
def AnyFixedVectorOfNonZeroRank : FixedVectorOfNonZeroRankOf<[AnyType]>;

// By rank or length. Their summaries are made to follow another's.

class VectorWith<Pred pred, string measure, list<int> values>
    : Type<pred, " of " # measure # " " # !interleave(values, "/"), "::mlir::VectorType">;

class VectorOfRank<list<int> allowedRanks>
    : VectorWith<IsVectorOfRankPred<allowedRanks>, "rank", allowedRanks>;
class FixedVectorOfRank<list<int> allowedRanks>
    : VectorWith<IsFixedVectorOfRankPred<allowedRanks>, "rank", allowedRanks>;
class ScalableVectorOfRank<list<int> allowedRanks>
    : VectorWith<IsScalableVectorOfRankPred<allowedRanks>, "rank", allowedRanks>;
class VectorOfLength<list<int> allowedLengths>
    : VectorWith<IsVectorOfLengthPred<allowedLengths>, "length", allowedLengths>;
class FixedVectorOfLength<list<int> allowedLengths>
    : VectorWith<IsFixedVectorOfLengthPred<allowedLengths>, "length", allowedLengths>;
class ScalableVectorOfLength<list<int> allowedLengths>
    : VectorWith<IsScalableVectorOfLengthPred<allowedLengths>, "length", allowedLengths>;
class VectorOfMinLength<int minLength>
    : VectorWith<IsVectorOfMinLengthPred<minLength>, "length at least", [minLength]>;
class VectorOfMaxLength<int maxLength>
    : VectorWith<IsVectorOfMaxLengthPred<maxLength>, "length at most", [maxLength]>;

// By both

class VectorOfAll<list<Type> parts>
    : AllOfType<parts, !interleave(!foreach(part, parts, part.summary), ""), "::mlir::VectorType">;

class VectorOfRankAndType<list<int> allowedRanks, list<Type> allowedTypes>
    : VectorOfAll<[VectorOfAnyRankOf<allowedTypes>, VectorOfRank<allowedRanks>]>;
class FixedVectorOfRankAndType<list<int> allowedRanks, list<Type> allowedTypes>
    : VectorOfAll<[FixedVectorOfAnyRank<allowedTypes>, VectorOfRank<allowedRanks>]>;
class VectorOfLengthAndType<list<int> allowedLengths, list<Type> allowedTypes>
    : VectorOfAll<[VectorOfAnyRankOf<allowedTypes>, VectorOfLength<allowedLengths>]>;
class FixedVectorOfLengthAndType<list<int> allowedLengths, list<Type> allowedTypes>
    : VectorOfAll<[FixedVectorOfAnyRank<allowedTypes>, FixedVectorOfLength<allowedLengths>]>;
class ScalableVectorOfLengthAndType<list<int> allowedLengths, list<Type> allowedTypes>
    : VectorOfAll<[ScalableVectorOfAnyRank<allowedTypes>, ScalableVectorOfLength<allowedLengths>]>;
class ScalableVectorOfRankAndLengthAndType<list<int> allowedRanks, list<int> allowedLengths,
                                           list<Type> allowedTypes>
    : VectorOfAll<[ScalableVectorOfAnyRank<allowedTypes>, ScalableVectorOfRank<allowedRanks>,
                   ScalableVectorOfLength<allowedLengths>]>;
class VectorOfMinMaxLengthAndType<int minLength, int maxLength, list<Type> allowedTypes>
    : VectorOfAll<[VectorOfAnyRankOf<allowedTypes>, VectorOfMinLength<minLength>,
                   VectorOfMaxLength<maxLength>]>;
class VectorWithTrailingDimScalableOfSizeAndType<list<int> allowedTrailingSizes,
                                                 list<Type> allowedTypes>
    : VectorOfAll<[VectorWithTrailingDimScalableOf<allowedTypes>,
                   ShapedTypeWithNthDimOfSize<-1, allowedTrailingSizes>]>;

class FixedVectorOfShapeAndType<list<int> shape, Type elType>
    : VectorContainerType<[elType], And<[IsFixedVectorOfAnyRankTypePred, IsVectorOfShape<shape>]>,
                          !interleave(shape, "x") # " vector">,
      SameBuildabilityAs<elType, "ods_fixed_vector_type(ODS_INTS(" # !interleave(shape, ", ") #
                                 "), " # elType.builderCall # ")">;

#endif
