// RUN: rm -rf %t && mkdir %t
// RUN: odsgen -gen-pass-decls -name=Kiln %s -o %t/passes.h
// RUN: %cc %cflags -I%t -shared -fPIC %S/Inputs/kiln.c %libs -o %t/kiln.so
// RUN: echo 'func.func private @pot()' | ods-opt --fire-twice --fire='glaze=false cones=4,6' \
// RUN:   --load-pass-plugin=%t/kiln.so --mlir-pass-statistics 2>&1 | FileCheck %s
// RUN: g++ -Wall -Wextra -Werror %cflags -fsyntax-only -x c++ %t/passes.h
// RUN: odsgen -gen-pass-doc %s | FileCheck %s --check-prefix=DOC
// RUN: not odsgen -check -DBAD %s 2>&1 | FileCheck %s --check-prefix=BAD

// CHECK: remark: @pot: 900 degrees, glazed, in "wood", 0 cones
// CHECK: remark: @pot: 1200 degrees, glazed, in "wood", 0 cones
// CHECK: remark: @pot: 900 degrees, bare, in "wood", 2 cones
// CHECK: 1 fire: pots

// DOC: ### `--fire`
// DOC: Runs on `func.func`.
// DOC: | `degrees` | `900` | How hot \| how long |
// DOC: Runs `fire,fire{degrees=1200}`.

include "mlir/Pass/PassBase.td"

def Kiln_Fire : Pass<"fire", "::mlir::func::FuncOp"> {
  let summary = "Fire each */ \"pot\"";
  let options = [
    Option<"degrees", "degrees", "unsigned", "900u", "How hot | how long">,
    Option<"glaze", "glaze", "bool", "true", "">,
    Option<"default", "fuel", "std::string", [{"wood"}], "">,
    ListOption<"cones", "cones", "int64_t", "">,
  ];
  let statistics = [Statistic<"numPots", "pots", "Pots fired">];
}

def Kiln_FireTwice : Pipeline<"fire-twice", ["fire", "fire{degrees=1200}"]>;

#ifdef BAD
// BAD: :[[@LINE+1]]:{{.*}} error: {{.*}}the pass 'fire'
def Kiln_Again : Pass<"fire">;
// BAD: :[[@LINE+1]]:{{.*}} error: 'two words' cannot be written in a pipeline
def Kiln_Spaced : Pass<"two words">;
// BAD: :[[@LINE+1]]:{{.*}} error: 'PotOp' does not say which dialect's op it is
def Kiln_Vague : Pass<"vague", "PotOp"> {
  // BAD: :[[@LINE+1]]:{{.*}} error: the default 'kHot' must be an integer
  let options = [Option<"heat", "heat", "int", "kHot", "">];
}
#endif
