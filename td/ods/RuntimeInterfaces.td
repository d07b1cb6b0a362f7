// The interfaces whose tables are part of the runtime. The build turns them into ods/interfaces.h.
#ifndef ODS_RUNTIME_INTERFACES_TD
#define ODS_RUNTIME_INTERFACES_TD

include "mlir/Interfaces/CallInterfaces.td"
include "mlir/Interfaces/CastInterfaces.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/DestinationStyleOpInterface.td"
include "mlir/Interfaces/FunctionInterfaces.td"
include "mlir/Interfaces/LoopLikeInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "mlir/Interfaces/ViewLikeInterface.td"

def OdsRuntimeInterfaces {
  list<Interface> interfaces = [
    BranchOpInterface,
    CallOpInterface,
    CallableOpInterface,
    CastOpInterface,
    ConditionallySpeculatable,
    DestinationStyleOpInterface,
    FunctionOpInterface,
    LoopLikeOpInterface,
    OffsetSizeAndStrideOpInterface,
    RegionBranchOpInterface,
    RegionBranchTerminatorOpInterface,
    SelectLikeOpInterface,
    ViewLikeOpInterface,
    WeightedBranchOpInterface,
    WeightedRegionBranchOpInterface,
  ];
}

#endif
