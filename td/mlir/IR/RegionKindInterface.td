// Graph regions, in which a value may be used ahead of its definition.
#ifndef ODS_REGION_KIND_INTERFACE_TD
#define ODS_REGION_KIND_INTERFACE_TD

include "mlir/IR/OpBase.td"

def RegionKindInterface : BareOpInterface<"RegionKindInterface">;
def HasOnlyGraphRegion : NativeOpTrait<"HasOnlyGraphRegion">;

def GraphRegionNoTerminator
    : TraitList<[NoTerminator, SingleBlock, RegionKindInterface, HasOnlyGraphRegion]>;

#endif
