// Independent faults are all reported, each once, and nothing that follows from them is.
// RUN: not odsgen %s 2>&1 | FileCheck %s --implicit-check-not=error:

class Flask<int size, string label = ""> { int volume = size; }
def beaker : Flask<1>;
multiclass Rack { def _a : Flask<1>; }

// CHECK: errors.td:[[@LINE+3]]:10: error: unknown class 'Flsak'; did you mean 'Flask'?
// CHECK-NEXT: def a1 : Flsak<1>;
// CHECK-NEXT: ^~~~~
def a1 : Flsak<1>;
def uses_a1 { Flask f = a1; }

def a2 : Flask<1> {
  // CHECK: :[[@LINE+1]]:7: error: 'a2' has no field 'volme'; did you mean 'volume'?
  let volme = 2;
  // CHECK: :[[@LINE+1]]:13: error: unknown def or variable 'beakr'; did you mean 'beaker'?
  Flask f = beakr;
  // CHECK: :[[@LINE+1]]:11: error: unknown operator '!sizes'; did you mean '!size'?
  int n = !sizes("");
  // CHECK: :[[@LINE+1]]:3: error: unknown type 'strng'; did you mean 'string'?
  strng s = "";
  // CHECK: :[[@LINE+1]]:18: error: 'beaker' has no field 'volumes'; did you mean 'volume'?
  int v = beaker.volumes;
}

// CHECK: :[[@LINE+1]]:19: error: 'Flask' has no template argument 'lable'; did you mean 'label'?
def a3 : Flask<1, lable = "x">;
// CHECK: :[[@LINE+1]]:10: error: 'Flask' needs a value for its template argument 'size'
def a4 : Flask;
// CHECK: :[[@LINE+1]]:23: error: too many template arguments: 'Flask' takes 2
def a5 : Flask<1, "", 3>;
// CHECK: :[[@LINE+1]]:16: error: argument 'size' of 'Flask' has type 'int', but "big" has type 'string'
def a6 : Flask<"big">;
// CHECK: :[[@LINE+1]]:11: error: unknown multiclass 'Rak'; did you mean 'Rack'?
defm a7 : Rak;
def uses_a7 { Flask f = a7_a; }
// CHECK: :[[@LINE+1]]:10: error: 'Rack' is a multiclass, not a class
def a8 : Rack;
// CHECK: :[[@LINE+2]]:5: error: 'beaker' is already defined
// CHECK: :5:5: note: the first definition is here
def beaker;

// CHECK: :[[@LINE+1]]:14: error: field 'n' has type 'int', but its value "x" has type 'string'
def b1 { int n = "x"; }
// CHECK: :[[@LINE+1]]:18: error: cannot resolve field 'n' of 'b2': 9 does not convert to 'bits<2>'
def b2 { bits<2> n = 9; }
// CHECK: :[[@LINE+1]]:21: error: cannot resolve field 'n' of 'b3': 'm' is unset
def b3 { int m; int n = m; }
// CHECK: :[[@LINE+1]]:14: error: cannot resolve field 'n' of 'b4': index 2 is out of range for a list of length 1
def b4 { int n = [1][2]; }
// CHECK: :[[@LINE+1]]:26: error: !add needs a number here, but "x" has type 'string'
def b5 { int n = !add(1, "x"); }
// CHECK: :[[@LINE+1]]:18: error: !div of 1 by zero
def b6 { int n = !div(1, 0); }
// CHECK: :[[@LINE+1]]:20: error: no def is called 'baker'; did you mean 'beaker'?
def b7 { Flask f = !cast<Flask>("baker"); }
// CHECK: :[[@LINE+1]]:28: error: a list of 'int' cannot hold "x"
def b8 { list<int> l = [1, "x"]; }
// CHECK: :[[@LINE+1]]:18: error: no condition of this !cond is true
def b9 { int n = !cond(false : 1); }
// CHECK: :[[@LINE+1]]:8: error: assertion failed: one is 1
assert !eq(1, 2), "one is " # 1;

let volume = 2 in {
  // CHECK: :[[@LINE+1]]:10: error: unexpected '='; expected '{', ':' or ';'
  def c1 = Flask<1>;
  def c2 : Flask<1>;
}
def uses_c2 { Flask f = c2; }
def c3 : Flask<1>
// CHECK: :[[@LINE+1]]:1: error: unexpected 'def'; expected '{', ';' or ','
def c4 : Flask<1>;
// CHECK: :[[@LINE+1]]:22: error: unknown escape
def c5 { string s = "\q"; }
// CHECK: :[[@LINE+1]]:18: error: this number does not fit 64 bits
def c6 { int n = 99999999999999999999; }
// CHECK: :[[@LINE+1]]:9: error: the file ends too soon; expected a field, 'let' or '}'
def c7 {
