// The onnx dialect, its types and attribute, and what its ops are described with.
#ifndef ODS_ONNX_BASE_TD
#define ODS_ONNX_BASE_TD

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def ONNX_Dialect : Dialect {
  let name = "onnx";
  let cppNamespace = "::mlir::onnx";
  let summary = "ONNX's operators, in onnx-mlir's text";
  let description = [{
    Each operator follows one version of its specification; `NameV13` is `Name` as it was in opset
    13. Nearly all are written in generic form. An input that is left out is an `onnx.NoValue`, and
    an output that is not wanted has the type `none`. Signed integers are signless.

    ```mlir
    func.func @layer(%x: tensor<?x3xf32>, %w: tensor<3x8xf32>) -> tensor<*xf32> {
      %bias = "onnx.NoValue"() {value} : () -> none
      %y = "onnx.Gemm"(%x, %w, %bias) : (tensor<?x3xf32>, tensor<3x8xf32>, none) -> tensor<*xf32>
      onnx.Return %y : tensor<*xf32>
    }
    ```
  }];
  let hasConstantMaterializer = true;
}

// Types

def ONNX_StringType : TypeDef<ONNX_Dialect, "String"> {
  let mnemonic = "String";
  let summary = "string";
}

class ONNX_Container<string name, string what> : TypeDef<ONNX_Dialect, name> {
  let mnemonic = name;
  let summary = what;
  let parameters = (ins "Type":$element);
  let assemblyFormat = "`<` $element `>`";
}

def ONNX_SeqType : ONNX_Container<"Seq", "sequence">;
def ONNX_OptType : ONNX_Container<"Opt", "optional">;

class ONNX_SeqOf<Type element> : ContainerType<element, ONNX_SeqType.predicate,
                                               "ods_onnx_seq_type_get_element($_self)", "sequence">;
class ONNX_OptOf<Type element> : ContainerType<element, ONNX_OptType.predicate,
                                               "ods_onnx_opt_type_get_element($_self)", "optional">;
class ONNX_OrNone<Type type> : AnyTypeOf<[type, NoneType]>;

// Attributes

def ONNX_LayoutAttr : AttrDef<ONNX_Dialect, "Layout"> {
  let mnemonic = "layout";
  let summary = "how a tensor lies in memory";
  let description = [{
    A tensor's encoding: `NCHW4C` is an image with its channels in blocks of four, `KCMN4C4K` a
    filter with both kinds of channel in such blocks, and `STANDARD` row-major order.
  }];
  let parameters = (ins StringRefParameter<>:$dataLayout);
  let assemblyFormat = "`<` `{` `` `dataLayout` `=` $dataLayout `}` `>`";
  let genVerifyDecl = true;
}

// Each of these takes its default.
class ONNX_IntAttr<int value> : DefaultValuedAttr<SI64Attr, !cast<string>(value)>;
class ONNX_FloatAttr<string value> : DefaultValuedAttr<F32Attr, value>;
class ONNX_StrAttr<string value> : DefaultValuedStrAttr<StrAttr, value>;
class ONNX_IntsAttr<list<int> values>
    : DefaultValuedAttr<I64ArrayAttr, "{" # !interleave(values, ", ") # "}">;
class ONNX_StrsAttr<list<string> values>
    : DefaultValuedAttr<StrArrayAttr, "{\"" # !interleave(values, "\", \"") # "\"}">;

// Ops

// The op has a shape helper, which also verifies it.
def ONNX_HasShapeHelper : NativeOpTrait<"HasShapeHelper">;

// A node of an ONNX file may name the op.
def ONNX_StandardOperator : NativeOpTrait<"StandardOperator"> { string odsCheck = ""; }

class ONNX_Op<string mnemonic, list<Trait> traits = []> : Op<ONNX_Dialect, mnemonic, traits>;

class ONNX_Operator<string mnemonic, int opset, list<Trait> traits>
    : ONNX_Op<mnemonic, traits # [ONNX_StandardOperator]> {
  string operatorName = mnemonic;
  string domain = "";
  let summary = operatorName # " of opset " # opset # !if(!empty(domain), "", " of " # domain);
  let description = "See [the specification](https://onnx.ai/onnx/operators/onnx_" #
                    !subst(".", "", domain) # "_" # operatorName # ".html).";
}

#endif
