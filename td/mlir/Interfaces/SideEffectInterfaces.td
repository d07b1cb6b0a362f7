// What running an op does to memory. An op that says nothing may do anything. See ods/effects.h.
#ifndef ODS_SIDE_EFFECT_INTERFACES_TD
#define ODS_SIDE_EFFECT_INTERFACES_TD

include "mlir/Interfaces/SideEffectInterfaceBase.td"

// Declaring its methods asks for a hook that visits the op's effects.
def MemoryEffectsOpInterface
    : EffectOpInterfaceBase<"MemoryEffectOpInterface", "::mlir::MemoryEffects::Effect"> {
  let cppNamespace = "::mlir";
}

class MemoryEffect<string effectName, Resource resource, int stage, EffectRange range>
    : SideEffect<MemoryEffectsOpInterface, effectName, resource, stage, range>;

class MemRead<Resource resource, int stage = 0, EffectRange range = PartialEffect>
    : MemoryEffect<"::mlir::MemoryEffects::Read", resource, stage, range>;
class MemReadAt<int stage, EffectRange range = PartialEffect>
    : MemRead<DefaultResource, stage, range>;
def MemRead : MemRead<DefaultResource>;

class MemWrite<Resource resource, int stage = 0, EffectRange range = PartialEffect>
    : MemoryEffect<"::mlir::MemoryEffects::Write", resource, stage, range>;
class MemWriteAt<int stage, EffectRange range = PartialEffect>
    : MemWrite<DefaultResource, stage, range>;
def MemWrite : MemWrite<DefaultResource>;

class MemAlloc<Resource resource, int stage = 0, EffectRange range = PartialEffect>
    : MemoryEffect<"::mlir::MemoryEffects::Allocate", resource, stage, range>;
class MemAllocAt<int stage, EffectRange range = PartialEffect>
    : MemAlloc<DefaultResource, stage, range>;
def MemAlloc : MemAlloc<DefaultResource>;

class MemFree<Resource resource, int stage = 0, EffectRange range = PartialEffect>
    : MemoryEffect<"::mlir::MemoryEffects::Free", resource, stage, range>;
class MemFreeAt<int stage, EffectRange range = PartialEffect>
    : MemFree<DefaultResource, stage, range>;
def MemFree : MemFree<DefaultResource>;

// The op has these effects, those that its arguments and results declare, and no others.
class MemoryEffects<list<MemoryEffect> effects = []>
    : SideEffectsTraitBase<MemoryEffectsOpInterface, effects>;

def NoMemoryEffect : MemoryEffects;

// The op also has the effects of the ops in its regions.
def RecursiveMemoryEffects : NativeOpTrait<"HasRecursiveMemoryEffects">;

// An op is speculatable if running it needlessly does no harm: it ends, and its behaviour is
// defined. Ask with ods_op_is_speculatable.

def ConditionallySpeculatable : RuntimeOpInterface<"ConditionallySpeculatable"> {
  let description = "An op that is speculatable with some operands but not with others.";
  let methods = [
    InterfaceMethod<"Whether the op is, supposing that the ops in its regions are.",
                    "bool", "isSpeculatable">,
  ];
}

def AlwaysSpeculatableImplTrait : NativeOpTrait<"AlwaysSpeculatableImplTrait">;
def AlwaysSpeculatable : TraitList<[AlwaysSpeculatableImplTrait]>;

// Speculatable if the ops in its regions are.
def RecursivelySpeculatableImplTrait : NativeOpTrait<"RecursivelySpeculatableImplTrait">;
def RecursivelySpeculatable : TraitList<[RecursivelySpeculatableImplTrait]>;

// May be moved, merged with its like, or erased when unused.
def Pure : TraitList<[AlwaysSpeculatable, NoMemoryEffect]>;

def NoSideEffect : TraitList<Pure.traits>, Deprecated<"write Pure instead">;

#endif
