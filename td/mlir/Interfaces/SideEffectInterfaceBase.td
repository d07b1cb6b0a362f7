// The classes that a family of effects is made from. Memory effects are the one that odsgen acts on.
#ifndef ODS_SIDE_EFFECT_INTERFACE_BASE_TD
#define ODS_SIDE_EFFECT_INTERFACE_BASE_TD

include "mlir/IR/OpBase.td"

// What an effect acts on. Effects on different resources do not disturb each other.
class Resource<string resourceName> { string name = resourceName; }
class IntrinsicResource<string resourceName> : Resource<"::mlir::SideEffects::" # resourceName>;

foreach name = ["DefaultResource", "AutomaticAllocationScopeResource"] in
  def "" # name : IntrinsicResource<name>;

// Whether an effect reaches all of a value.
class EffectRange<bits<1> val> { bits<1> Value = val; }
def PartialEffect : EffectRange<0>;
def FullEffect : EffectRange<1>;

class EffectOpInterfaceBase<string name, string baseEffect> : OpInterface<name> {
  string baseEffectName = baseEffect;
}

// Stands in the list of an Arg or a Res, or of the trait below.
class SideEffect<EffectOpInterfaceBase interface, string effectName, Resource resourceReference,
                 int effectStage, EffectRange range> : OpVariableDecorator {
  string effect = effectName;
  string resource = resourceReference.name;
  bit effectOnFullRegion = range.Value;
  int stage = effectStage;
  string cppNamespace = interface.cppNamespace;
  string interfaceTrait = interface.trait;
  string baseEffectName = interface.baseEffectName;
}

class SideEffectsTraitBase<EffectOpInterfaceBase parentInterface, list<SideEffect> staticEffects>
    : OpInterfaceTrait<parentInterface.cppInterfaceName> {
  list<SideEffect> effects = staticEffects;
  string baseEffectName = parentInterface.baseEffectName;
  let cppNamespace = parentInterface.cppNamespace;
}

#endif
