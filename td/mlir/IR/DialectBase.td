// A dialect: a named family of ops, types and attributes.
#ifndef ODS_DIALECT_BASE_TD
#define ODS_DIALECT_BASE_TD

include "mlir/IR/Utils.td"

class Dialect {
  // What stands before the dot in the names of its ops.
  string name = ?;
  // Gives the C names their prefix: "::hello" leads to hello_print_* and HelloPrintOp.
  string cppNamespace = name;
  string summary = ?;
  string description = ?;
  // Headers for the generated one to include, which declare what the dialect's code uses.
  list<string> cIncludes = [];

  // Each asks for a hook: to make a constant op from an attribute, to add patterns to
  // --canonicalize, and to check the dialect's attributes where they stand on any op, on a
  // function's argument or on its result.
  bit hasConstantMaterializer = false;
  bit hasCanonicalizer = false;
  bit hasOperationAttrVerify = false;
  bit hasRegionArgAttrVerify = false;
  bit hasRegionResultAttrVerify = false;

  // Accepted so that files written for MLIR need no change. They have no meaning in C.
  list<string> dependentDialects = [];
  dag discardableAttrs = (ins);
  code extraClassDeclaration = "";
  bit hasNonDefaultDestructor = false;
  bit hasOperationInterfaceFallback = false;
  bit isExtensible = false;
  bit useDefaultAttributePrinterParser = false;
  bit useDefaultTypePrinterParser = false;
  bit usePropertiesForAttributes = true;
}

#endif
