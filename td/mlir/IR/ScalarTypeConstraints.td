// The class Type, the ways to combine types, and the types that hold no other.
#ifndef ODS_SCALAR_TYPE_CONSTRAINTS_TD
#define ODS_SCALAR_TYPE_CONSTRAINTS_TD

include "mlir/IR/Constraints.td"
include "mlir/IR/DialectBase.td"

class Type<Pred condition, string descr = "", string cppType = "::mlir::Type">
    : TypeConstraint<condition, descr, cppType> {
  // If just one type meets the constraint, C that makes it. Formats and builders then leave it out.
  string builderCall = "";
  string description = "";
}

class BuildableType<code builder> { code builderCall = builder; }

// Buildable, by `builder`, if `type` is.
class SameBuildabilityAs<Type type, code builder> {
  code builderCall = !if(!empty(type.builderCall), "", builder);
}

class DialectType<Dialect d, Pred condition, string descr = "", string cppType = "::mlir::Type">
    : Type<condition, descr, cppType> {
  Dialect dialect = d;
}

// `kind` is an OdsTypeKind without its prefix.
class IsTypeKind<string kind> : CPred<"ods_type_is($_self, ODS_TYPE_" # kind # ")">;

// How many values an operand or a result stands for

class Optional<Type type> : TypeConstraint<type.predicate, type.summary, type.cppType> {
  Type baseType = type;
}

class Variadic<Type type>
    : TypeConstraint<type.predicate, "any number of " # type.summary, type.cppType> {
  int minSize = 0;
  Type baseType = type;
}

// A list of lists. The op's DenseI32ArrayAttr of the given name holds their lengths.
class VariadicOfVariadic<Type type, string variadicSegmentAttrName> : Variadic<type> {
  string segmentAttrName = variadicSegmentAttrName;
}

// Combinations

def AnyType : Type<CPred<"true">, "any type">;

class TypeAlias<Type t, string summary = t.summary> : Type<t.predicate, summary, t.cppType> {
  let builderCall = t.builderCall;
  let description = t.description;
}

class AnyTypeOf<list<Type> allowedTypeList, string summary = "", string cppType = "::mlir::Type">
    : Type<Or<!foreach(each, allowedTypeList, each.predicate)>,
           !if(!empty(summary),
               !interleave(!foreach(each, allowedTypeList, each.summary), " or "), summary),
           cppType> {
  list<Type> allowedTypes = allowedTypeList;
}

class AllOfType<list<Type> allowedTypeList, string summary = "", string cppType = "::mlir::Type">
    : Type<And<!foreach(each, allowedTypeList, each.predicate)>,
           !if(!empty(summary),
               !interleave(!foreach(each, allowedTypeList, each.summary), " and "), summary),
           cppType> {
  list<Type> allowedTypes = allowedTypeList;
}

class ConfinedType<Type type, list<Pred> predicates, string summary = "",
                   string cppType = type.cppType>
    : Type<And<[type.predicate] # predicates>,
           !if(!empty(summary), "a restricted " # type.summary, summary), cppType> {
  list<Pred> predicateList = predicates;
  Type baseType = type;
}

// Integers

// `test` completes the name of a function ods_type_is_*.
class IntegerTypeOf<string test, string width, string summary>
    : Type<CPred<"ods_type_is_" # test # "($_self, " # width # ")">, summary,
           "::mlir::IntegerType">;

def AnyInteger : IntegerTypeOf<"integer", "ODS_ANY_WIDTH", "integer">;
def AnySignlessInteger : IntegerTypeOf<"signless", "ODS_ANY_WIDTH", "signless integer">;
def AnySignedInteger : IntegerTypeOf<"signed", "ODS_ANY_WIDTH", "signed integer">;
def AnyUnsignedInteger : IntegerTypeOf<"unsigned", "ODS_ANY_WIDTH", "unsigned integer">;

class SizedIntegerType<string test, int width, string noun>
    : IntegerTypeOf<test, !cast<string>(width), width # "-bit " # noun> {
  int bitwidth = width;
}

class AnyI<int width> : SizedIntegerType<"integer", width, "integer">;
class I<int width> : SizedIntegerType<"signless", width, "signless integer">,
    BuildableType<"ods_integer_type($_ctxt, " # width # ")">;
