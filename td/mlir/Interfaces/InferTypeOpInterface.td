// Result types that follow from operands and attributes, so that builders and formats leave them out.
#ifndef ODS_INFER_TYPE_OP_INTERFACE_TD
#define ODS_INFER_TYPE_OP_INTERFACE_TD

include "mlir/IR/OpBase.td"

def SameOperandsAndResultType : NativeOpTrait<"SameOperandsAndResultType">;
def SameOperandsAndResultRank : NativeOpTrait<"SameOperandsAndResultRank">;

// Declaring its methods asks for a hook that infers the types; the verifier compares them with the
// op's. Naming isCompatibleReturnTypes asks for a hook that does the comparing.
def InferTypeOpInterface : BareOpInterface<"InferTypeOpInterface">;

// These two are mere marks.
def InferShapedTypeOpInterface : BareOpInterface<"InferShapedTypeOpInterface">;
def ReifyRankedShapedTypeOpInterface : BareOpInterface<"ReifyRankedShapedTypeOpInterface">;

// The hook always takes an adaptor and gives whole types, so MLIR's variants come to the same.

class InferTypeOpAdaptorBase<code additionalDecls = "">
    : TraitList<[DeclareOpInterfaceMethods<InferTypeOpInterface,
                                           !if(!lt(!find(additionalDecls, "isCompatible"), 0),
                                               []<string>, ["isCompatibleReturnTypes"])>]>;

def InferTypeOpAdaptor : InferTypeOpAdaptorBase;
def InferTypeOpAdaptorWithIsCompatible : InferTypeOpAdaptorBase<"isCompatibleReturnTypes">;

class InferShapedTypeOpAdaptorBase<list<string> overridenMethods = []>
    : TraitList<[DeclareOpInterfaceMethods<InferShapedTypeOpInterface, overridenMethods>]>;
class InferTensorTypeBase<list<string> overridenMethods = []>
    : TraitList<[InferTypeOpAdaptor, InferShapedTypeOpAdaptorBase<overridenMethods>]>;
class InferTensorTypeAdaptorBase<list<string> overridenMethods = []>
    : InferTensorTypeBase<overridenMethods>;

foreach suffix = ["", "WithReify"] in {
  def InferShapedTypeOpAdaptor # suffix : InferShapedTypeOpAdaptorBase;
  def InferTensorType # suffix : InferTensorTypeBase;
  def InferTensorTypeAdaptor # suffix : InferTensorTypeAdaptorBase;
}

#endif
