// The shape dialect and its types.
#ifndef ODS_SHAPE_BASE_TD
#define ODS_SHAPE_BASE_TD

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/OpBase.td"

def Shape_Dialect : Dialect {
  let name = "shape";
  let cppNamespace = "::mlir::shape";
  let summary = "Computing with shapes";
  let description = [{
    A shape is a `!shape.shape` or a 1D tensor of `index`, and a size is a `!shape.size` or an
    `index`. Only the dialect's own types can hold an error, so an op that is given one of them must
    also return one.

    On a symbol table, the attribute `shape.lib` names a `shape.function_library`, or an array of
    them that map different ops.
  }];
  let hasOperationAttrVerify = true;
}

class Shape_Type<string name, string spelling, string what> : TypeDef<Shape_Dialect, name> {
  let mnemonic = spelling;
  let summary = what;
}

def Shape_ShapeType : Shape_Type<"Shape", "shape", "shape that may be an error">;
def Shape_SizeType : Shape_Type<"Size", "size", "size that may be an error">;
def Shape_ValueShapeType : Shape_Type<"ValueShape", "value_shape", "value paired with its shape">;
def Shape_WitnessType : Shape_Type<"Witness", "witness", "proof that a constraint was checked">;

def Shape_ExtentTensorType : 1DTensorOf<[Index]>;

def Shape_AnyShape : AnyTypeOf<[Shape_ShapeType, Shape_ExtentTensorType],
                               "!shape.shape or a 1D tensor of index">;
def Shape_AnySize : AnyTypeOf<[Shape_SizeType, Index], "!shape.size or index">;
def Shape_Fallible : AnyTypeOf<[Shape_ShapeType, Shape_SizeType], "!shape.shape or !shape.size">;
def Shape_AnyShapeOrSize : AnyTypeOf<[Shape_AnyShape, Shape_AnySize], "a shape or a size">;
def Shape_Bearer : AnyTypeOf<[AnyShaped, Shape_ValueShapeType], "shaped or !shape.value_shape">;

#endif
