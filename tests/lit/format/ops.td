// Each line of Inputs/ops.mlir is printed as it is written, and survives the generic form.
// RUN: %build-plugin %s %t %S/Inputs/op_hooks.c
// RUN: %S/Inputs/prints-as-written %t/plugin.so %S/Inputs/ops.mlir
// RUN: ods-opt --allow-unregistered-dialect --load-dialect-plugin=%t/plugin.so %S/Inputs/op-meanings.mlir \
// RUN:   --mlir-print-op-generic | FileCheck %S/Inputs/op-meanings.mlir
// RUN: ods-opt --allow-unregistered-dialect --load-dialect-plugin=%t/plugin.so %S/Inputs/op-errors.mlir \
// RUN:   --split-input-file --verify-diagnostics

include "mlir/IR/BuiltinAttributeInterfaces.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"

def Yard : Dialect {
  let name = "yard";
  let cppNamespace = "::yard";
}

class YardOp<string name, dag ins_, string format, list<Trait> traits = []>
    : Op<Yard, name, traits> {
  let arguments = ins_;
  let assemblyFormat = format;
}

def Crate : TypeDef<Yard, "Crate"> {
  let mnemonic = "crate";
  let parameters = (ins "int64_t":$size);
  let assemblyFormat = "`<` $size `>`";
}
def Gear : I32EnumAttr<"Gear", "", [I32EnumAttrCase<"Low", 0, "low">,
                                    I32EnumAttrCase<"Top", 1, "top gear">]> {
  let cppNamespace = "::yard";
}
def Lamps : I32BitEnumAttr<"Lamps", "", [I32BitEnumAttrCaseNone<"Dark", "dark">,
                                         I32BitEnumAttrCaseBit<"Fore", 0, "fore">,
                                         I32BitEnumAttrCaseBit<"Aft", 1, "aft">]> {
  let cppNamespace = "::yard";
}
def Side : I32Enum<"Side", "", [I32EnumCase<"Port", 0, "port">, I32EnumCase<"Lee", 1, "lee">]> {
  let cppNamespace = "::yard";
}
def SideAttr : EnumAttr<Yard, Side, "side"> { let assemblyFormat = "`<` $value `>`"; }

def Spacing : YardOp<"spacing", (ins I32:$a, I32:$b),
    [{`(` $a `)` `to` `[` $b `]` `` `:` `` `<` ` ` `>` `->` `*` `{` `}` `,` `\n` `end` attr-dict}]>;
def Words : YardOp<"words", (ins I64Attr:$n), "`` `row` `` $n attr-dict">;
def Attrs : YardOp<"attrs",
    (ins I8Attr:$n, AnyAttr:$any, SymbolNameAttr:$name, DenseI64ArrayAttr:$list, TypeAttr:$type,
         DefaultValuedAttr<I64Attr, "3">:$usual),
    "$n `,` $any `,` $name $list $type attr-dict-with-keyword">;
def Enums : YardOp<"enums", (ins Gear:$gear, Lamps:$lamps, OptionalAttr<SideAttr>:$side, SideAttr:$whole),
    "$gear $lamps ($side^)? `of` qualified($whole) attr-dict">;
def Tack : EnumAttr<Yard, Side, "tack"> { let cppClassName = "TackAttr"; }
def Turn : YardOp<"turn", (ins Tack:$tack), "`` $tack attr-dict">;
def Crates : YardOp<"crates", (ins Crate:$a, Crate:$b),
    "$a `,` $b attr-dict `:` type($a) `,` qualified(type($b))">;
def Groups : YardOp<"groups",
    (ins UnitAttr:$fast, DefaultValuedAttr<I64Attr, "1">:$step, Optional<AnyType>:$limit,
         Variadic<I32>:$rest, UnitAttr:$open), [{
      (`fast` $fast^)? (`step` $step^)? ($limit^ `:` type($limit)):(`unbounded`)?
      `[` (`]`):($rest^ `]`)? (`open` $open^):(`shut`)? attr-dict
    }], [AttrSizedOperandSegments]>;
def Pair : YardOp<"pair", (ins OptionalAttr<I64Attr>:$from, OptionalAttr<I64Attr>:$to),
    "(`from` $from^ `to` $to)? attr-dict">;
def Clauses : YardOp<"clauses", (ins Optional<I32>:$crew, OptionalAttr<StrAttr>:$flag, UnitAttr:$late),
    "oilist(`crew` `(` $crew `)` | `flag` $flag | `late` $late) attr-dict">;
