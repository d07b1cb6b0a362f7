include "mlir/IR/OpBase.td"
include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/EnumAttr.td"

def Post_Dialect : Dialect {
  let name = "post";
  let cppNamespace = "::post";
}

class Post_Op<string name, list<Trait> traits = []> : Op<Post_Dialect, name, traits>;
class Post_Type<string name, string word, list<Trait> traits = []>
    : TypeDef<Post_Dialect, name, traits> {
  let mnemonic = word;
}
class Post_Attr<string name, string word, list<Trait> traits = []>
    : AttrDef<Post_Dialect, name, traits> {
  let mnemonic = word;
}
