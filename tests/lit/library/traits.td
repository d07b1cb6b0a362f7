// Each family of traits that relates types accepts and refuses the right ones.
// RUN: %build-plugin %s %t
// RUN: awk -f %S/Inputs/cases.awk %s > %t/cases.mlir
// RUN: grep -q expected-error %t/cases.mlir
// RUN: ods-opt --load-dialect-plugin=%t/plugin.so --allow-unregistered-dialect \
// RUN:   --split-input-file --verify-diagnostics %t/cases.mlir > /dev/null
// None of them needs a hook.
// RUN: not grep ods_unwritten_hook %t/hooks.c
include "Inputs/Cases.td"

def same_types : TraitCase<[AllTypesMatch<["a", "r"]>]>;
// accepts: i1, f32 -> i1
// refuses: i1, f32 -> f32

def same_ranks : TraitCase<[AllRanksMatch<["a", "b", "r"]>]>;
// accepts: tensor<1xi1>, memref<2xi8> -> vector<3xf32>
// refuses: tensor<1xi1>, tensor<1xi1> -> tensor<i1>

def same_shapes : TraitCase<[AllShapesMatch<["a", "b"]>]>;
// accepts: tensor<2xi1>, vector<2xi8> -> i1
// refuses: tensor<2xi1>, tensor<?xi1> -> i1

def same_elements : TraitCase<[AllElementTypesMatch<["a", "b"]>]>;
// accepts: tensor<2xi8>, i8 -> i1
// refuses: tensor<2xi8>, i1 -> i1

def same_counts : TraitCase<[AllElementCountsMatch<["a", "b"]>]>;
// accepts: tensor<2x3xi8>, vector<6xi1> -> i1
// refuses: tensor<2xi8>, tensor<3xi8> -> i1

def same_kinds : TraitCase<[AllTypeIDsMatch<["a", "b"]>]>;
// accepts: i1, i8 -> i1
// refuses: i1, index -> i1; f32, f64 -> i1

def derived : TraitCase<[TypesMatchWith<"r is a's element", "a", "r", "ods_type_element($_self)">]>;
// accepts: tensor<i8>, i1 -> i8
// refuses: tensor<i8>, i1 -> i1

def type_is : TraitCase<[TypeIs<"b", Index>, ElementTypeIs<"a", F32>]>;
// accepts: tensor<f32>, index -> i1
// refuses: f32, index -> i1; tensor<f32>, i1 -> i1

def combination : TraitCase<[InputAddressIsCombinationOf<["a", "b"], [[I1, I8], [F32, F32]]>]>;
// accepts: i1, i8 -> i1; f32, f32 -> i1
// refuses: i1, f32 -> i1

def by_position : TraitCase<[PredOpTrait<"", TCresVTEtIsSameAsOp<0, 1>>]>;
// accepts: i1, tensor<i8> -> vector<i8>
// refuses: i1, i8 -> i8; i1, tensor<i8> -> tensor<i1>

def into_result : TraitCase<[PredOpTrait<"", TCOpIsBroadcastableToRes<0, 0>>]>;
// accepts: tensor<1xi8>, i1 -> tensor<2x3xi8>
// refuses: tensor<2xi8>, i1 -> tensor<2x3xi8>

def operands_alike : TraitCase<[SameTypeOperands]>;
// accepts: i8, i8 -> i1
// refuses: i8, i1 -> i1

def all_alike : TraitCase<[SameOperandsAndResultType]>;
// accepts: i8, i8 -> i8
// refuses: i8, i8 -> i1

def shapes_alike : TraitCase<[SameOperandsAndResultShape]>;
// accepts: tensor<?xi1>, tensor<2xi8> -> tensor<*xf32>
// refuses: tensor<3xi1>, tensor<?xi1> -> tensor<2xi1>

def broadcast : TraitCase<[ResultsBroadcastableShape]>;
// accepts: tensor<2x1xi1>, tensor<3xi1> -> tensor<2x3xi1>
// refuses: tensor<2xi1>, tensor<3xi1> -> tensor<3xi1>

def mappable : TraitCase<[ElementwiseMappable]>;
// accepts: vector<2xi1>, i8 -> vector<2xf32>
// refuses: vector<2xi1>, i8 -> f32

def checked : TraitCase<[CheckedOpTrait<"Floats", "ods_verify_operands_are_float_like($_op)">]>;
// accepts: f32, f16 -> i1
// refuses: f32, i1 -> i1
