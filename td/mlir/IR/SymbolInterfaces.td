// Symbols: ops that others refer to by name. See ods/symbols.h.
#ifndef ODS_SYMBOL_INTERFACES_TD
#define ODS_SYMBOL_INTERFACES_TD

include "mlir/IR/OpBase.td"

// The op's name is its attribute sym_name, and its visibility is sym_visibility.
def Symbol : BareOpInterface<"SymbolOpInterface">;

// The symbols in the op's one block all have different names.
def SymbolTable : NativeOpTrait<"SymbolTable">;

// Declaring its methods asks for a hook that checks the op's references to symbols.
def SymbolUserOpInterface : BareOpInterface<"SymbolUserOpInterface">;

def SymbolUserAttrInterface : BareAttrInterface<"SymbolUserAttrInterface">;

#endif
