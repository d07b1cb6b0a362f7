// The class Attr, the ways to qualify an attribute, and the attributes that hold one value.
#ifndef ODS_SCALAR_ATTR_CONSTRAINTS_TD
#define ODS_SCALAR_ATTR_CONSTRAINTS_TD

include "mlir/IR/ScalarTypeConstraints.td"

class Attr<Pred condition, string summary = ""> : AttrConstraint<condition, summary> {
  string description = "";
  code storageType = ?;
  string cppNamespace = "";

  // The C type that getters return and builders take, the way from the attribute $_self to such a
  // value, and the way back from the value $0.
  code returnType = ?;
  code convertFromStorage = "$_self";
  string constBuilderCall = ?;

  // The attribute's own type. If it is buildable, formats leave it out.
  Type valueType = ?;

  bit isOptional = false;
  // What stands for $0 when the attribute is not given.
  string defaultValue = ?;
  // The attribute that this one qualifies.
  Attr baseAttr = ?;
}

class DialectAttr<Dialect d, Pred condition, string summary = ""> : Attr<condition, summary> {
  let cppNamespace = d.cppNamespace;
  Dialect dialect = d;
}

// `kind` is an OdsAttrKind without its prefix.
class IsAttrKind<string kind> : CPred<"ods_attr_is($_self, ODS_ATTR_" # kind # ")">;

// Getters return the attribute itself.
class PlainAttr<Pred condition, string summary, string storage> : Attr<condition, summary> {
  let storageType = "::mlir::" # storage;
  let returnType = "const OdsAttr *";
}

// Getters return a C value.
class ValueAttr<Pred condition, string summary, string storage, string type, code read, code make>
    : Attr<condition, summary> {
  let storageType = "::mlir::" # storage;
  let returnType = type;
  let convertFromStorage = read;
  let constBuilderCall = make;
}

// Qualifiers

class QualifiedAttr<Attr attr, Pred condition = attr.predicate, string summary = attr.summary>
    : Attr<condition, summary> {
  let baseAttr = attr;
  let valueType = attr.valueType;
  let storageType = attr.storageType;
  let constBuilderCall = attr.constBuilderCall;
  let convertFromStorage = attr.convertFromStorage;
  let returnType = attr.returnType;
}

class OptionalAttr<Attr attr> : QualifiedAttr<attr> { let isOptional = true; }

// An op made without the attribute stores the default.
class DefaultValuedAttr<Attr attr, string val> : QualifiedAttr<attr> { let defaultValue = val; }
class DefaultValuedStrAttr<Attr attr, string val> : DefaultValuedAttr<attr, "\"" # val # "\"">;

// An op made without the attribute stays without it, and its getter gives the default.
class DefaultValuedOptionalAttr<Attr attr, string val> : QualifiedAttr<attr> {
  let isOptional = true;
  let defaultValue = val;
}
class DefaultValuedOptionalStrAttr<Attr attr, string val>
    : DefaultValuedOptionalAttr<attr, "\"" # val # "\"">;

class ConfinedAttr<Attr attr, list<AttrConstraint> constraints>
    : QualifiedAttr<attr, And<[attr.predicate] # !foreach(each, constraints, each.predicate)>,
                    !interleave([attr.summary] # !foreach(each, constraints, each.summary), " ")> {
  list<AttrConstraint> attrConstraints = constraints;
  let isOptional = attr.isOptional;
  let defaultValue = attr.defaultValue;
}

// Combinations

def AnyAttr : PlainAttr<CPred<"true">, "any attribute", "Attribute"> {
  let constBuilderCall = "$0";
}

class AnyAttrOf<list<Attr> allowedAttrs, string summary = "", string cppType = "const OdsAttr *",
                string fromStorage = "$_self">
    : Attr<Or<!foreach(each, allowedAttrs, each.predicate)>,
           !if(!empty(summary), !interleave(!foreach(each, allowedAttrs, each.summary), " or "),
               summary)> {
  list<Attr> allowedAttributes = allowedAttrs;
  let convertFromStorage = fromStorage;
  let returnType = cppType;
}

class AllAttrOf<list<AttrConstraint> constraints>
    : AttrConstraint<And<!foreach(each, constraints, each.predicate)>,
                     !interleave(!foreach(each, constraints, each.summary), " and ")>;

def IsNullAttr : AttrConstraint<CPred<"!$_self">, "absent">;

// Numbers

