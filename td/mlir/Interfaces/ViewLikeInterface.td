// Views of memory, and slices of shaped values.
#ifndef ODS_VIEW_LIKE_INTERFACE_TD
#define ODS_VIEW_LIKE_INTERFACE_TD

include "mlir/IR/OpBase.td"

def ViewLikeOpInterface : RuntimeOpInterface<"ViewLikeOpInterface"> {
  let description = "An op whose result shares the memory of an operand.";
  let methods = [
    DefaultedMethod<"That operand; by default, the first.", "OdsValue *", "getViewSource", (ins),
                    "return ods_op_operand($_op, 0);">,
    DefaultedMethod<"That result; by default, the first.", "OdsValue *", "getViewDest", (ins),
                    "return ods_op_result($_op, 0);">,
  ];
}

class IndexListMethods<string what> {
  defvar What = firstCharToUpper<what>.ret;
  list<InterfaceMethod> methods = [
    DefaultedMethod<"All the " # what # ", with ODS_DYNAMIC for each that is an operand.",
                    "OdsInts", "getStatic" # What, (ins),
                    "return ods_i64_array_values(ods_op_attr($_op, \"static_" # what # "\"));">,
    DefaultedMethod<"The " # what # " that are operands.", "OdsValues", "get" # What, (ins),
                    "return ods_op_named_operands($_op, \"" # what # "\");">,
  ];
}

def OffsetSizeAndStrideOpInterface : RuntimeOpInterface<"OffsetSizeAndStrideOpInterface"> {
  let description = [{
    An op that picks out a slice. It has the operands $offsets, $sizes and $strides, and the
    attributes $static_offsets, $static_sizes and $static_strides.
  }];
  let methods = [
    DefaultedMethod<"How many sizes and strides it needs: the rank of $dest, or of operand 0.",
                    "int64_t", "getSliceRank", (ins),
                    "return ods_conventional_slice_rank($_op);">,
    DefaultedMethod<"How many offsets it needs; by default, as many as sizes.",
                    "int64_t", "getNumOffsets", (ins),
                    "return ods_offset_size_and_stride_op_get_slice_rank($_op);">,
  ] # IndexListMethods<"offsets">.methods # IndexListMethods<"sizes">.methods #
      IndexListMethods<"strides">.methods;
  let verify = "return ods_verify_offsets_sizes_and_strides($_op);";
}

// Each result is the matching operand, and no two of them share memory.
def DistinctObjectsTrait : CheckedOpTrait<"DistinctObjectsTrait">;

#endif
