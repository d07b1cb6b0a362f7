// Everything that odsgen reads. From this file come my-dialect.[ch], my-passes.h and my-patterns.inc.
include "MyOps.td"
include "Fusion.td"
include "Passes.td"
