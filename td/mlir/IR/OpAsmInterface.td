// How things are named in text.
#ifndef ODS_OP_ASM_INTERFACE_TD
#define ODS_OP_ASM_INTERFACE_TD

include "mlir/IR/OpBase.td"

// Declaring getAsmResultNames, getAsmBlockArgumentNames or getAsmBlockNames asks for a hook that
// suggests names. Fixed names need none: see resultNames and defaultDialect in Op.
def OpAsmOpInterface : BareOpInterface<"OpAsmOpInterface">;

// For an alias, see aliasName in AttrOrTypeDef.
def OpAsmTypeInterface : BareTypeInterface<"OpAsmTypeInterface">;
def OpAsmAttrInterface : BareAttrInterface<"OpAsmAttrInterface">;

class ResourceHandleParameter<string handleType, string desc = "">
    : AttrOrTypeParameter<handleType, desc>;

#endif
