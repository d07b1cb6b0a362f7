// Integer and bit enums, and the attributes and properties that hold them.
#ifndef ODS_ENUM_ATTR_TD
#define ODS_ENUM_ATTR_TD

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/Properties.td"

// Cases. `symbol` gives the name in C, and `str` the spelling in text.

class EnumCase<string sym, int intVal, string strVal, int widthVal> {
  string symbol = sym;
  string str = strVal;
  int width = widthVal;
  int value = intVal;
}

class I64EnumCase<string sym, int val, string str = sym> : EnumCase<sym, val, str, 64>;
class I32EnumCase<string sym, int val, string str = sym> : EnumCase<sym, val, str, 32>;

// A case that is also a constraint on an integer attribute.
class IntEnumAttrCaseBase<I intType, string sym, string strVal, int intVal>
    : EnumCase<sym, intVal, strVal, intType.bitwidth>,
      SignlessIntegerAttrBase<intType, "the case " # strVal> {
  let predicate = CPred<"ods_integer_value($_self) == " # intVal>;
}

class I64EnumAttrCase<string sym, int val, string str = sym>
    : IntEnumAttrCaseBase<I64, sym, str, val>;
class I32EnumAttrCase<string sym, int val, string str = sym>
    : IntEnumAttrCaseBase<I32, sym, str, val>;

// The cases of a bit enum: any value, no bit, the bit at `pos`, or the bits of other cases.

class BitEnumCaseBase<string sym, int val, string str, int width> : EnumCase<sym, val, str, width>;

class BitAt<int pos, int width> {
  assert !and(!le(0, pos), !lt(pos, width)), "a " # width # "-bit enum has no bit " # pos;
  int value = !shl(1, pos);
}

class BitsOf<list<BitEnumCaseBase> cases> {
  int value = !foldl(0, cases, seen, case, !or(seen, case.value));
}

class BitEnumCaseNone<string sym, string str, int width> : BitEnumCaseBase<sym, 0, str, width>;
class BitEnumCaseBit<string sym, int pos, string str, int width>
    : BitEnumCaseBase<sym, BitAt<pos, width>.value, str, width>;
class BitEnumCaseGroup<string sym, list<BitEnumCaseBase> cases, string str = sym>
    : BitEnumCaseBase<sym, BitsOf<cases>.value, str, cases[0].width>;

class BitEnumAttrCaseBase<I intType, string sym, int val, string str = sym>
    : BitEnumCaseBase<sym, val, str, intType.bitwidth>,
      SignlessIntegerAttrBase<intType, "the case " # str>;
class BitEnumAttrCaseBit<I intType, string sym, int pos, string str = sym>
    : BitEnumAttrCaseBase<intType, sym, BitAt<pos, intType.bitwidth>.value, str>;
class BitEnumAttrCaseGroup<I intType, string sym, list<BitEnumCaseBase> cases, string str = sym>
    : BitEnumAttrCaseBase<intType, sym, BitsOf<cases>.value, str>;

// Enums

class EnumInfo<string name, string summaryValue, list<EnumCase> cases, int width> {
  string className = name;
  list<EnumCase> enumerants = cases;
  int bitwidth = width;
  string underlyingType = "uint" # width # "_t";
  string cppNamespace = "";
  string cppType = cppNamespace # "::" # className;
  string summary = summaryValue;
  string description = "";

  // Accepted so that files written for MLIR need no change. They have no meaning in C.
  string maxEnumValFnName = "";
  string stringToSymbolFnName = "symbolize" # name;
  string symbolToStringFnName = "stringify" # name;
  string symbolToStringFnRetType = "";
  string underlyingToSymbolFnName = "";
}