// `attrKind` is "IntegerAttr" or "FloatAttr".
class TypedAttrBase<Type attrValType, string attrKind, Pred condition, string descr>
    : Attr<condition, descr> {
  defvar isFloat = !eq(attrKind, "FloatAttr");
  defvar stem = !if(isFloat, "ods_float", "ods_integer");
  let valueType = attrValType;
  let storageType = "::mlir::" # attrKind;
  let returnType = !if(isFloat, "double", "int64_t");
  let convertFromStorage = stem # "_value($_self)";
  let constBuilderCall = stem # "_attr(" # attrValType.builderCall # ", $0)";
}

class IntegerAttrOf<Type type, string descr>
    : TypedAttrBase<type, "IntegerAttr",
                    And<[IsAttrKind<"INTEGER">, HoldsOf<"ods_attr_type($_self)", type.predicate>]>,
                    descr>;

class SignlessIntegerAttrBase<I attrValType, string descr> : IntegerAttrOf<attrValType, descr>;
class SignedIntegerAttrBase<SI attrValType, string descr> : IntegerAttrOf<attrValType, descr>;
class UnsignedIntegerAttrBase<UI attrValType, string descr> : IntegerAttrOf<attrValType, descr>;
class AnyIntegerAttrBase<AnyI attrValType, string descr> : IntegerAttrOf<attrValType, descr> {
  let constBuilderCall = ?;
}

class TypedSignedIntegerAttrBase<SI attrValType, string retType, string descr>
    : SignedIntegerAttrBase<attrValType, descr> {
  let returnType = retType;
}
class TypedSignlessIntegerAttrBase<I attrValType, string retType, string descr>
    : SignlessIntegerAttrBase<attrValType, descr> {
  let convertFromStorage = "ods_unsigned_value($_self)";
  let returnType = retType;
}
class TypedUnsignedIntegerAttrBase<UI attrValType, string retType, string descr>
    : UnsignedIntegerAttrBase<attrValType, descr> {
  let convertFromStorage = "ods_unsigned_value($_self)";
  let returnType = retType;
}

