// The kinds of trait that ops, types and attributes have in common.
#ifndef ODS_TRAITS_TD
#define ODS_TRAITS_TD

include "mlir/IR/Constraints.td"

class Trait;

// Stands for all of its members.
class TraitList<list<Trait> props> : Trait { list<Trait> traits = props; }

// A condition that the verifier checks.
class PredTrait<string descr, Pred pred> : Trait {
  Pred predicate = pred;
  string summary = descr;
}

// A trait known by its name. The two pieces of code are C++, and are left out.
class NativeTrait<string name, string entityType, code extraClassDeclaration = "",
                  code extraClassDefinition = ""> : Trait {
  string cppNamespace = "::mlir::" # entityType # "Trait";
  string trait = name;
  code extraConcreteClassDefinition = extraClassDefinition;
  code extraConcreteClassDeclaration = extraClassDeclaration;
}

class ParamNativeTrait<string prop, string params, string entityType>
    : NativeTrait<prop # "<" # params # ">::Impl", entityType>;

// Changes what odsgen writes, and leaves no mark at run time.
class GenInternalTrait<string prop, string entityType> : Trait {
  string trait = "::mlir::" # entityType # "Trait::" # prop;
}

#endif