// `summary`, or if that is empty a list of the cases.
class EnumSummary<string summary, list<EnumCase> cases>
    : StrFunc<!if(!empty(summary),
                  "one of " # !interleave(!foreach(case, cases, case.str), ", "), summary)>;

class IntEnum<string name, string summary, list<EnumCase> cases, int width>
    : EnumInfo<name, EnumSummary<summary, cases>.result, cases, width>;
class I64Enum<string name, string summary, list<EnumCase> cases>
    : IntEnum<name, summary, cases, 64>;
class I32Enum<string name, string summary, list<EnumCase> cases>
    : IntEnum<name, summary, cases, 32>;

class BitEnumBase<list<BitEnumCaseBase> cases> {
  int validBits = BitsOf<cases>.value;
  // What is printed between flags: "|" or ",", with spaces as wanted.
  string separator = "|";
  assert !ne(!subst("|", "", !subst(",", "", separator)), separator),
         "the separator of a bit enum must hold '|' or ','";
  // Whether a group is printed in place of its bits, and whether several flags go in quotes.
  bit printBitEnumPrimaryGroups = false;
  bit printBitEnumQuoted = false;
}

class BitEnum<string name, string summary, list<BitEnumCaseBase> cases, int width>
    : EnumInfo<name, summary, cases, width>, BitEnumBase<cases>;

// Enums that are also attributes, kept as plain integers

class EnumAttrInfo<string name, list<EnumCase> cases, SignlessIntegerAttrBase baseClass>
    : EnumInfo<name, baseClass.summary, cases, !cast<I>(baseClass.valueType).bitwidth>,
      Attr<baseClass.predicate, baseClass.summary> {
  Attr baseAttrClass = baseClass;
  // Whether getters return the enum, or just its number.
  bit genSpecializedAttr = true;
  string specializedAttrClassName = name # "Attr";
  let storageType = !if(genSpecializedAttr, cppNamespace # "::" # specializedAttrClassName,
                        baseClass.storageType);
  let returnType = !if(genSpecializedAttr, cppType, baseClass.returnType);
  let convertFromStorage = "ods_enum_attr_value($_self)";
  let constBuilderCall = baseClass.constBuilderCall;
  let valueType = baseClass.valueType;
  string parameterParser = ?;
  string parameterPrinter = ?;
}

class IntEnumAttrBase<I intType, list<IntEnumAttrCaseBase> cases, string summary>
    : SignlessIntegerAttrBase<intType, summary> {
  let predicate = And<[IntegerAttrOf<intType, "">.predicate,
                       EqualsOneOf<"ods_integer_value($_self)",
                                   !foreach(case, cases, case.value)>]>;
}

class IntEnumAttr<I intType, string name, string summary, list<IntEnumAttrCaseBase> cases>
    : EnumAttrInfo<name, cases,
                   IntEnumAttrBase<intType, cases, EnumSummary<summary, cases>.result>>;
class I64EnumAttr<string name, string summary, list<I64EnumAttrCase> cases>
    : IntEnumAttr<I64, name, summary, cases>;
class I32EnumAttr<string name, string summary, list<I32EnumAttrCase> cases>
    : IntEnumAttr<I32, name, summary, cases>;

class BitEnumAttrBase<I intType, list<BitEnumCaseBase> cases, string summary>
    : SignlessIntegerAttrBase<intType, summary> {
  let predicate = And<[IntegerAttrOf<intType, "">.predicate,
                       CPred<"(ods_unsigned_value($_self) & " # !xor(BitsOf<cases>.value, -1) #
                             ") == 0">]>;
}

let printBitEnumQuoted = true in
class BitEnumAttr<I intType, string name, string summary, list<BitEnumCaseBase> cases>
    : EnumAttrInfo<name, cases, BitEnumAttrBase<intType, cases, summary>>, BitEnumBase<cases>;

class DefaultValuedEnumAttr<EnumAttrInfo attr, EnumCase case>
    : DefaultValuedAttr<attr, attr.cppType # "::" # case.symbol>;

// An enum as an attribute of a dialect: #dialect.name<case>

class EnumParameter<EnumInfo enumInfo> : AttrParameter<enumInfo.cppType, enumInfo.summary>;

class EnumAttr<Dialect dialect, EnumInfo enumInfo, string name = "", list<Trait> traits = []>
    : AttrDef<dialect, enumInfo.className, traits> {
  EnumInfo enum = enumInfo;
  let mnemonic = name;
  let parameters = (ins EnumParameter<enumInfo>:$value);
  let assemblyFormat = "$value";
  let returnType = enumInfo.cppType;
  let convertFromStorage = "ods_enum_attr_value($_self)";
  let constBuilderCall = "ods_enum_attr($_ctxt, \"" # attrName # "\", $0)";
  let cppNamespace = enumInfo.cppNamespace;
  let description = enumInfo.description;
  let summary = enumInfo.summary;
}

// An enum as a property

class EnumProp<EnumInfo enumInfo> : Property<enumInfo.cppType, enumInfo.summary> {
  EnumInfo enum = enumInfo;
  let predicate = !if(!isa<BitEnumBase>(enumInfo),
                      CPred<"($_self & " # !xor(!cast<BitEnumBase>(enumInfo).validBits, -1) #
                            ") == 0">,
                      !cast<CPred>(EqualsOneOf<"$_self",
                                               !foreach(case, enumInfo.enumerants, case.value)>));
  let description = enumInfo.description;
}

class EnumPropWithAttrForm<EnumInfo enumInfo, Attr attributeForm> : EnumProp<enumInfo> {
  bit storeInCustomAttribute = false;
  Attr attrForm = attributeForm;
}

class NamedEnumProp<EnumInfo enumInfo, string name> : EnumProp<enumInfo> { string mnemonic = name; }
class NamedEnumPropWithAttrForm<EnumInfo enumInfo, string name, Attr attributeForm>
    : EnumPropWithAttrForm<enumInfo, attributeForm> { string mnemonic = name; }

// One particular case, by its spelling; flags are joined with "|".

class EnumCaseValue<EnumInfo enumInfo, string text> {
  defvar bar = !if(!isa<BitEnumBase>(enumInfo), !find(text, "|"), -1);
  defvar first = !if(!lt(bar, 0), text, !substr(text, 0, bar));
  defvar found = !filter(case, enumInfo.enumerants, !eq(case.str, first));
  assert !not(!empty(found)), enumInfo.className # " has no case spelt '" # first # "'";
  int value = !or(!foldl(0, found, seen, case, case.value),
                  !if(!lt(bar, 0), 0, EnumCaseValue<enumInfo, !substr(text, !add(bar, 1))>.value));
}

class ConstantEnumCaseBase<Attr attribute, EnumInfo enumInfo, string case>
    : ConstantAttr<attribute, !cast<string>(EnumCaseValue<enumInfo, case>.value)> {
  let summary = "the case " # case;
}

class ConstantEnumCase<Attr attribute, string case>
    : ConstantEnumCaseBase<attribute,
                           !if(!isa<EnumAttr>(attribute), !cast<EnumAttr>(attribute).enum,
                               !cast<EnumInfo>(attribute)),
                           case>;

// Bit enums of 8 bits

class I8BitEnum<string name, string summary, list<BitEnumCaseBase> cases>
    : BitEnum<name, summary, cases, 8>;
class I8BitEnumCase<string sym, int val, string str = sym> : BitEnumCaseBase<sym, val, str, 8>;
class I8BitEnumCaseNone<string sym, string str = sym> : BitEnumCaseNone<sym, str, 8>;
class I8BitEnumCaseBit<string sym, int pos, string str = sym> : BitEnumCaseBit<sym, pos, str, 8>;
class I8BitEnumAttr<string name, string summary, list<BitEnumCaseBase> cases>
    : BitEnumAttr<I8, name, summary, cases>;
class I8BitEnumAttrCase<string sym, int val, string str = sym>
    : BitEnumAttrCaseBase<I8, sym, val, str>;
class I8BitEnumAttrCaseNone<string sym, string str = sym> : I8BitEnumAttrCase<sym, 0, str>;
class I8BitEnumAttrCaseBit<string sym, int pos, string str = sym>
    : BitEnumAttrCaseBit<I8, sym, pos, str>;
class I8BitEnumAttrCaseGroup<string sym, list<BitEnumAttrCaseBase> cases, string str = sym>
    : BitEnumAttrCaseGroup<I8, sym, cases, str>;

// Bit enums of 16 bits

class I16BitEnum<string name, string summary, list<BitEnumCaseBase> cases>
    : BitEnum<name, summary, cases, 16>;
class I16BitEnumCase<string sym, int val, string str = sym> : BitEnumCaseBase<sym, val, str, 16>;
class I16BitEnumCaseNone<string sym, string str = sym> : BitEnumCaseNone<sym, str, 16>;
class I16BitEnumCaseBit<string sym, int pos, string str = sym> : BitEnumCaseBit<sym, pos, str, 16>;
class I16BitEnumAttr<string name, string summary, list<BitEnumCaseBase> cases>
    : BitEnumAttr<I16, name, summary, cases>;
class I16BitEnumAttrCase<string sym, int val, string str = sym>
    : BitEnumAttrCaseBase<I16, sym, val, str>;
class I16BitEnumAttrCaseNone<string sym, string str = sym> : I16BitEnumAttrCase<sym, 0, str>;
class I16BitEnumAttrCaseBit<string sym, int pos, string str = sym>
    : BitEnumAttrCaseBit<I16, sym, pos, str>;
class I16BitEnumAttrCaseGroup<string sym, list<BitEnumAttrCaseBase> cases, string str = sym>
    : BitEnumAttrCaseGroup<I16, sym, cases, str>;

// Bit enums of 32 bits

class I32BitEnum<string name, string summary, list<BitEnumCaseBase> cases>
    : BitEnum<name, summary, cases, 32>;
class I32BitEnumCase<string sym, int val, string str = sym> : BitEnumCaseBase<sym, val, str, 32>;
class I32BitEnumCaseNone<string sym, string str = sym> : BitEnumCaseNone<sym, str, 32>;
class I32BitEnumCaseBit<string sym, int pos, string str = sym> : BitEnumCaseBit<sym, pos, str, 32>;
class I32BitEnumAttr<string name, string summary, list<BitEnumCaseBase> cases>
    : BitEnumAttr<I32, name, summary, cases>;
class I32BitEnumAttrCase<string sym, int val, string str = sym>
    : BitEnumAttrCaseBase<I32, sym, val, str>;
class I32BitEnumAttrCaseNone<string sym, string str = sym> : I32BitEnumAttrCase<sym, 0, str>;
class I32BitEnumAttrCaseBit<string sym, int pos, string str = sym>
    : BitEnumAttrCaseBit<I32, sym, pos, str>;
class I32BitEnumAttrCaseGroup<string sym, list<BitEnumAttrCaseBase> cases, string str = sym>
    : BitEnumAttrCaseGroup<I32, sym, cases, str>;

// Bit enums of 64 bits

class I64BitEnum<string name, string summary, list<BitEnumCaseBase> cases>
    : BitEnum<name, summary, cases, 64>;
class I64BitEnumCase<string sym, int val, string str = sym> : BitEnumCaseBase<sym, val, str, 64>;
class I64BitEnumCaseNone<string sym, string str = sym> : BitEnumCaseNone<sym, str, 64>;
class I64BitEnumCaseBit<string sym, int pos, string str = sym> : BitEnumCaseBit<sym, pos, str, 64>;
class I64BitEnumAttr<string name, string summary, list<BitEnumCaseBase> cases>
    : BitEnumAttr<I64, name, summary, cases>;
class I64BitEnumAttrCase<string sym, int val, string str = sym>
    : BitEnumAttrCaseBase<I64, sym, val, str>;
class I64BitEnumAttrCaseNone<string sym, string str = sym> : I64BitEnumAttrCase<sym, 0, str>;
class I64BitEnumAttrCaseBit<string sym, int pos, string str = sym>
    : BitEnumAttrCaseBit<I64, sym, pos, str>;
class I64BitEnumAttrCaseGroup<string sym, list<BitEnumAttrCaseBase> cases, string str = sym>
    : BitEnumAttrCaseGroup<I64, sym, cases, str>;

#endif
