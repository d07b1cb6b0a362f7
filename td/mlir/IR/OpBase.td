// The class Op and its parts. This one include brings all that a plain dialect needs.
#ifndef ODS_OP_BASE_TD
#define ODS_OP_BASE_TD

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/Interfaces.td"
include "mlir/IR/OpTraits.td"
include "mlir/IR/Properties.td"

def region;
def successor;

// Regions

class Region<Pred condition, string descr = ""> : RegionConstraint<condition, descr>;
class VariadicRegion<Region region> : Region<region.predicate, region.summary>;

def AnyRegion : Region<CPred<"true">, "any region">;

class RegionWithBlocks<string relation, int count, string words>
    : Region<CPred<"ods_region_num_blocks($_self) " # relation # " " # count>,
             "a region with " # words # count # !if(!eq(count, 1), " block", " blocks")>;

class SizedRegion<int numBlocks> : RegionWithBlocks<"==", numBlocks, ""> { int blocks = numBlocks; }
class MinSizedRegion<int numBlocks> : RegionWithBlocks<">=", numBlocks, "at least ">;
class MaxSizedRegion<int numBlocks> : RegionWithBlocks<"<=", numBlocks, "at most ">;

// Successors

class Successor<Pred condition, string descr = ""> : SuccessorConstraint<condition, descr>;
class VariadicSuccessor<Successor successor> : Successor<successor.predicate, successor.summary>;

def AnySuccessor : Successor<?, "any successor">;

// An argument or a result with a summary of its own, and perhaps effects on it

class OpVariableDecorator;

class OpVariable<Constraint varConstraint, string desc = "",
                 list<OpVariableDecorator> varDecorators = []> {
  list<OpVariableDecorator> decorators = varDecorators;
  string summary = desc;
  Constraint constraint = varConstraint;
}

class Res<Constraint constraint, string desc = "", list<OpVariableDecorator> decorators = []>
    : OpVariable<constraint, desc, decorators>;
class Arg<Constraint constraint, string desc = "", list<OpVariableDecorator> decorators = []>
    : OpVariable<constraint, desc, decorators>;

// Builders

// The body ends by calling another builder: build($_builder, $_state, ...). With no body, the
// builder is a hook.
class OpBuilder<dag p, code b = ""> {
  code body = b;
  dag dagParams = p;
}

class DeprecatedOpBuilder<string reason, dag p, code b = "">
    : OpBuilder<p, b>, CppDeprecated<reason>;

// Ops

// A heading in the dialect's reference.
class OpDocGroup {
  string summary;
  string description;
}

// One op's implementation of the interface method called `methodName`.
class MethodBody<string methodName, code statements> {
  string name = methodName;
  code body = statements;
}

class Op<Dialect dialect, string mnemonic, list<Trait> props = []> {
  string opName = mnemonic;
  Dialect opDialect = dialect;
  list<Trait> traits = props;
  string cppNamespace = dialect.cppNamespace;

  string summary = "";
  string description = "";
  OpDocGroup opDocGroup = ?;

  // Operands, attributes and properties, in the order that builders take them.
  dag arguments = (ins);
  dag results = (outs);
  dag regions = (region);
  dag successors = (successor);

  // The custom syntax: a format, or a pair of hooks.
  string assemblyFormat = ?;
  bit hasCustomAssemblyFormat = false;
  // The dialect whose prefix the ops in this one's regions leave out.
  string defaultDialect = ?;
  // What the printer calls each group of results.
  list<string> resultNames = [];

  list<OpBuilder> builders = ?;
  bit skipDefaultBuilders = false;

  // Each asks for a hook of this op's own.
  bit hasVerifier = false;
  bit hasRegionVerifier = false; // runs after the ops in its regions are checked
  bit hasFolder = false;
  bit hasCanonicalizer = false;
  bit hasCanonicalizeMethod = false;

  // Each names a C function that several ops share in place of a hook. It has the type of the
  // OdsOpInfo member on its right.
  string verifier = ?;      // verify
  string parser = ?;        // parse
  string printer = ?;       // print
  string folder = ?;        // fold
  string typeInference = ?; // infer_types
  string resultNamer = ?;   // name_results
  string argumentNamer = ?; // name_arguments
  string effectVisitor = ?; // visit_effects

  // Code for methods of its interfaces, in place of hooks or defaults.
  list<MethodBody> methodBodies = [];

  // C++, which is left out. Other code may call its methods that only return an expression.
  code extraClassDeclaration = ?;
  code extraClassDefinition = ?;

  // Accepted so that files written for MLIR need no change. It has no meaning in C.
  bit useCustomPropertiesEncoding = false;
}

// The same as `let arguments` and `let results`, as further superclasses of an op.
class Arguments<dag args> { dag arguments = args; }
class Results<dag rets> { dag results = rets; }

#endif
