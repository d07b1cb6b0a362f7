// Whatever would be declared twice in C is refused here, at one of the two definitions.
// RUN: not odsgen -check -I %S/Inputs %s 2>&1 | grep -E ': (error|warning):' > %t
// RUN: FileCheck %s < %t
// RUN: test $(wc -l < %t) = 7
include "Dock.td"
include "mlir/IR/EnumAttr.td"

// CHECK-DAG: :[[@LINE+1]]:5: error: enum 'Kind' becomes 'OdsType' in C, which the runtime has
def Kind : I32Enum<"Type", "", []> { let cppNamespace = "::mlir"; }
// CHECK-DAG: :[[@LINE+1]]:5: error: case 'Set' of enum 'Seek' becomes 'SEEK_SET' in C, which the C library has
def SeekSet : I32EnumCase<"Set", 0>;
def Seek : I32Enum<"Seek", "", [SeekSet]>;
def Dock_SeekOp : Dock_Op<"seek"> { let arguments = (ins EnumProp<Seek>:$from, EnumProp<Kind>:$kind); }

def Listing : I32Enum<"CrateTypeParams", "", []> { let cppNamespace = "::dock"; }
// CHECK-DAG: :[[@LINE+1]]:5: error: type 'dock.crate' and enum 'Listing' both become 'DockCrateTypeParams'
def Dock_Crate : TypeDef<Dock_Dialect, "Crate"> {
  let mnemonic = "crate";
  let parameters = (ins "int":$size);
  let assemblyFormat = "`<` $size `>`";
}
// CHECK-DAG: :[[@LINE+1]]:5: error: op 'dock.crate_type' and type 'dock.crate' both become 'dock_crate_type_info'
def Dock_CrateTypeOp : Dock_Op<"crate_type">;

def Dock_PlugOp : Dock_Op<"plug"> { let arguments = (ins I32:$cable); }
// CHECK-DAG: :[[@LINE+1]]:5: error: op 'dock.plug_adaptor' and op 'dock.plug' both become 'dock_plug_adaptor_get_cable'
def Dock_TravelPlugOp : Dock_Op<"plug_adaptor"> { let arguments = (ins I32:$cable); }

def Dock_SunOp : Dock_Op<"sun"> { let arguments = (ins I32:$info); }
// CHECK-DAG: :[[@LINE+1]]:5: error: op 'dock.sun_set' and op 'dock.sun' both become 'dock_sun_set_info'
def Dock_DuskOp : Dock_Op<"sun_set">;

def Dock_PowerOp : Dock_Op<"power_adaptor"> { let hasVerifier = 1; }
// CHECK-DAG: :[[@LINE+1]]:5: error: op 'dock.power' becomes 'dock_power_adaptor_verify' in C, which is a hook's name
def Dock_MainsOp : Dock_Op<"power">;