// AnyI32Attr, I32Attr, SI32Attr, UI32Attr and so on.
foreach width = [1, 8, 16, 32, 64] in {
  defvar signed = !if(!eq(width, 1), "bool", "int" # width # "_t");
  defvar unsigned = !if(!eq(width, 1), "bool", "uint" # width # "_t");
  def AnyI # width # Attr
      : AnyIntegerAttrBase<!cast<AnyI>("AnyI" # width), width # "-bit integer attribute">;
  def I # width # Attr : TypedSignlessIntegerAttrBase<!cast<I>("I" # width), unsigned,
                                                      width # "-bit signless integer attribute">;
  def SI # width # Attr : TypedSignedIntegerAttrBase<!cast<SI>("SI" # width), signed,
                                                     width # "-bit signed integer attribute">;
  def UI # width # Attr : TypedUnsignedIntegerAttrBase<!cast<UI>("UI" # width), unsigned,
                                                       width # "-bit unsigned integer attribute">;
}

def IndexAttr : IntegerAttrOf<Index, "index attribute">;

def APIntAttr : Attr<IsAttrKind<"INTEGER">, "integer attribute"> {
  let storageType = "::mlir::IntegerAttr";
  let returnType = "int64_t";
  let convertFromStorage = "ods_integer_value($_self)";
}

def BoolAttr : ValueAttr<CPred<"ods_attr_is_bool($_self)">, "bool attribute", "BoolAttr", "bool",
                         "ods_bool_value($_self)", "ods_bool_attr($_ctxt, $0)"> {
  let valueType = I1;
}

class FloatAttrBase<F attrValType, string descr>
    : TypedAttrBase<attrValType, "FloatAttr",
                    And<[IsAttrKind<"FLOAT">,
                         HoldsOf<"ods_attr_type($_self)", attrValType.predicate>]>,
                    descr>;

def F32Attr : FloatAttrBase<F32, "32-bit float attribute">;
def F64Attr : FloatAttrBase<F64, "64-bit float attribute">;

// Limits on an integer attribute, for ConfinedAttr

class IntCompared<string relation, int n, string words>
    : AttrConstraint<CPred<"ods_integer_value($_self) " # relation # " " # n>, words # " " # n>;

class IntMinValue<int n> : IntCompared<">=", n, "of at least">;
class IntMaxValue<int n> : IntCompared<"<=", n, "of at most">;
class IntNEQValue<int n> : IntCompared<"!=", n, "other than">;
class IntIsOneOf<list<int> values>
    : AttrConstraint<EqualsOneOf<"ods_integer_value($_self)", values>,
                     "that is one of " # !interleave(values, ", ")>;

def IntNonNegative : AttrConstraint<CPred<"ods_integer_sign($_self) >= 0">, "that is not negative">;
def IntPositive : AttrConstraint<CPred<"ods_integer_sign($_self) > 0">, "that is positive">;
def IntPowerOf2
    : AttrConstraint<CPred<"ods_integer_is_power_of_two($_self)">, "that is a power of two">;
def IntPositivePowerOf2 : AllAttrOf<[IntPositive, IntPowerOf2]> {
  let summary = "that is a positive power of two";
}

class IntValidAlignment<Attr attr> : ConfinedAttr<attr, [IntPositivePowerOf2]>;

// Strings and symbols

def StrAttrPred : IsAttrKind<"STRING">;

class StringBasedAttr<Pred condition, string descr>
    : ValueAttr<condition, descr, "StringAttr", "OdsStr", "ods_string_value($_self)",
                "ods_string_attr($_ctxt, $0)"> {
  let valueType = NoneType;
}

def StrAttr : StringBasedAttr<StrAttrPred, "string attribute">;
// Formats write it as @name.
def SymbolNameAttr : StringBasedAttr<StrAttrPred, "string attribute">;

class TypedStrAttr<Type ty>
    : StringBasedAttr<And<[StrAttrPred, HoldsOf<"ods_attr_type($_self)", ty.predicate>]>,
                      "string attribute of type " # ty.summary> {
  let valueType = ty;
}

let valueType = NoneType in {
  def SymbolRefAttr : PlainAttr<IsAttrKind<"SYMBOL_REF">, "symbol reference", "SymbolRefAttr"> {
    let constBuilderCall = "ods_flat_symbol_ref_attr($_ctxt, $0)";
  }

  def FlatSymbolRefAttr
      : ValueAttr<CPred<"ods_attr_is_flat_symbol_ref($_self)">, "flat symbol reference",
                  "FlatSymbolRefAttr", "OdsStr", "ods_symbol_ref_leaf($_self)",
                  "ods_flat_symbol_ref_attr($_ctxt, $0)">;
}

// Types

class TypeAttrWith<Pred typePred, string summary>
    : ValueAttr<And<[IsAttrKind<"TYPE">, HoldsOf<"ods_type_value($_self)", typePred>]>, summary,
                "TypeAttr", "const OdsType *", "ods_type_value($_self)", "ods_type_attr($0)"> {
  let valueType = NoneType;
}

// `retType` names the C++ class of the type inside, so odsgen must map the test for it.
class TypeAttrBase<string retType, string summary, Pred typePred = CPred<"true">>
    : TypeAttrWith<And<[CPred<"::llvm::isa<" # retType # ">($_self)">, typePred]>, summary>;

def TypeAttr : TypeAttrWith<TruePred, "type attribute">;
class TypeAttrOf<Type ty> : TypeAttrWith<ty.predicate, "type attribute of " # ty.summary>;

// The rest

// True by being present.
def UnitAttr : ValueAttr<IsAttrKind<"UNIT">, "unit attribute", "UnitAttr", "bool", "$_self != NULL",
                         "($0 ? ods_unit_attr($_ctxt) : NULL)"> {
  let isOptional = true;
  let defaultValue = "false";
  let valueType = NoneType;
}

let constBuilderCall = "$0" in {
  def LocationAttr : PlainAttr<CPred<"ods_attr_is_loc($_self)">, "location", "LocationAttr">;

  def AffineMapAttr : PlainAttr<IsAttrKind<"AFFINE_MAP">, "affine map", "AffineMapAttr"> {
    let valueType = Index;
  }

  def IntegerSetAttr : PlainAttr<IsAttrKind<"INTEGER_SET">, "integer set", "IntegerSetAttr"> {
    let valueType = NoneType;
  }
}

// Not stored: its getter runs `b`, and `convert` makes an attribute of the value.
class DerivedAttr<code ret, code b, code convert = ""> : Attr<CPred<"true">, "derived attribute"> {
  code body = b;
  let convertFromStorage = convert;
  let returnType = ret;
}

class DerivedTypeAttr<code body> : DerivedAttr<"const OdsType *", body, "ods_type_attr($_self)">;

// One particular value

class ConstantAttr<Attr attribute, string val>
    : AttrConstraint<CPred<"$_self == " # !subst("$0", val, attribute.constBuilderCall)>,
                     "the constant " # val> {
  string value = val;
  Attr attr = attribute;
}

class ConstantStrAttr<Attr attribute, string val> : ConstantAttr<attribute, "\"" # val # "\"">;
class ConstF32Attr<string val> : ConstantAttr<F32Attr, val>;

def ConstUnitAttr : ConstantAttr<UnitAttr, "true">;
def ConstBoolAttrTrue : ConstantAttr<BoolAttr, "true">;
def ConstBoolAttrFalse : ConstantAttr<BoolAttr, "false">;

#endif
