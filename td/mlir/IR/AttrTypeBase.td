// A dialect's own types and attributes.
#ifndef ODS_ATTR_TYPE_BASE_TD
#define ODS_ATTR_TYPE_BASE_TD

include "mlir/IR/CommonAttrConstraints.td"
include "mlir/IR/Traits.td"

class AttrOrTypeBuilder<dag parameters, code bodyCode = "", string returnTypeStr = ""> {
  bit hasInferredContextParam = false;
  string returnType = returnTypeStr;
  dag dagParams = parameters;
  // Without a body, the builder is a hook.
  code body = bodyCode;
}

class AttrOrTypeDef<string valueType, string name, list<Trait> defTraits, string baseCppClass> {
  string description = "";
  list<Trait> traits = defTraits;

  // Each is a C type in a string, or an AttrOrTypeParameter.
  dag parameters = (ins);
  bit genAccessors = true;
  // Asks for a hook that checks the parameters.
  bit genVerifyDecl = false;

  // In text: the word after "dialect.", and then a format or a pair of hooks for the rest.
  string mnemonic = ?;
  string assemblyFormat = ?;
  bit hasCustomAssemblyFormat = false;
  // The printer names each use through an alias: the given one, or else the mnemonic.
  string aliasName = ?;
  bit genMnemonicAlias = false;

  list<AttrOrTypeBuilder> builders = ?;
  bit skipDefaultBuilders = false;

  // In C++ code, an isa<> of this class holds of it.
  string cppBaseClassName = baseCppClass;

  // Accepted so that files written for MLIR need no change. They have no meaning in C.
  code extraClassDeclaration = "";
  code extraClassDefinition = "";
  bit genStorageClass = true;
  bit hasStorageCustomConstructor = false;
  string storageClass = name # valueType # "Storage";
  string storageNamespace = "detail";
}

