// Each family of attribute constraints accepts and refuses the right attributes.
// RUN: %build-plugin %s %t
// RUN: awk -f %S/Inputs/cases.awk %s > %t/cases.mlir
// RUN: grep -q expected-error %t/cases.mlir
// RUN: ods-opt --load-dialect-plugin=%t/plugin.so --allow-unregistered-dialect \
// RUN:   --split-input-file --verify-diagnostics %t/cases.mlir > /dev/null
// None of them needs a hook.
// RUN: not grep ods_unwritten_hook %t/hooks.c
include "Inputs/Cases.td"

def Tone : I32EnumAttr<"Tone", "", [I32EnumAttrCase<"low", 0>, I32EnumAttrCase<"high", 5>]> {
  let genSpecializedAttr = false;
}
def ToneAttr : EnumAttr<Lib, Tone, "tone"> { let assemblyFormat = "`<` $value `>`"; }
def Access : I8BitEnumAttr<"Access", "access", [I8BitEnumAttrCaseBit<"read", 0>,
                                                I8BitEnumAttrCaseBit<"run", 2>]>;

def signless : AttrCase<I32Attr>;
// accepts: 7 : i32
// refuses: 7; 7 : si32; 7.0 : f32

def any_sign : AttrCase<AnyI8Attr>;
// accepts: 7 : ui8; 7 : i8
// refuses: 7 : i9

def unsigned_only : AttrCase<UI16Attr>;
// accepts: 7 : ui16
// refuses: 7 : i16

def an_index : AttrCase<IndexAttr>;
// accepts: 7 : index
// refuses: 7

def truth : AttrCase<BoolAttr>;
// accepts: true
// refuses: 1

def real : AttrCase<F32Attr>;
// accepts: 1.5 : f32
// refuses: 1.5

def range : AttrCase<ConfinedAttr<I64Attr, [IntMinValue<-1>, IntMaxValue<2>, IntNEQValue<0>]>>;
// accepts: -1; 2
// refuses: -2; 0; 3

def one_of : AttrCase<ConfinedAttr<I64Attr, [IntIsOneOf<[3, 5]>]>>;
// accepts: 5
// refuses: 4

def alignment : AttrCase<IntValidAlignment<I64Attr>>;
// accepts: 1; 64
// refuses: 0; 6; -9223372036854775808

def wide : AttrCase<ConfinedAttr<APIntAttr, [IntNonNegative]>>;
// accepts: 0; 18446744073709551615 : i80
// refuses: -18446744073709551616 : i80

def text : AttrCase<StrAttr>;
// accepts: "a"
// refuses: @a

def typed_text : AttrCase<TypedStrAttr<I8>>;
// accepts: "a" : i8
// refuses: "a"

def reference : AttrCase<SymbolRefAttr>;
// accepts: @a; @a::@b
// refuses: "a"

def flat : AttrCase<FlatSymbolRefAttr>;
// accepts: @a
// refuses: @a::@b

def type_of : AttrCase<TypeAttrOf<AnyFloat>>;
// accepts: f16
// refuses: i16; 1.0

def either : AttrCase<AnyAttrOf<[StrAttr, BoolAttr]>>;
// accepts: "a"; false
// refuses: 1

def map : AttrCase<AffineMapAttr>;
// accepts: affine_map<() -> ()>
// refuses: affine_set<(d0) : (d0 == 0)>

def place : AttrCase<LocationAttr>;
// accepts: loc("a":1:2)
// refuses: "a"

def dictionary : AttrCase<DictionaryAttr>;
// accepts: {a}
// refuses: []

def integers : AttrCase<I32ArrayAttr>;
// accepts: []; [1 : i32]
// refuses: [1 : i32, 2]; array<i32: 1>

def nested : AttrCase<IndexListArrayAttr>;
// accepts: [[], [1, 2]]
// refuses: [1]; [[1], ["a"]]

def counted : AttrCase<ConfinedAttr<ArrayAttr, [ArrayMinCount<1>, ArrayMaxCount<2>]>>;
// accepts: [1]; [1, "a"]
// refuses: []; [1, 2, 3]

def nth : AttrCase<ConfinedAttr<I64ArrayAttr, [IntArrayNthElemInRange<1, 0, 5>]>>;
// accepts: [9, 0]; [9, 5]
// refuses: [0]; [0, 6]; [0, -1]

def dense_array : AttrCase<ConfinedAttr<DenseI32ArrayAttr, [DenseArrayCount<1>]>>;
// accepts: array<i32: 1>
// refuses: array<i32>; array<i64: 1>

def positive : AttrCase<ConfinedAttr<DenseI8ArrayAttr, [DenseArrayStrictlyPositive<DenseI8ArrayAttr>]>>;
// accepts: array<i8: 1>
// refuses: array<i8: 1, 0>; array<i8: -1>

def sorted : AttrCase<ConfinedAttr<DenseF32ArrayAttr, [DenseArraySorted<DenseF32ArrayAttr>]>>;
// accepts: array<f32: -1.0, 0.5, 0.5>
// refuses: array<f32: 0.5, 0.25>

def increasing : AttrCase<ConfinedAttr<DenseI64ArrayAttr, [DenseArrayStrictlySorted<DenseI64ArrayAttr>]>>;
// accepts: array<i64>; array<i64: -1, 0>
// refuses: array<i64: 1, 1>

def elements : AttrCase<ElementsAttr>;
// accepts: dense<1> : tensor<i8>; dense_resource<a> : tensor<i8>
// refuses: [1]

def dense_ints : AttrCase<I32ElementsAttr>;
// accepts: dense<1> : vector<2xi32>
// refuses: dense<1> : tensor<si32>

def dense_shape : AttrCase<RankedF32ElementsAttr<[2]>>;
// accepts: dense<1.0> : tensor<2xf32>
// refuses: dense<1.0> : tensor<3xf32>; dense<1.0> : tensor<2xf64>

def typed : AttrCase<TypedAttrInterface>;
// accepts: 1; dense<1> : tensor<i8>
// refuses: [1]; unit

def layout : AttrCase<MemRefLayoutAttrInterface>;
// accepts: strided<[1]>; affine_map<() -> ()>
// refuses: 1

def int_enum : AttrCase<Tone>;
// accepts: 0 : i32; 5 : i32
// refuses: 1 : i32; 5

def bit_enum : AttrCase<Access>;
// accepts: 0 : i8; 5 : i8
// refuses: 2 : i8

def dialect_enum : AttrCase<ToneAttr>;
// accepts: #lib.tone<high>
// refuses: 5 : i32

def property : AttrCase<ConfinedProp<I32Prop, CPred<"$_self > 2">>>;
// accepts: 3 : i32
// refuses: 2 : i32; "a"
