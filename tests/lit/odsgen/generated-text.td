// RUN: odsgen -I %S/Inputs %s -gen-op-decls | FileCheck %s --check-prefix=DECLS
// RUN: odsgen -I %S/Inputs %s -gen-op-defs | FileCheck %s --check-prefix=DEFS
// RUN: odsgen -I %S/Inputs %s -gen-hooks | FileCheck %s --check-prefix=HOOKS

// The pieces compile together, whatever the order of the definitions.
// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: for x in dialect enum op-interface typedef attrdef op; do \
// RUN:   odsgen -I %S/Inputs %s -gen-$x-decls >> dock-dialect.h || exit 1; done
// RUN: odsgen -I %S/Inputs %s -gen-hooks -o dock.c
// RUN: for x in op attrdef dialect typedef enum op-interface; do \
// RUN:   odsgen -I %S/Inputs %s -gen-$x-defs >> dock.c || exit 1; done
// RUN: %cc %cflags -shared -fPIC -DODS_PLUGIN dock.c -o dock.so %libs

// After the user's code, the compiler is told the true line again.
// RUN: odsgen -I %S/Inputs %s -gen-dialect
// RUN: awk '/^#line .*dock-dialect.c/ { seen = 1; wrong += $2 != NR + 1 } END { exit wrong || !seen }' dock-dialect.c
include "Dock.td"

// DECLS: #if ODS_ABI_VERSION !=

// DECLS-LABEL: /* dock.weigh: weighs a crate */
// DECLS: typedef struct { OdsOp *base; } DockWeighOp;
// DECLS: DOCK_WEIGH_OPERAND_CRATE,
// DECLS: DOCK_WEIGH_ATTR_TARE_WEIGHT,
// DECLS: OdsValue *dock_weigh_build(OdsBuilder *b, OdsValue *crate, uint32_t tare_weight);
// DECLS: OdsValue *dock_weigh_build_attrs(OdsBuilder *b, OdsValue *crate, const OdsAttr *tare_weight,
// DECLS: OdsValue *dock_weigh_build_typed(OdsBuilder *b, const OdsType *result_type,
// DECLS: uint32_t dock_weigh_get_tare_weight(DockWeighOp op)
// DECLS: const OdsAttr *dock_weigh_get_tare_weight_attr(DockWeighOp op)
def Dock_WeighOp : Dock_Op<"weigh"> {
  let summary = "weighs a crate";
  let arguments = (ins I32:$crate, I32Attr:$tareWeight, UnitAttr:$wet);
  let results = (outs F32);
  let hasCustomAssemblyFormat = true;
  let hasVerifier = true;
}

// Equal constraints and tables are written once.
// DEFS: static bool is_i32(const OdsType *type)
// DEFS: return [[TEST:.*]];
// DEFS-NOT: return [[TEST]];
// DEFS: dock_weigh_info = {
// DEFS: .operands = [[CRATE:.*]],
// DEFS: dock_open_info = {
// DEFS: .operands = [[CRATE]],
// DEFS: .verify = dock_verify_lid,
class Dock_LidOp<string mnemonic> : Dock_Op<mnemonic> {
  let arguments = (ins I32:$crate);
  let verifier = "dock_verify_lid";
}
def Dock_OpenOp : Dock_LidOp<"open">;
def Dock_ShutOp : Dock_LidOp<"shut">;

// A format takes the place of custom syntax.
def Dock_WaitOp : Dock_Op<"wait", [NativeOpTrait<"Tidal">]> {
  let hasCustomAssemblyFormat = true;
  let assemblyFormat = "attr-dict";
  // DEFS: #line [[@LINE+1]] "{{.*}}generated-text.td"
  let builders = [OpBuilder<(ins "unsigned":$hours), [{
    return dock_wait_build($_builder);
  }]>];
}

// HOOKS: #include "dock-dialect.h"
// HOOKS: bool dock_weigh_verify(DockWeighOp op)
// HOOKS: TODO
// HOOKS: bool dock_weigh_parse(OdsParser *p, OdsParsedOp *op)
// HOOKS: ods_unwritten_hook
// HOOKS: void dock_weigh_print(OdsPrinter *p, DockWeighOp op)
// HOOKS: bool dock_verify_lid(OdsOp *op)
// HOOKS-NOT: dock_verify_lid
// HOOKS-NOT: dock_wait_parse
// HOOKS: bool dock_verify_tidal(OdsOp *op)
