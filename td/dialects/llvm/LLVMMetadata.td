// Metadata: the commonest debug information, and notes on aliasing. It is read and printed, and
// left out of LLVM IR.
#ifndef ODS_LLVM_METADATA_TD
#define ODS_LLVM_METADATA_TD

include "dialects/llvm/LLVMAttrs.td"

// DWARF's constants, from 1 on.
class LLVM_Dwarf<string name, string prefix, list<string> names>
    : I64Enum<name, "a " # prefix # " constant",
              LLVM_Cases<!foreach(each, names, !if(!eq(each, "?"), each, prefix # "_" # each)),
                         1>.cases>;

defvar LLVM_SubprogramBits = ["Virtual", "PureVirtual", "LocalToUnit", "Definition", "Optimized",
                              "Pure", "Elemental", "Recursive", "MainSubprogram", "Deleted"];

let cppNamespace = "::mlir::LLVM" in {
  def LLVM_Language : LLVM_Dwarf<"Language", "DW_LANG",
      ["C89", "C", "Ada83", "C_plus_plus", "Cobol74", "Cobol85", "Fortran77", "Fortran90",
       "Pascal83", "Modula2", "Java", "C99", "Ada95", "Fortran95", "PLI", "ObjC", "ObjC_plus_plus",
       "UPC", "D", "Python", "OpenCL", "Go", "Modula3", "Haskell", "C_plus_plus_03",
       "C_plus_plus_11", "OCaml", "Rust", "C11", "Swift", "Julia", "Dylan", "C_plus_plus_14",
       "Fortran03", "Fortran08"]>;
  def LLVM_CallKind : LLVM_Dwarf<"CallKind", "DW_CC", ["normal", "program", "nocall"]>;
  def LLVM_TypeTag : I64Enum<"TypeTag", "", [I64EnumCase<"Base", 0x24, "DW_TAG_base_type">,
      I64EnumCase<"Unspecified", 0x3B, "DW_TAG_unspecified_type">]>;
  def LLVM_Encoding : LLVM_Dwarf<"Encoding", "DW_ATE",
      ["address", "boolean", "complex_float", "float", "signed", "signed_char", "unsigned",
       "unsigned_char"]>;
  def LLVM_EmissionKind : I64Enum<"EmissionKind", "",
      LLVM_Cases<["None", "Full", "LineTablesOnly", "DebugDirectivesOnly"]>.cases>;
  def LLVM_NameTableKind
      : I64Enum<"NameTableKind", "", LLVM_Cases<["Default", "GNU", "None", "Apple"]>.cases>;
  let printBitEnumQuoted = true in
  def LLVM_SubprogramFlags : I32BitEnum<"SubprogramFlags", "facts about a function",
      !foreach(i, !range(LLVM_SubprogramBits), I32BitEnumCaseBit<LLVM_SubprogramBits[i], i>)>;
}

class LLVM_Maybe<EnumInfo enum> : OptionalParameter<enum.cppType>;
defvar LLVM_Text = OptionalParameter<"StringAttr">;
defvar LLVM_Node = OptionalParameter<"Attribute">;
defvar LLVM_Line = OptionalParameter<"unsigned">;

let genMnemonicAlias = true in {
  def LLVM_DIFileAttr : LLVM_Record<"SourceFile", "di_file", "a source file",
                                    (ins "StringAttr":$name, "StringAttr":$directory)> {
    let assemblyFormat = "`<` $name `in` $directory `>`";
  }

  def LLVM_DICompileUnitAttr
      : LLVM_Record<"CompileUnit", "di_compile_unit", "one run of a compiler",
      (ins "DistinctAttr":$id, EnumParameter<LLVM_Language>:$sourceLanguage, "Attribute":$file,
           LLVM_Text:$producer, "bool":$isOptimized, EnumParameter<LLVM_EmissionKind>:$emissionKind,
           LLVM_Maybe<LLVM_NameTableKind>:$nameTableKind, LLVM_Text:$splitDebugFilename)>;

  def LLVM_DIBasicTypeAttr
      : LLVM_Record<"BasicType", "di_basic_type", "a scalar type of the source",
      (ins LLVM_Maybe<LLVM_TypeTag>:$tag, "StringAttr":$name,
           OptionalParameter<"uint64_t">:$sizeInBits, LLVM_Maybe<LLVM_Encoding>:$encoding)>;

  def LLVM_DISubroutineTypeAttr : LLVM_Record<"SubroutineType", "di_subroutine_type",
      "a function type of the source: the result, then the arguments",
      (ins LLVM_Maybe<LLVM_CallKind>:$callingConvention,
           OptionalArrayRefParameter<"Attribute">:$types)>;

  def LLVM_DISubprogramAttr : LLVM_Record<"Subprogram", "di_subprogram", "a function of the source",
      (ins OptionalParameter<"DistinctAttr">:$id, LLVM_Node:$compileUnit, LLVM_Node:$scope,
           LLVM_Text:$name, LLVM_Text:$linkageName, LLVM_Node:$file, LLVM_Line:$line,
           LLVM_Line:$scopeLine, LLVM_Maybe<LLVM_SubprogramFlags>:$subprogramFlags,
           LLVM_Node:$type)>;

  def LLVM_DILexicalBlockAttr : LLVM_Record<"LexicalBlock", "di_lexical_block",
      "a scope within a function",
      (ins "Attribute":$scope, LLVM_Node:$file, LLVM_Line:$line, LLVM_Line:$column)>;

  def LLVM_AccessGroupAttr : LLVM_Record<"AccessGroup", "access_group", "a set of accesses",
                                         (ins "DistinctAttr":$id)>;
  def LLVM_AliasDomainAttr : LLVM_Record<"AliasDomain", "alias_scope_domain",
      "a family of alias scopes", (ins "Attribute":$id, LLVM_Text:$description)>;
  def LLVM_AliasScopeAttr : LLVM_Record<"AliasScope", "alias_scope",
      "accesses that others may be declared not to alias",
      (ins "Attribute":$id, "Attribute":$domain, LLVM_Text:$description)>;
}

#endif
