// Interfaces: tables of C functions through which generic code asks about an op, type or attribute.
#ifndef ODS_INTERFACES_TD
#define ODS_INTERFACES_TD

include "mlir/IR/AttrTypeBase.td"

// With a `methodBody`, every implementer answers that way. A `defaultImplementation` serves those
// that bring no hook. Both are C statements over $_op, $_type or $_attr and the arguments.
class InterfaceMethod<string desc, string retTy, string methodName, dag args = (ins),
                      code methodBody = "", code defaultImplementation = ""> {
  string name = methodName;
  dag arguments = args;
  string returnType = retTy;
  code defaultBody = defaultImplementation;
  code body = methodBody;
  string description = desc;
}

// Its answer depends on the kind of object alone, so its hook is not given one.
class StaticInterfaceMethod<string desc, string retTy, string methodName, dag args = (ins),
                            code methodBody = "", code defaultImplementation = "">
    : InterfaceMethod<desc, retTy, methodName, args, methodBody, defaultImplementation>;

// The short way to write a method that has a default.
class DefaultedMethod<string desc, string retTy, string methodName, dag args, code implementation>
    : InterfaceMethod<desc, retTy, methodName, args, "", implementation>;

class Interface<string name, list<Interface> baseInterfacesArg = []> {
  string cppInterfaceName = name;
  string cppNamespace = "";
  string description = "";
  list<InterfaceMethod> methods = [];
  // Whatever implements this interface implements these too.
  list<Interface> baseInterfaces = baseInterfacesArg;

  // Accepted so that files written for MLIR need no change. They have no meaning in C.
  code extraClassDeclaration = "";
  code extraClassOf = "";
  code extraSharedClassDeclaration = "";
}

class InterfaceTrait<string name> : NativeTrait<name # "::Trait", ""> {
  code extraTraitClassDeclaration = "";
  let cppNamespace = "";
}

class OpInterfaceTrait<string name, code verifyBody = "", list<Trait> traits = []>
    : InterfaceTrait<name> {
  list<Trait> dependentTraits = traits;
  // C statements that check $_op, and return false after reporting. They run before the ops in its
  // regions are checked, or after them if verifyWithRegions is set.
  code verify = verifyBody;
  bit verifyWithRegions = false;
}

class OpInterface<string name, list<Interface> baseInterfaces = []>
    : Interface<name, baseInterfaces>, OpInterfaceTrait<name>;

// One of the runtime's own: its table is declared in ods/interfaces.h, not in a dialect's header.
class RuntimeOpInterface<string name, list<Interface> baseInterfaces = []>
    : OpInterface<name, baseInterfaces> {
  bit odsRuntime = true;
  let cppNamespace = "::mlir";
}

// A bundled one with no table: a mere mark, or a name for members of OdsOpInfo.
class BareOpInterface<string name> : OpInterface<name> { let cppNamespace = "::mlir"; }

class DialectInterface<string name, list<Interface> baseInterfaces = []>
    : Interface<name, baseInterfaces>, OpInterfaceTrait<name>;

class QualifiedName<string scope, string name>
    : StrFunc<!if(!empty(scope), name, scope # "::" # name)>;

class WithoutPrefix<string prefix, string text>
    : StrFunc<!if(!eq(!find(text, prefix), 0), !substr(text, !size(prefix)), text)>;

// `entity` is "type" or "attr". The runtime's names do not begin with "::" or "mlir::".
class ImplementsPred<string entity, string scope, string name>
    : CPred<"ods_" # entity # "_implements($_self, \"" #
            WithoutPrefix<"mlir::",
                          WithoutPrefix<"::", QualifiedName<scope, name>.result>.result>.result #
            "\")">;

// These two are also constraints, met by whatever implements them.

class TypeInterface<string name, list<Interface> baseInterfaces = []>
    : Interface<name, baseInterfaces>, InterfaceTrait<name>,
      Type<ImplementsPred<"type", cppNamespace, name>, "a type that implements " # name,
           QualifiedName<cppNamespace, name>.result>;

class AttrInterface<string name, list<Interface> baseInterfaces = []>
    : Interface<name, baseInterfaces>, InterfaceTrait<name>,
      Attr<ImplementsPred<"attr", cppNamespace, name>, "an attribute that implements " # name> {
  let returnType = "const OdsAttr *";
  let storageType = QualifiedName<cppNamespace, name>.result;
}

let cppNamespace = "::mlir" in {
  class BareTypeInterface<string name, list<Interface> bases = []> : TypeInterface<name, bases>;
  class BareAttrInterface<string name, list<Interface> bases = []> : AttrInterface<name, bases>;
}

class HasPromiseOrImplementsTypeInterface<TypeInterface interface>
    : ImplementsPred<"type", interface.cppNamespace, interface.cppInterfaceName>;
class PromisedTypeInterface<TypeInterface interface>
    : TypeConstraint<interface.predicate, interface.summary>;
class PromisedAttrInterface<AttrInterface interface>
    : AttrConstraint<interface.predicate, interface.summary>;

// In a list of traits, each of the three below asks for a hook for every method that has no
// default, and for those that it names.
class DeclareInterfaceMethods<list<string> overridenMethods = []> {
  list<string> alwaysOverriddenMethods = overridenMethods;
}

class DeclareOpInterfaceMethods<OpInterface interface, list<string> overridenMethods = []>
    : DeclareInterfaceMethods<overridenMethods>,
      OpInterface<interface.cppInterfaceName, interface.baseInterfaces> {
  let cppNamespace = interface.cppNamespace;
  let methods = interface.methods;
  let verify = interface.verify;
  let verifyWithRegions = interface.verifyWithRegions;
}

class DeclareTypeInterfaceMethods<TypeInterface interface, list<string> overridenMethods = []>
    : DeclareInterfaceMethods<overridenMethods>,
      TypeInterface<interface.cppInterfaceName, interface.baseInterfaces> {
  let cppNamespace = interface.cppNamespace;
  let methods = interface.methods;
}

class DeclareAttrInterfaceMethods<AttrInterface interface, list<string> overridenMethods = []>
    : DeclareInterfaceMethods<overridenMethods>,
      AttrInterface<interface.cppInterfaceName, interface.baseInterfaces> {
  let cppNamespace = interface.cppNamespace;
  let methods = interface.methods;
}

#endif
