// Each limit gives one error that names it.
// RUN: rm -rf %t && split-file %s %t && cd %t && %ulimits
// DEFINE: %{refused} = 2>&1 | FileCheck %s --implicit-check-not=error:
// CHECK: error: [[WHAT]] exceeds the limit of {{[0-9]+$}}

// RUN: not odsgen cycle.td %{refused} -DWHAT='the depth of includes'
// RUN: not odsgen recursion.td %{refused} -DWHAT='the depth of class recursion'
// RUN: not odsgen range.td %{refused} -DWHAT='the length of a list'
// RUN: not odsgen foreach.td %{refused} -DWHAT='the length of a list'
// RUN: not odsgen loops.td %{refused} -DWHAT='the number of iterations'
// RUN: not odsgen string.td %{refused} -DWHAT='the length of a string'
// RUN: not odsgen shared.td %{refused} -DWHAT='the size of a value'
// RUN: not odsgen deep.td %{refused} -DWHAT='the nesting of a value'
// RUN: for i in $(seq 1001); do echo "deftype T$i = list<T$((i - 1))>;"; done >> lists.td
// RUN: not odsgen lists.td %{refused} -DWHAT='the nesting of list types'
// RUN: not odsgen bits.td %{refused} -DWHAT='the width of bits'
// RUN: not odsgen regex.td %{refused} -DWHAT='the size of a regular expression'
// RUN: not odsgen memory.td %{refused} -DWHAT='the memory for values and records, in bytes,'
// RUN: not odsgen steps.td %{refused} -DWHAT='the number of evaluation steps'
// RUN: for i in $(seq 20); do printf 'include "%d.td"\n' $((i + 1)){,} > $i.td; done && touch 21.td
// RUN: not odsgen 1.td %{refused} -DWHAT='the number of includes'
// RUN: truncate -s 257M 21.td
// RUN: not odsgen 1.td %{refused} -DWHAT='the number of source bytes' && rm 21.td

// RUN: awk 'BEGIN { printf "defvar x = "; for (i = 0; i < 50000; i++) printf "[" }' > open.td
// RUN: not odsgen open.td %{refused} -DWHAT=nesting
// RUN: awk 'BEGIN { printf "defvar x = 1"; for (i = 0; i < 50000; i++) printf "{0}"; print ";" }' > suffix.td
// RUN: not odsgen suffix.td %{refused} -DWHAT=nesting
// RUN: awk 'BEGIN { printf "defvar x = "; for (i = 0; i < 40; i++) { printf "!foreach(i%%d, [0], ", i; ends = ends ")" } print 0 ends ";" }' > maps.td
// RUN: not odsgen maps.td %{refused} -DWHAT='the nesting of !foreach, !filter and !foldl'
// RUN: awk 'BEGIN { print "class C0;"; for (i = 0; i < 3000; i++) print "class C" i+1 " : C" i ";" }' > line.td
// RUN: not odsgen line.td %{refused} -DWHAT='the number of superclasses'
// RUN: awk 'BEGIN { print "def d {"; for (i = 0; i <= 20000; i++) print "int f" i " = 0;"; for (i = 0; i < 20000; i++) print "let f" i " = f" i+1 ";"; print "}" }' > chain.td
// RUN: not odsgen chain.td %{refused} -DWHAT='the depth of evaluation'

// RUN: seq -f 'def : Absent%g;' 99 | not odsgen 2> errors && grep -c error: errors | grep -x 50
// RUN: grep 'stopping at the limit of 50 errors' errors

// Below the limits, deep recursion works.
// RUN: odsgen sum.td | FileCheck %s --check-prefix=SUM
// SUM: def total {
// SUM-NEXT: int n = 405450;

//--- cycle.td
include "cycle.td"
//--- recursion.td
class Up<int n> { int v = Up<!add(n, 1)>.v; }
def d : Up<0>;
//--- range.td
defvar l = !range(0x7fffffffffffffff);
//--- foreach.td
foreach i = 0...4000000000 in def d # i;
//--- loops.td
foreach i = 0...9999 in foreach j = 0...9999 in {}
//--- string.td
defvar s = !foldl("xx", !range(64), text, i, text # text);
//--- shared.td
def op;
defvar d = !foldl((op), !range(64), tree, i, (op tree, tree));
//--- deep.td
def op;
defvar d = !foldl((op), !range(100000), tree, i, (op tree));
//--- lists.td
deftype T0 = int;
//--- bits.td
def d { bits<4000000000> b; }
//--- regex.td
defvar m = !match("a", "((a{200}){200}){200}");
//--- memory.td
defvar text = !foldl("xx", !range(24), half, i, half # half);
foreach i = 0...99 in def d # i { string s = text # i; }
//--- steps.td
defvar text = !foldl("xx", !range(24), half, i, half # half);
foreach i = 0...9999 in def d # i { int at = !find(text, "y" # i); }
//--- sum.td
class Sum<int n> { int v = !if(n, !add(n, Sum<!sub(n, 1)>.v), 0); }
def total { int n = Sum<900>.v; }
