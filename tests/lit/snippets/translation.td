// The C is short, and compiles without a warning.
// RUN: odsgen -gen-op-defs %s | FileCheck %s
// RUN: %build-plugin %s %t

include "mlir/IR/OpBase.td"

def Mill : Dialect {
  let name = "mill";
  let cppNamespace = "::mill";
}

class Gives<string name, Pred test> : Op<Mill, name> {
  let results = (outs Type<test, name>);
}
class Tests<string name, code test> : Gives<name, CPred<test>>;

// CHECK-DAG: return ods_type_is(type, ODS_TYPE_INDEX);
def FoldOp : Gives<"fold", And<[CPred<"true">, Or<[CPred<"(($_self.isIndex()))">, Or<[]>]>]>>;

// CHECK-DAG: return ods_type_rank(type) != 3;
def NegateOp : Gives<"negate", Neg<CPred<"cast<ShapedType>($_self).getRank() == 3">>>;

// CHECK-DAG: return (ods_type_rank(type) > 1 && ods_type_rank(type) < 4) || ods_type_width(type) == 8;
def GroupOp : Tests<"group", "$_self.getRank() > 1 && $_self.getRank() < 4 || $_self.getWidth() == 8">;

// CHECK-DAG: return ((ods_type_rank(type) + 1) * 2) >> 1 == 2 - (3 - 1);
def OrderOp : Tests<"order", "($_self.getRank() + 1) * 2 >> 1 == 2 - (3 - 1)">;

// CHECK-DAG: return (int64_t)ods_type_shape(type).count < ods_type_dim(type, 0);
def SignsOp : Tests<"signs", [{
  $_self.getShape().size() >= 0 && $_self.getShape().size() < $_self.getDimSize(0)
}]>;

// CHECK-DAG: return ods_type_is_named(type, "llvm.ptr");
def BorrowOp : Tests<"borrow", "::llvm::isa<::mlir::LLVM::LLVMPointerType>($_self)">;

// The innermost substitution comes first.
// CHECK-DAG: return ods_type_is_signless(ods_type_element(ODS_AT(ods_tuple_members(type), 0)), 8);
def NestOp : Gives<"nest",
    SubstLeaves<"$_self", "cast<TupleType>($_self).getType(0)",
                SubstLeaves<"$_self", "$_self.getElementType()",
                            CPred<"$_self.isSignlessInteger(8)">>>>;

// C that the grammar does not know is passed through.
// CHECK-DAG: return ((ods_ints_equal(ods_type_shape(type), (OdsInts){.count = 0})));
def PlainOp : Tests<"plain", "ods_ints_equal(ods_type_shape($_self), (OdsInts){.count = 0})">;

// CHECK-DAG: static bool ops_any_of(const OdsType *type, OdsTypes list)
// CHECK-DAG: if (list.data[i] == ODS_AT(ods_function_results(type), 0))
// CHECK-DAG: return ops_any_of(type, ods_function_inputs(type));
def CaptureOp : Tests<"capture", [{
  llvm::any_of(cast<FunctionType>($_self).getInputs(),
               [&](Type input) { return input == cast<FunctionType>($_self).getResult(0); })
}]>;

// A variable that nothing reads is no warning.
// CHECK-DAG: int64_t rank __attribute__((unused)) =
def SpareOp : Tests<"spare", [{
  [&] { auto rank = $_self.getRank(); assert(rank > 0); return $_self.hasRank(); }()
}]>;

// CHECK-DAG: (uint32_t)ods_{{.*}}_value(ods_op_slot(op, 0)) > ods_op_operand_group(op, 0).count
def CountOp : Op<Mill, "count", [PredOpTrait<"has room", CPred<"$room > $sacks.size()">>]> {
  let arguments = (ins Variadic<AnyType>:$sacks, I32Attr:$room);
}

// A list that is written out is unrolled.
// CHECK-DAG: ods_value_type(ods_op_operand(op, 0)) == ods_value_type(ods_op_operand(op, 2))
def PairOp : Op<Mill, "pair", [PredOpTrait<"ends agree", CPred<[{
  llvm::all_equal(llvm::map_range(ArrayRef<unsigned>({0, 2}),
                                  [this](unsigned i) { return this->getOperand(i).getType(); }))
}]>>]> {
  let arguments = (ins AnyType, AnyType, AnyType);
}

// CHECK-DAG: ods_dense_array_attr(ods_integer_type(ctx, 16), (int16_t[]){3, -1}, 2)
def SieveOp : Op<Mill, "sieve"> {
  let arguments = (ins DefaultValuedAttr<DenseI16ArrayAttr, "{3, -1}">:$meshes);
}

// Brackets in strings do not make one call of two.
// CHECK-DAG: if (!(ods_op_is_named(op, "(") || ods_op_is_named(op, ")")))
def BracketOp : Op<Mill, "bracket", [PredOpTrait<"it is a bracket", CPred<[{
  ods_op_is_named($_op, "(")||ods_op_is_named($_op, ")")
}]>>]>;
