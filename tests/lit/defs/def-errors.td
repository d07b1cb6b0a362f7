// RUN: not odsgen -check %s 2>&1 | FileCheck %s --implicit-check-not=error:
include "Inputs/post.td"

def First : Post_Type<"First", "box">;
// CHECK: :[[@LINE+1]]:5: error: 'First' and 'Second' are both called post.box
def Second : Post_Type<"Second", "box">;

// CHECK: :[[@LINE+1]]:5: error: 'Mute' has parameters, so it needs an assemblyFormat
def Mute : Post_Type<"Mute", "mute"> {
  let parameters = (ins "int":$size);
}

def Both : Post_Type<"Both", "both"> {
  let assemblyFormat = "`<` `>`";
  // CHECK: :[[@LINE+1]]:{{.*}} error: 'Both' has both an assemblyFormat and hasCustomAssemblyFormat
  let hasCustomAssemblyFormat = 1;
}

def Odd : Post_Type<"Odd", "odd"> {
  let hasCustomAssemblyFormat = 1;
  let parameters = (ins
    // CHECK: :[[@LINE+1]]:5: error: a parameter needs a name
    "int",
    // CHECK: :[[@LINE+1]]:5: error: parameter 'size' must be a C type in quotes
    12:$size,
    "int":$maxSide,
    // CHECK: :[[@LINE+1]]:5: error: parameter 'max_side' and parameter 'maxSide' both become
    "int":$max_side,
    // CHECK: :[[@LINE+1]]:5: error: only an attribute can have a self type
    AttributeSelfTypeParameter<"">:$type);
}

def Stamped : OpInterface<"Stamped">;
// CHECK: :[[@LINE+1]]:{{.*}} error: 'Stamped' is not an interface for types
def Wrong : Post_Type<"Wrong", "wrong", [Stamped]>;

// An attribute may share its mnemonic with a type.
def BoxAttr : Post_Attr<"Box", "box">;
