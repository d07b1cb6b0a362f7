// Properties. Each is kept in a slot of its op, as the attribute that its storageType calls for.
#ifndef ODS_PROPERTIES_TD
#define ODS_PROPERTIES_TD

include "mlir/IR/Constraints.td"

// In its predicate, $_self is the value and not the attribute.
class Property<string storageTypeParam = "", string desc = "",
               string interfaceTypeParam = storageTypeParam>
    : PropConstraint<TruePred, desc, interfaceTypeParam> {
  code storageType = storageTypeParam;
  string description = "";
  string defaultValue = "";
  // The property that this one qualifies.
  Property baseProperty = ?;

  // Accepted so that files written for MLIR need no change. They have no meaning in C.
  code assignToStorage = "";
  code convertFromAttribute = "";
  code convertFromStorage = "";
  code convertToAttribute = "";
  code hashProperty = "";
  code optionalParser = "";
  code parser = "";
  code printer = "";
  code readFromMlirBytecode = "";
  string storageTypeValueOverride = "";
  code writeToMlirBytecode = "";
}

defvar readMlirBytecodeUsingConvertFromAttribute = "";
defvar writeMlirBytecodeWithConvertToAttribute = "";

class IntProp<string storageTypeParam, string desc = "">
    : Property<storageTypeParam, !if(!empty(desc), storageTypeParam, desc)>;
class _cls_BoolProp : IntProp<"bool", "bool">;
class _cls_StringProp : Property<"std::string", "string", "::llvm::StringRef">;
class _cls_UnitProp : Property<"bool", "unit property"> { let defaultValue = "false"; }

def I32Prop : IntProp<"int32_t">;
def I64Prop : IntProp<"int64_t">;
def BoolProp : _cls_BoolProp;
def StringProp : _cls_StringProp;
def UnitProp : _cls_UnitProp;

class ArrayProp<Property elem = Property<>, string newSummary = "">
    : Property<"::llvm::SmallVector<" # elem.storageType # ">",
               !if(!empty(newSummary), "array of " # elem.summary, newSummary),
               "::llvm::ArrayRef<" # elem.storageType # ">"> {
  let predicate = !if(!eq(elem.predicate, TruePred), !cast<Pred>(TruePred),
                      !cast<Pred>(HoldsOfEach<"item", "$_self", elem.predicate>));
}

// Kept as a dense array.
class IntArrayProp<Property elem, string newSummary = ""> : ArrayProp<elem, newSummary>;

// Qualifiers

class OptionalProp<Property p, bit canDelegateParsing = 1>
    : Property<"std::optional<" # p.storageType # ">", "optional " # p.summary,
               "std::optional<" # p.interfaceType # ">"> {
  bit delegatesParsing = canDelegateParsing;
  let defaultValue = "std::nullopt";
  let predicate = p.predicate;
}

class QualifiedProp<Property p> : Property<p.storageType, p.summary, p.interfaceType> {
  let baseProperty = p;
  let predicate = p.predicate;
  let defaultValue = p.defaultValue;
  let description = p.description;
}

class DefaultValuedProp<Property p, string default = "", string storageDefault = "">
    : QualifiedProp<p> {
  let storageTypeValueOverride = storageDefault;
  let defaultValue = default;
}

class ConfinedProp<Property p, Pred pred, string newSummary = ""> : QualifiedProp<p> {
  let summary = !if(!empty(newSummary), p.summary, newSummary);
  let predicate = And<[p.predicate, pred]>;
}

class ConstantProp<Property prop, string val>
    : ConfinedProp<prop, CPred<"$_self == " # val>, "the " # prop.summary # " " # val> {
  string value = val;
}

// Older names

class RenamedProp<string name> : Deprecated<"write " # name # "Prop instead">;

def I32Property : IntProp<"int32_t">, RenamedProp<"I32">;
def I64Property : IntProp<"int64_t">, RenamedProp<"I64">;
def BoolProperty : _cls_BoolProp, RenamedProp<"Bool">;
def StringProperty : _cls_StringProp, RenamedProp<"String">;
def UnitProperty : _cls_UnitProp, RenamedProp<"Unit">;

class IntProperty<string storageTypeParam, string desc = "">
    : IntProp<storageTypeParam, desc>, RenamedProp<"Int">;
class ArrayProperty<Property elem = Property<>, string newSummary = "">
    : ArrayProp<elem, newSummary>, RenamedProp<"Array">;
class IntArrayProperty<Property elem, string newSummary = "">
    : IntArrayProp<elem, newSummary>, RenamedProp<"IntArray">;
class OptionalProperty<Property p, bit canDelegateParsing = 1>
    : OptionalProp<p, canDelegateParsing>, RenamedProp<"Optional">;
class DefaultValuedProperty<Property p, string default = "", string storageDefault = "">
    : DefaultValuedProp<p, default, storageDefault>, RenamedProp<"DefaultValued">;
class ConfinedProperty<Property p, Pred pred, string newSummary = "">
    : ConfinedProp<p, pred, newSummary>, RenamedProp<"Confined">;

#endif
