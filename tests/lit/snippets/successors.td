// A constraint on a successor is a hook unless it is plain `true`.
// RUN: odsgen -gen-hooks %s | FileCheck %s --implicit-check-not=_ahead --implicit-check-not=_back
include "mlir/IR/OpBase.td"

def Road : Dialect { let name = "road"; }

def ForkOp : Op<Road, "fork", [Terminator]> {
  // CHECK: bool road_fork_accepts_left(
  // CHECK: bool road_fork_accepts_right(
  let successors = (successor Successor<CPred<"isPaved($_self) == true">, "paved">:$left,
                              Successor<Neg<CPred<"true">>, "closed">:$right,
                              Successor<CPred<" true ">, "open">:$ahead, AnySuccessor:$back);
}