class SI<int width> : SizedIntegerType<"signed", width, "signed integer">,
    BuildableType<"ods_integer_type_with_sign($_ctxt, " # width # ", ODS_SIGNED)">;
class UI<int width> : SizedIntegerType<"unsigned", width, "unsigned integer">,
    BuildableType<"ods_integer_type_with_sign($_ctxt, " # width # ", ODS_UNSIGNED)">;

// AnyI32, I32, SI32, UI32 and so on.
foreach width = [1, 8, 16, 32, 64] in {
  def AnyI # width : AnyI<width>;
  def I # width : I<width>;
  def SI # width : SI<width>;
  def UI # width : UI<width>;
}
def I128 : I<128>;

class OfWidths<list<Type> types, list<int> widths, string noun, string cppType>
    : AnyTypeOf<types, !interleave(widths, "/") # "-bit " # noun, cppType>;

class AnyIntOfWidths<list<int> widths>
    : OfWidths<!foreach(n, widths, AnyI<n>), widths, "integer", "::mlir::IntegerType">;
class SignlessIntOfWidths<list<int> widths>
    : OfWidths<!foreach(n, widths, I<n>), widths, "signless integer", "::mlir::IntegerType">;
class SignedIntOfWidths<list<int> widths>
    : OfWidths<!foreach(n, widths, SI<n>), widths, "signed integer", "::mlir::IntegerType">;
class UnsignedIntOfWidths<list<int> widths>
    : OfWidths<!foreach(n, widths, UI<n>), widths, "unsigned integer", "::mlir::IntegerType">;

def Index : Type<IsTypeKind<"INDEX">, "index", "::mlir::IndexType">,
    BuildableType<"ods_index_type($_ctxt)">;

def AnySignlessIntegerOrIndex : AnyTypeOf<[AnySignlessInteger, Index]>;

// Floats

def AnyFloat : Type<IsTypeKind<"FLOAT">, "floating-point", "::mlir::FloatType">;

// `format` is an OdsFloatFormat without its prefix.
class FloatTypeOf<string format, string summary>
    : Type<CPred<"ods_type_float_format($_self) == ODS_" # format>, summary, "::mlir::FloatType">,
      BuildableType<"ods_float_type($_ctxt, ODS_" # format # ")">;

class F<int width> : FloatTypeOf<"F" # width, width # "-bit float"> { int bitwidth = width; }

class FloatOfWidths<list<int> widths>
    : OfWidths<!foreach(n, widths, F<n>), widths, "float", "::mlir::FloatType">;

// F32 and so on.
foreach width = [16, 32, 64, 80, 128] in
  def F # width : F<width>;

def BF16 : FloatTypeOf<"BF16", "bf16">;
def TF32 : FloatTypeOf<"TF32", "tf32">;

// F8E5M2 and so on.
defvar smallFloatFormats = ["4E2M1FN", "6E2M3FN", "6E3M2FN", "8E3M4", "8E4M3", "8E4M3B11FNUZ",
                            "8E4M3FN", "8E4M3FNUZ", "8E5M2", "8E5M2FNUZ", "8E8M0FNU"];
foreach format = smallFloatFormats in
  def F # format : FloatTypeOf<"F" # format, "f" # format>;

// The rest

def NoneType : Type<IsTypeKind<"NONE">, "none", "::mlir::NoneType">,
    BuildableType<"ods_none_type($_ctxt)">;

def FunctionType : Type<IsTypeKind<"FUNCTION">, "function type", "::mlir::FunctionType">;

// MLIR's text has no spelling for a graph type, and the runtime has no such type.
def GraphType : Type<CPred<"false">, "graph type", "::mlir::GraphType">;

// !dialect.name, where the dialect is not loaded.
class OpaqueType<string dialect, string name, string summary>
    : Type<CPred<"ods_str_is(ods_opaque_type_dialect($_self), \"" # dialect # "\") && " #
                 "ods_str_is(ods_opaque_type_data($_self), \"" # name # "\")">,
           summary, "::mlir::OpaqueType">,
      BuildableType<"ods_opaque_type($_ctxt, ods_str(\"" # dialect # "\"), ods_str(\"" # name #
                    "\"))">;

#endif
