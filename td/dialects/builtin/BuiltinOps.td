// The ops of the builtin dialect.
#ifndef ODS_BUILTIN_OPS_TD
#define ODS_BUILTIN_OPS_TD

include "mlir/IR/BuiltinDialect.td"
include "mlir/IR/RegionKindInterface.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

class Builtin_Op<string mnemonic, list<Trait> traits = []> : Op<Builtin_Dialect, mnemonic, traits>;

def ModuleOp : Builtin_Op<"module", [AffineScope, IsolatedFromAbove, NoRegionArguments, SymbolTable,
                                     Symbol, GraphRegionNoTerminator]> {
  let summary = "holds a program";
  let description = [{
    One block of ops, in any order, with no terminator. The symbols among them can refer to each
    other, and a module with a name is a symbol itself. The parser puts a module around a file that
    is not one already. Any further attribute must have a dialect's prefix.

    ```mlir
    module @geometry attributes {app.version = 2} {
      module @circles {
      }
    }
    ```
  }];
  let arguments = (ins OptionalAttr<SymbolNameAttr>:$sym_name,
                       OptionalAttr<StrAttr>:$sym_visibility);
  let regions = (region SizedRegion<1>:$bodyRegion);
  let assemblyFormat = "($sym_name^)? attr-dict-with-keyword $bodyRegion";
  let defaultDialect = "builtin";
  // The builder gives the module its block. `name` is a string attribute, or NULL.
  let builders = [OpBuilder<(ins "const OdsAttr *":$name)>];
  let skipDefaultBuilders = true;
  let hasVerifier = true;
}

def UnrealizedConversionCastOp : Builtin_Op<"unrealized_conversion_cast", [Pure]> {
  let summary = "stands between two sets of types during a conversion";
  let description = [{
    Joins code that is already converted to code that is not. It computes nothing, and a finished
    conversion leaves none behind: two that undo each other fold away.

    ```mlir
    %pair = builtin.unrealized_conversion_cast to complex<f32>
    %re, %im = builtin.unrealized_conversion_cast %pair : complex<f32> to f32, f32
    ```
  }];
  let arguments = (ins Variadic<AnyType>:$inputs);
  let results = (outs Variadic<AnyType>:$outputs);
  let assemblyFormat = "($inputs^ `:` type($inputs))? `to` type($outputs) attr-dict";
  let hasVerifier = true;
  let hasFolder = true;
}

#endif
