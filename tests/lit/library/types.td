// Each family of type constraints accepts and refuses the right types.
// RUN: %build-plugin %s %t
// RUN: awk -f %S/Inputs/cases.awk %s > %t/cases.mlir
// RUN: grep -q expected-error %t/cases.mlir
// RUN: ods-opt --load-dialect-plugin=%t/plugin.so --allow-unregistered-dialect \
// RUN:   --split-input-file --verify-diagnostics %t/cases.mlir > /dev/null
// None of them needs a hook.
// RUN: not grep ods_unwritten_hook %t/hooks.c
include "Inputs/Cases.td"

def any_width : TypeCase<AnyI16>;
// accepts: i16; si16; ui16
// refuses: i32; f16; index

def signless : TypeCase<SignlessIntOfWidths<[8, 32]>>;
// accepts: i8; i32
// refuses: si32; i64

def signed_only : TypeCase<AnySignedInteger>;
// accepts: si7
// refuses: i7; ui7

def unsigned_only : TypeCase<UI8>;
// accepts: ui8
// refuses: i8; ui16

def int_or_index : TypeCase<AnySignlessIntegerOrIndex>;
// accepts: i3; index
// refuses: ui3; f32

def floats : TypeCase<FloatOfWidths<[16, 64]>>;
// accepts: f16; f64
// refuses: bf16; f32; i16

def small_float : TypeCase<F8E4M3FN>;
// accepts: f8E4M3FN
// refuses: f8E4M3; f8E4M3FNUZ

def nothing : TypeCase<NoneType>;
// accepts: none
// refuses: tuple<>

def callable : TypeCase<FunctionType>;
// accepts: (i1) -> ()
// refuses: i1

def opaque : TypeCase<OpaqueType<"far", "thing", "thing">>;
// accepts: !far.thing
// refuses: !far.other; !near.thing

def complex_of : TypeCase<Complex<F32>>;
// accepts: complex<f32>
// refuses: complex<f64>; f32; tensor<f32>

def both : TypeCase<AllOfType<[AnyInteger, AnyI8]>>;
// accepts: ui8
// refuses: i9

def flat_tuple : TypeCase<TupleOf<[I1, F32]>>;
// accepts: tuple<>; tuple<i1, f32>
// refuses: tuple<i1, i2>; tuple<tuple<i1>>; i1

def nested_tuple : TypeCase<NestedTupleOf<[I1]>>;
// accepts: tuple<i1, tuple<tuple<i1>>>
// refuses: tuple<i1, tuple<i2>>; i1

def any_shaped : TypeCase<AnyShaped>;
// accepts: vector<f32>; memref<*xi1>
// refuses: complex<f32>

def tensor_of : TypeCase<F64Tensor>;
// accepts: tensor<*xf64>; tensor<?xf64>
// refuses: tensor<2xf32>; memref<2xf64>

def ranked : TypeCase<AnyRankedTensor>;
// accepts: tensor<i1>
// refuses: tensor<*xi1>

def by_rank : TypeCase<TensorRankOf<[I1], [0, 2]>>;
// accepts: tensor<i1>; tensor<?x2xi1>
// refuses: tensor<2xi1>; tensor<*xi1>

def not_0d : TypeCase<AnyNon0RankedOrUnrankedTensor>;
// accepts: tensor<*xi1>; tensor<1xi1>
// refuses: tensor<i1>

def static_tensor : TypeCase<AnyStaticShapeTensor>;
// accepts: tensor<2x0xi1>
// refuses: tensor<?xi1>; tensor<*xi1>

def memref_of : TypeCase<I8MemRef>;
// accepts: memref<?xi8>
// refuses: memref<*xi8>; memref<2xi1>; tensor<2xi8>

def either_memref : TypeCase<AnyRankedOrUnrankedMemRef>;
// accepts: memref<*xi8>; memref<i8>
// refuses: tensor<i8>

def strided : TypeCase<AnyStridedMemRefOfRank<1>>;
// accepts: memref<4xi8, strided<[2]>>; memref<?xi8>
// refuses: memref<i8>; memref<4xi8, affine_map<(d0) -> (d0 mod 2)>>

def any_rank_vector : TypeCase<VectorOfAnyRankOf<[F32]>>;
// accepts: vector<f32>; vector<[2]xf32>
// refuses: vector<2xi1>

def not_0d_vector : TypeCase<AnyVectorOfNonZeroRank>;
// accepts: vector<1xi1>
// refuses: vector<i1>; tensor<1xi1>

def fixed : TypeCase<AnyFixedVectorOfAnyRank>;
// accepts: vector<i1>; vector<2xi1>
// refuses: vector<2x[2]xi1>; i1

def trailing : TypeCase<VectorWithTrailingDimScalableOfSizeAndType<[4], [I1]>>;
// accepts: vector<2x[4]xi1>
// refuses: vector<[2]x[4]xi1>; vector<4xi1>; vector<[8]xi1>; vector<i1>

def all_scalable : TypeCase<Type<IsVectorTypeWithAllDimsScalablePred>>;
// accepts: vector<[1]x[2]xi1>
// refuses: vector<1x[2]xi1>; vector<i1>

def by_length : TypeCase<VectorOfLengthAndType<[4], [I8]>>;
// accepts: vector<2x2xi8>
// refuses: vector<2xi8>; vector<4xi1>

def length_range : TypeCase<VectorOfMinMaxLengthAndType<2, 3, [I8]>>;
// accepts: vector<2xi8>; vector<3xi8>
// refuses: vector<1xi8>; vector<4xi8>

def vector_rank : TypeCase<VectorOfRankAndType<[2], [I8]>>;
// accepts: vector<1x1xi8>
// refuses: vector<1xi8>

def exact_vector : TypeCase<FixedVectorOfShapeAndType<[2, 3], F16>>;
// accepts: vector<2x3xf16>
// refuses: vector<3x2xf16>; vector<2x[3]xf16>

def like : TypeCase<BoolLike>;
// accepts: i1; vector<2xi1>; tensor<*xi1>
// refuses: memref<2xi1>; i2

def shaped_interface : TypeCase<ShapedTypeInterface>;
// accepts: tensor<i1>
// refuses: i1

def element_interface : TypeCase<VectorElementTypeInterface>;
// accepts: index; bf16
// refuses: complex<f32>

def builtin_kind : TypeCase<Builtin_Vector>;
// accepts: vector<i1>
// refuses: tensor<i1>