class TypeDef<Dialect dialect, string name, list<Trait> traits = [],
              string baseCppClass = "::mlir::Type">
    : DialectType<dialect, ?>, AttrOrTypeDef<"Type", name, traits, baseCppClass> {
  // The runtime's name for it. A type with no mnemonic must set this.
  string typeName = dialect.name # "." # mnemonic;
  string cppClassName = name # "Type";
  let cppType = dialect.cppNamespace # "::" # cppClassName;
  let predicate = CPred<"ods_type_is_named($_self, \"" # typeName # "\")">;
  let builderCall = !if(!empty(parameters), "ods_named_type($_ctxt, \"" # typeName # "\")", "");
}

class AttrDef<Dialect dialect, string name, list<Trait> traits = [],
              string baseCppClass = "::mlir::Attribute">
    : DialectAttr<dialect, ?>, AttrOrTypeDef<"Attr", name, traits, baseCppClass> {
  // The runtime's name for it. An attribute with no mnemonic must set this.
  string attrName = dialect.name # "." # mnemonic;
  string cppClassName = name # "Attr";
  string cppType = dialect.cppNamespace # "::" # cppClassName;
  let predicate = CPred<"ods_attr_is_named($_self, \"" # attrName # "\")">;
  let storageType = dialect.cppNamespace # "::" # cppClassName;
  let returnType = "const OdsAttr *";
}

// Builders

class TypeBuilder<dag parameters, code bodyCode = "", string returnType = "">
    : AttrOrTypeBuilder<parameters, bodyCode, returnType>;
class AttrBuilder<dag parameters, code bodyCode = "", string returnType = "">
    : AttrOrTypeBuilder<parameters, bodyCode, returnType>;

// These take no context, since one of their parameters leads to it.
let hasInferredContextParam = true in
class AttrOrTypeBuilderWithInferredContext<dag parameters, code bodyCode = "",
                                           string returnType = "">
    : AttrOrTypeBuilder<parameters, bodyCode, returnType>;
class TypeBuilderWithInferredContext<dag parameters, code bodyCode = "", string returnType = "">
    : AttrOrTypeBuilderWithInferredContext<parameters, bodyCode, returnType>;
class AttrBuilderWithInferredContext<dag parameters, code bodyCode = "", string returnType = "">
    : AttrOrTypeBuilderWithInferredContext<parameters, bodyCode, returnType>;

// Parameters

class AttrOrTypeParameter<string type, string desc, string accessorType = ""> {
  string summary = desc;
  string cppType = type;
  // A parameter with a default may be left out of the text.
  string defaultValue = "";
  // Code to use in place of the usual syntax for the type, and how the reference describes it.
  string parser = ?;
  string printer = ?;
  string syntax = ?;

  // The runtime copies and compares every parameter itself, so these have no meaning in C.
  code allocator = ?;
  code comparator = ?;
  string convertFromStorage = "$_self";
  string cppAccessorType = !if(!empty(accessorType), type, accessorType);
  string cppStorageType = cppType;
}

class TypeParameter<string type, string desc, string accessorType = "">
    : AttrOrTypeParameter<type, desc, accessorType>;
class AttrParameter<string type, string desc, string accessorType = "">
    : AttrOrTypeParameter<type, desc, accessorType>;

class DefaultValuedParameter<string type, string value, string desc = "">
    : AttrOrTypeParameter<type, desc> {
  let defaultValue = value;
}

// Its default is the type's zero, which is spelt `type()`.
class OptionalParameter<string type, string desc = ""> : AttrOrTypeParameter<type, desc> {
  let defaultValue = cppStorageType # "()";
}

class StringRefParameter<string desc = "", string value = "">
    : AttrOrTypeParameter<"::llvm::StringRef", desc> {
  let defaultValue = value;
}

class APIntParameter<string desc> : AttrOrTypeParameter<"::llvm::APInt", desc>;
class APFloatParameter<string desc> : AttrOrTypeParameter<"::llvm::APFloat", desc>;
class SelfAllocationParameter<string type, string desc> : AttrOrTypeParameter<type, desc>;

class ArrayRefParameter<string arrayOf, string desc = "">
    : AttrOrTypeParameter<"::llvm::ArrayRef<" # arrayOf # ">", desc>;
class OptionalArrayRefParameter<string arrayOf, string desc = "">
    : OptionalParameter<"::llvm::ArrayRef<" # arrayOf # ">", desc>;
class ArrayRefOfSelfAllocationParameter<string arrayOf, string desc>
    : ArrayRefParameter<arrayOf, desc>;

// The type that follows an attribute after a colon. It is none when it is left out.
class AttributeSelfTypeParameter<string desc, string derivedType = "::mlir::Type",
                                 string typeBuilder = "">
    : AttrOrTypeParameter<derivedType, desc> {
  let defaultValue = !cond(!not(!empty(typeBuilder)): typeBuilder,
                           !eq(derivedType, "::mlir::Type"): NoneType.builderCall,
                           true: "");
}

// An attribute that is just a list: #dialect.mnemonic[a, b].
class ArrayOfAttr<Dialect dialect, string name, string attrMnemonic, string eltName,
                  list<Trait> traits = []> : AttrDef<dialect, name, traits> {
  let mnemonic = attrMnemonic;
  let parameters = (ins OptionalArrayRefParameter<eltName>:$value);
  let assemblyFormat = "`[` (`]`) : ($value^ `]`)?";
}

// Traits

class PredTypeTrait<string descr, Pred pred> : PredTrait<descr, pred>;
class PredAttrTrait<string descr, Pred pred> : PredTrait<descr, pred>;
class GenInternalTypeTrait<string prop> : GenInternalTrait<prop, "Type">;
class GenInternalAttrTrait<string prop> : GenInternalTrait<prop, "Attribute">;
class ParamNativeTypeTrait<string prop, string params> : ParamNativeTrait<prop, params, "Type">;
class ParamNativeAttrTrait<string prop, string params>
    : ParamNativeTrait<prop, params, "Attribute">;
class NativeTypeTrait<string name, code extraTypeDeclaration = "", code extraTypeDefinition = "">
    : NativeTrait<name, "Type", extraTypeDeclaration, extraTypeDefinition>;
class NativeAttrTrait<string name, code extraAttrDeclaration = "", code extraAttrDefinition = "">
    : NativeTrait<name, "Attribute", extraAttrDeclaration, extraAttrDefinition>;

def MutableType : NativeTypeTrait<"IsMutable">;

class LocationAttrDef<Dialect dialect, string name, list<Trait> traits = []>
    : AttrDef<dialect, name, traits # [NativeAttrTrait<"IsLocation">], "::mlir::LocationAttr">;

#endif
