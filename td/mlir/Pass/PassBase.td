// Passes and named pipelines, for -gen-pass-decls and -gen-pass-doc.
#ifndef ODS_PASS_BASE_TD
#define ODS_PASS_BASE_TD

// `valueType` is bool, an integer type, or a string type; anything else is read as a string.
class Option<string varName, string arg, string valueType, string default, string desc,
             string additionalFlags = ""> {
  string argument = arg;
  string cppName = varName;
  string description = desc;
  string type = valueType;
  string additionalOptFlags = additionalFlags; // unused
  string defaultValue = default;
}

class ListOption<string varName, string arg, string valueType, string desc,
                 string additionalFlags = "">
    : Option<varName, arg, valueType, "", desc, additionalFlags>;

class Statistic<string varName, string statName, string desc> {
  string name = statName;
  string cppName = varName;
  string description = desc;
}

class PassBase<string passArg, string base> {
  string argument = passArg;
  string summary = "";
  string description = "";
  list<Option> options = [];
  list<Statistic> statistics = [];
  // What it runs on stands between its angle brackets.
  string baseClass = base;
  // These two are unused: a context has all its dialects from the start.
  list<string> dependentDialects = [];
  code constructor = "";
}

// `operation` is an op's whole name or its C++ class; with none, the pass runs on any op.
class Pass<string passArg, string operation = "">
    : PassBase<passArg, "OperationPass<" # operation # ">">;

class InterfacePass<string passArg, string interface>
    : PassBase<passArg, "InterfacePass<" # interface # ">">;

// A name for a list of passes, each as --pass-pipeline spells it.
class Pipeline<string passArg, list<string> passes> : PassBase<passArg, ""> {
  string pipeline = !interleave(passes, ",");
}

#endif
