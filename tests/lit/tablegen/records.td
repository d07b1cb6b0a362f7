// Classes, defs and their values, in the format of -print-records.
// RUN: odsgen -print-records %s | FileCheck %s --strict-whitespace

// CHECK:      ------------- Classes -----------------
// CHECK:      class Jar<int Jar:size = ?, string Jar:label = !strconcat("jar", !cast<string>(Jar:size))> {
// CHECK-NEXT:   int volume = Jar:size;
// CHECK-NEXT:   int half = !div(volume, 2);
// CHECK-NEXT:   string text = !strconcat(Jar:label, !strconcat("/", Jar:NAME));
// CHECK-NEXT: }
class Jar<int size, string label = "jar" # size> {
  int volume = size;
  int half = !div(volume, 2);
  string text = label # "/" # NAME;
}

class Lid;
class Sealed { Lid lid = ?; }
class Lid { bit tight = true; }

class Word {
  field bits<8> encoding;
  bits<3> reg;
  let encoding{7...3} = 0b10110;
  let encoding{2-0} = reg;
}

// CHECK: ------------- Defs -----------------

// A field sees the last value of the fields that it uses.
// CHECK-NEXT: def a_late {	// Jar Sealed
// CHECK-NEXT:   int volume = 50;
// CHECK-NEXT:   int half = 25;
// CHECK-NEXT:   string text = "jar8/a_late";
// CHECK-NEXT:   Lid lid = anonymous_0;
def a_late : Jar<8>, Sealed {
  let volume = 50;
  let lid = Lid<>;
}

// CHECK: def b_named {
// CHECK:   string text = "honey/b_named";
// CHECK-NEXT: bit shared = 1;
def b_named : Jar<label = "honey", size = 2> {
  bit shared = !eq(Lid<>, a_late.lid);
}

// CHECK: def c_open {
// CHECK-NEXT: field bits<8> encoding = { 1, 0, 1, 1, 0, reg{2}, reg{1}, reg{0} };
def c_open : Word;
// CHECK: def d_closed {
// CHECK-NEXT: field bits<8> encoding = { 1, 0, 1, 1, 0, 1, 1, 0 };
let reg<1...0> = 2, reg<2> = 1 in
def d_closed : Word;

defvar global = "unseen";
deftype Row = list<int>;

// CHECK: def e_values {
def e_values {
  defvar row = [10, 11, 12, 13];
  // CHECK-NEXT: list<int> slice = [13, 12, 10];
  Row slice = row[3...2, 0];
  // CHECK-NEXT: list<int> single = [11, 11];
  Row single = row[1,] # [row[1]];
  // CHECK-NEXT: bits<5> joined = { 1, 0, 0, 1, 1 };
  bits<5> joined = { 0b10, 6{0...2} };
  // CHECK-NEXT: list<bits<2>> converted = [{ 1, 0 }, { 1, 1 }];
  list<bits<2>> converted = [2, -1];
  // After a paste, a global's name is only text.
  // CHECK-NEXT: string pasted = "unseenglobal7";
  string pasted = global # global # 7;
  // CHECK-NEXT: code block = [{x"y}];
  string block = [{x}] # "\"" "y";
  // CHECK-NEXT: dag itself = (e_values:$me ?:$hole, [1]);
  dag itself = (e_values:$me $hole, [1]);
}

// A branch waits for its condition, even when that reads a field.
class Countdown<int from> {
  bit done = !eq(from, 0);
  list<int> steps = !if(done, [], [!div(12, from)] # Countdown<!sub(from, 1)>.steps);
}
// CHECK: def f_recursive {
// CHECK: list<int> steps = [4, 6, 12];
def f_recursive : Countdown<3>;
