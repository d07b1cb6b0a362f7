// RUN: rm -rf %t && split-file %s %t && cd %t

// RUN: odsgen -I lib guarded.td | FileCheck %s --check-prefix=PLAIN
// RUN: odsgen -I lib -DLOUD guarded.td | FileCheck %s --check-prefix=LOUD
// PLAIN-NOT: def loud
// PLAIN: def quiet
// LOUD: def loud
// LOUD-NOT: def quiet

// A fault inside a library class leads with the user's line.
// RUN: not odsgen -I lib outer.td 2>&1 | FileCheck %s --check-prefix=CHAIN
// CHAIN:      user.td:3:10: error: assertion failed: a dose must be positive
// CHAIN-NEXT: def _a : Recipe<n>
// CHAIN:      included from outer.td:1
// CHAIN:      mlir/Base.td:4:10: note: found here, in the library
// CHAIN:      mlir/Base.td:7:36: note: in this use of class 'Dose'
// CHAIN:      user.td:5:6: note: in this use of multiclass 'Batch'

// RUN: not odsgen -I lib misspelt.td 2>&1 | FileCheck %s --check-prefix=MISSPELT
// MISSPELT: misspelt.td:1:9: error: cannot find include file 'mlir/Bsae.td'; did you mean 'mlir/Base.td'?
// MISSPELT-NOT: error

// RUN: not odsgen unclosed.td 2>&1 | FileCheck %s --check-prefix=UNCLOSED
// UNCLOSED: unclosed.td:1:1: error: no #endif closes this

// A byte-order mark, CRLF and CR change nothing, even in a code block. UTF-16 is refused.
// RUN: printf 'def a { code c = [{x\ny}]; }\n#ifdef X\n#endif' | odsgen - > clean.txt
// RUN: printf '\357\273\277def a { code c = [{x\r\ny}]; }\r\n#ifdef X\r\n#endif\r\n' | odsgen - | cmp - clean.txt
// RUN: printf '// note\rdef a { code c = [{x\ry}]; }\r#ifdef X\r#endif\r' | odsgen - | cmp - clean.txt
// RUN: printf '\377\376d\0' > wide.td && not odsgen wide.td 2>&1 | FileCheck %s --check-prefix=WIDE
// WIDE: error: 'wide.td' is encoded as UTF-16

//--- lib/mlir/Base.td
#ifndef BASE
#define BASE
class Dose<int n> {
  assert !gt(n, 0), "a dose must be positive";
}
/* comments /* nest */ */
class Recipe<int n> { Dose first = Dose<n>; }
#endif // BASE
//--- guarded.td
include "mlir/Base.td"
include "mlir/Base.td"
#ifdef LOUD
def loud : Recipe<1>;
#else
  #ifdef NEVER
  this is "not read
  #endif
def quiet : Recipe<1>;
#endif
//--- outer.td
include "user.td"
//--- user.td
include "mlir/Base.td"
multiclass Batch<int n> {
     def _a : Recipe<n>;
}
defm b : Batch<0>;
//--- misspelt.td
include "mlir/Bsae.td"
def a : Recipe<1>;
//--- unclosed.td
#ifdef X
def a;
