// The func dialect.
#ifndef ODS_FUNC_OPS_TD
#define ODS_FUNC_OPS_TD

include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/FunctionInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Func_Dialect : Dialect {
  let name = "func";
  let cppNamespace = "::mlir::func";
  let summary = "Functions and calls";
  let description = [{
    A function is a symbol. It is called by its name, or through a value of function type.
  }];
  let hasConstantMaterializer = true;
}

class Func_Op<string mnemonic, list<Trait> traits = []> : Op<Func_Dialect, mnemonic, traits>;

// A dictionary for each argument, and one for each result.
defvar Func_SignatureAttrs =
    (ins OptionalAttr<DictArrayAttr>:$arg_attrs, OptionalAttr<DictArrayAttr>:$res_attrs);

def Func_FuncOp : Func_Op<"func", [AffineScope, AutomaticAllocationScope, FunctionOpInterface,
                                   IsolatedFromAbove]> {
  let summary = "defines or declares a function";
  let description = [{
    The arguments are those of the body's first block, and the body uses no value from outside.
    Without a body the op declares a function defined elsewhere, and must be `private` or `nested`.
    Arguments and results may carry attributes that have a dialect's prefix.

    ```mlir
    func.func private @log(f32 {app.unit = "metre"})

    func.func @swap(%a: i32, %b: f32) -> (f32, i32) attributes {no_inline} {
      return %b, %a : f32, i32
    }
    ```
  }];
  let arguments = !con((ins SymbolNameAttr:$sym_name, TypeAttrOf<FunctionType>:$function_type,
                            OptionalAttr<StrAttr>:$sym_visibility),
                       Func_SignatureAttrs, (ins UnitAttr:$no_inline));
  let regions = (region AnyRegion:$body);
  let parser = "ods_parse_function";
  let printer = "ods_print_function";
  let defaultDialect = "func";
  let hasVerifier = true;
}

def Func_ReturnOp : Func_Op<"return", [Pure, HasParent<"FuncOp">, MemRefsNormalizable, ReturnLike,
                                       Terminator]> {
  let summary = "leaves a function";
  let description = [{
    The operands become the function's results, and have their types.

    ```mlir
    func.func @identity(%x: index) -> index {
      return %x : index
    }
    ```
  }];
  let arguments = (ins Variadic<AnyType>:$operands);
  let assemblyFormat = "attr-dict ($operands^ `:` type($operands))?";
  let hasVerifier = true;
}

def Func_CallOp : Func_Op<"call", [CallOpInterface, MemRefsNormalizable,
                                   DeclareOpInterfaceMethods<SymbolUserOpInterface>]> {
  let summary = "calls a function by its name";
  let description = [{
    The callee is a `func.func` in the nearest symbol table, and its type is the one written here.

    ```mlir
    func.func private @halve(f64) -> f64

    func.func @quarter(%x: f64) -> f64 {
      %half = call @halve(%x) : (f64) -> f64
      %quarter = call @halve(%half) : (f64) -> f64
      return %quarter : f64
    }
    ```
  }];
  let arguments = !con((ins FlatSymbolRefAttr:$callee, Variadic<AnyType>:$operands),
                       Func_SignatureAttrs, (ins UnitAttr:$no_inline));
  let results = (outs Variadic<AnyType>:$results);
  let assemblyFormat = "$callee `(` $operands `)` attr-dict `:` functional-type($operands, $results)";
}

def Func_ConstantOp : Func_Op<"constant", [ConstantLike, Pure,
                                           DeclareOpInterfaceMethods<SymbolUserOpInterface>]> {
  let summary = "a function as a value";
  let description = [{
    The result has the function's type, and can be passed around and called.

    ```mlir
    func.func private @tick()

    func.func @handler() -> (() -> ()) {
      %f = constant @tick : () -> ()
      return %f : () -> ()
    }
    ```
  }];
  let arguments = (ins FlatSymbolRefAttr:$value);
  let results = (outs AnyType:$result);
  let assemblyFormat = "attr-dict $value `:` type($result)";
  let resultNames = ["f"];
}

def Func_CallIndirectOp : Func_Op<"call_indirect", [
    CallOpInterface,
    TypesMatchWith<"the operands have the types that the callee takes",
                   "callee", "callee_operands", "ods_function_inputs($_self)">,
    TypesMatchWith<"the results have the types that the callee returns",
                   "callee", "results", "ods_function_results($_self)">]> {
  let summary = "calls a value of function type";
  let description = [{
    The callee's type gives the types of the operands and the results.

    ```mlir
    func.func @apply(%f: (i8) -> i1, %x: i8) -> i1 {
      %answer = call_indirect %f(%x) : (i8) -> i1
      return %answer : i1
    }
    ```
  }];
  let arguments = !con((ins FunctionType:$callee, Variadic<AnyType>:$callee_operands),
                       Func_SignatureAttrs);
  let results = (outs Variadic<AnyType>:$results);
  let assemblyFormat = "$callee `(` $callee_operands `)` attr-dict `:` type($callee)";
  let hasCanonicalizer = true;
}

#endif