def Middle : YardOp<"middle", (ins I32:$a, Optional<I32>:$b, I32:$c),
    "$a (`,` $b^)? `,` $c attr-dict">;
def Last : YardOp<"last", (ins Variadic<AnyType>:$most, AnyType:$last),
    "$most `,` $last attr-dict `:` type($most) `,` type($last)">;
def Gauge : YardOp<"gauge", (ins OptionalAttr<I64Attr>:$count, F32Attr:$level),
    "($count^)? $level attr-dict">;
def Note : YardOp<"note", (ins OptionalAttr<StrAttr>:$text), "($text^)? attr-dict">;
def Rows : YardOp<"rows", (ins VariadicOfVariadic<AnyType, "sizes">:$rows, DenseI32ArrayAttr:$sizes),
    "`[` $rows `]` attr-dict `:` `[` type($rows) `]`">;
def Lumped : YardOp<"lumped", (ins Variadic<I32>:$a, Variadic<Index>:$b), "operands attr-dict",
    [AttrSizedOperandSegments]>;
def Props : YardOp<"props", (ins I64Prop:$a, OptionalProp<I64Prop>:$b, UnitProp:$c, StringProp:$d),
    "$a $b (`c` $c^)? prop-dict attr-dict">;
def Slice : YardOp<"slice",
    (ins Variadic<Index>:$at, Variadic<AnyType>:$by, DenseI64ArrayAttr:$fixed_at,
         DenseI64ArrayAttr:$fixed_by, DenseBoolArrayAttr:$scales, DenseI64ArrayAttr:$shape), [{
      custom<DynamicIndexList>($at, $fixed_at, "{}", "AsmParser::Delimiter::Paren")
      custom<DynamicIndexList>($by, $fixed_by, $scales, type($by))
      custom<DimensionList>($shape) attr-dict
    }], [AttrSizedOperandSegments]>;
def Tally : YardOp<"tally", (ins I64Attr:$base, I64Attr:$total, Optional<AnyType>:$extra), [{
      $base custom<Excess>(ref($base), $total, "10")
      (custom<Typed>($extra, type($extra))^ `too`)? attr-dict
    }]>;

def Call : YardOp<"call", (ins Variadic<AnyType>:$inputs),
    "`(` operands `)` attr-dict `:` functional-type(operands, results)"> {
  let results = (outs Variadic<AnyType>);
}
def Sorted : YardOp<"sorted", (ins Variadic<I32>:$a, Variadic<I32>:$b),
    "`(` $a `)` `(` $b `)` attr-dict `:` type(results)",
    [AttrSizedOperandSegments, AttrSizedResultSegments]> {
  let results = (outs Variadic<AnyType>, Variadic<AnyType>);
}
def Same : YardOp<"same", (ins AnyType:$a, Variadic<AnyType>:$more),
    "operands attr-dict `:` type($out)", [SameOperandsAndResultType]> {
  let results = (outs AnyType:$out);
}
def Take : YardOp<"take", (ins AnyTensor:$from), "$from attr-dict `:` type($from)",
    [TypesMatchWith<"gives an element", "from", "out",
                    "::llvm::cast<::mlir::ShapedType>($_self).getElementType()">]> {
  let results = (outs AnyType:$out, I1:$ok);
}
def Fixed : YardOp<"fixed", (ins TypedAttrInterface:$value), "attr-dict `=` $value",
    [AllTypesMatch<["value", "out"]>]> {
  let results = (outs AnyType:$out);
}

def Bodies : YardOp<"bodies", (ins), "(`second` $second^)? `first` $first ($rest^)? attr-dict",
    [NoTerminator]> {
  let regions = (region AnyRegion:$first, AnyRegion:$second, VariadicRegion<AnyRegion>:$rest);
}
def Done : YardOp<"done", (ins), "attr-dict", [Terminator]>;
def Shed : YardOp<"shed", (ins), "regions attr-dict", [SingleBlockImplicitTerminator<"Done">]> {
  let regions = (region SizedRegion<1>:$body);
}
def Jump : YardOp<"jump", (ins), "`[` $others `]` `else` $usual attr-dict", [Terminator]> {
  let successors = (successor AnySuccessor:$usual, VariadicSuccessor<AnySuccessor>:$others);
}
def Any : YardOp<"any", (ins), "successors attr-dict", [Terminator]> {
  let successors = (successor VariadicSuccessor<AnySuccessor>:$targets);
}
