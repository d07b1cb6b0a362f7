// multiclass, defm, foreach, if, let and defset.
// RUN: odsgen %s | FileCheck %s

class Item<int n> { int number = n; string colour = "plain"; }
class Tagged<string t> { string tag = t # ":" # NAME; }

multiclass Pair<int low, int high = !add(low, 1)> {
  def _low : Item<low>;
  def high_ # NAME : Item<high> { Item other = !cast<Item>(NAME # "_low"); }
}

multiclass Shelf<int count> : Pair<100> {
  defvar last = !sub(count, 1);
  foreach i = !range(count) in
    if !eq(i, last) then
      let colour = "red" in defm _end : Pair<i, high = 9>, Tagged<"t" # i>;
    else
      def _ # i : Item<i>;
}

defset list<Item> all = {
  defm a : Shelf<2>;
  foreach i = {3-4, 7} in
    foreach s = ["x"] in
      let colour = s in def b # s # i : Item<i>;
}

def c { list<Item> items = all; }

// CHECK-LABEL: def a_0 {
// CHECK-NEXT: number = 0;
// CHECK-NEXT: colour = "plain";
// CHECK-LABEL: def a_end_low { // Item Tagged
// CHECK-NEXT: number = 1;
// CHECK-NEXT: colour = "red";
// CHECK-NEXT: tag = "t1:a_end_low";
// CHECK-LABEL: def bx7 {
// CHECK-NEXT: number = 7;
// CHECK-NEXT: colour = "x";
// CHECK-LABEL: def c {
// CHECK-NEXT: items = [a_low, high_a, a_0, a_end_low, high_a_end, bx3, bx4, bx7];
// CHECK-LABEL: def high_a {
// CHECK-NEXT: number = 101;
// CHECK: other = a_low;
// CHECK-LABEL: def high_a_end {
// CHECK-NEXT: number = 9;
