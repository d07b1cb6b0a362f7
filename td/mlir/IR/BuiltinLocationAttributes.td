// The kinds of location as constraints. The locations themselves are in ods/locations.h.
#ifndef ODS_BUILTIN_LOCATION_ATTRIBUTES_TD
#define ODS_BUILTIN_LOCATION_ATTRIBUTES_TD

include "mlir/IR/BuiltinDialect.td"

def UnknownLoc : PlainAttr<IsAttrKind<"UNKNOWN_LOC">, "unknown location", "UnknownLoc">;
def FileLineColRange : PlainAttr<IsAttrKind<"FILE_LOC">, "file location", "FileLineColRange">;
def NameLoc : PlainAttr<IsAttrKind<"NAME_LOC">, "named location", "NameLoc">;
def CallSiteLoc : PlainAttr<IsAttrKind<"CALL_SITE_LOC">, "call site location", "CallSiteLoc">;
def FusedLoc : PlainAttr<IsAttrKind<"FUSED_LOC">, "fused location", "FusedLoc">;

// It wraps a C++ pointer and has no spelling in text, so nothing here is one.
def OpaqueLoc : PlainAttr<CPred<"false">, "opaque location", "OpaqueLoc">;

#endif
