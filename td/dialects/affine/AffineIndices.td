// The affine ops that compute indices.
#ifndef ODS_AFFINE_INDICES_TD
#define ODS_AFFINE_INDICES_TD

include "dialects/affine/AffineBase.td"

// map(dimensions)[symbols]
class Affine_MapOp<string mnemonic, string operandsName> : Affine_Op<mnemonic, [Pure]> {
  let arguments = !con((ins AffineMapAttr:$map), !dag(ins, [Variadic<Index>], [operandsName]));
  let results = (outs Index);
  let parser = "ods_affine_parse_map_op";
  let printer = "ods_affine_print_map_op";
  let folder = "ods_affine_fold_map_op";
}

def AffineApplyOp : Affine_MapOp<"apply", "mapOperands"> {
  let summary = "the value of a map that has one result";
  let description = [{
    `floordiv` rounds down, `ceildiv` rounds up, and `mod` is never negative. The divisor of each
    must be positive.

    ```mlir
    func.func @weekday(%day: index, %first: index) -> index {
      %weekday = affine.apply affine_map<(d)[f] -> ((d + f) mod 7)>(%day)[%first]
      return %weekday : index
    }
    ```
  }];
}

class Affine_ExtremeOp<string mnemonic, string which> : Affine_MapOp<mnemonic, "operands"> {
  let summary = "the " # which # " result of a map";
  let description = !subst("MNEMONIC", mnemonic, [{
    The results are compared as signed.

    ```mlir
    func.func @limited(%n: index) -> index {
      %limited = affine.MNEMONIC affine_map<(n) -> (n ceildiv 2, 100)>(%n)
      return %limited : index
    }
    ```
  }]);
  let hasVerifier = false;
  let verifier = "ods_affine_verify_extreme";
}

def AffineMinOp : Affine_ExtremeOp<"min", "least">;
def AffineMaxOp : Affine_ExtremeOp<"max", "greatest">;

defvar Affine_Basis = (ins Variadic<Index>:$dynamic_basis, DenseI64ArrayAttr:$static_basis);
defvar Affine_BasisFormat =
    [{ custom<DynamicIndexList>($dynamic_basis, $static_basis, "{}", "AsmParser::Delimiter::Paren")
       attr-dict `:` }];

def AffineDelinearizeIndexOp : Affine_Op<"delinearize_index", [Pure]> {
  let summary = "splits an index into digits";
  let description = [{
    The basis holds each digit's size, outermost first. That first size takes no part in the
    arithmetic, and may be left out.

    ```mlir
    func.func @hour(%seconds: index) -> index {
      %time:3 = affine.delinearize_index %seconds into (24, 60, 60) : index, index, index
      return %time#0 : index
    }
    ```
  }];
  let arguments = !con((ins Index:$linear_index), Affine_Basis);
  let results = (outs Variadic<Index>:$multi_index);
  let assemblyFormat = !strconcat("$linear_index `into`", Affine_BasisFormat, "type($multi_index)");
  let hasFolder = true;
}

def AffineLinearizeIndexOp : Affine_Op<"linearize_index", [Pure, AttrSizedOperandSegments]> {
  let summary = "joins digits into an index";
  let description = [{
    The basis is as for `affine.delinearize_index`. `disjoint` promises that no digit is negative
    or reaches its size.

    ```mlir
    func.func @inches(%yards: index, %feet: index, %inches: index) -> index {
      %all = affine.linearize_index disjoint [%yards, %feet, %inches] by (3, 12) : index
      return %all : index
    }
    ```
  }];
  let arguments = !con((ins Variadic<Index>:$multi_index), Affine_Basis, (ins UnitProp:$disjoint));
  let results = (outs Index:$linear_index);
  let assemblyFormat = !strconcat("(`disjoint` $disjoint^)? ` ` `[` $multi_index `]` `by`",
                                  Affine_BasisFormat, "type($linear_index)");
  let hasFolder = true;
}

#endif
