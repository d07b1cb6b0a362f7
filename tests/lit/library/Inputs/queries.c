/* Asks the default methods of the runtime's interfaces about the ops of interfaces.td. */
#include <ods/dialects.h>

#include "flow-dialect.h"

static const char program[] =
    "func.func @f(%c: i1, %n: index) {\n"
    "  %r = \"flow.loop\"(%c) ({\n"
    "  ^body(%i: index, %carried: i1):\n"
    "    \"flow.either\"() ({ \"flow.yield\"() : () -> () }, {}) : () -> ()\n"
    "    \"flow.either\"() ({ func.call @f(%c, %i) : (i1, index) -> ()\n"
    "                         \"flow.yield\"() : () -> () }, {}) : () -> ()\n"
    "    \"flow.yield\"(%c) : (i1) -> ()\n"
    "  }) : (i1) -> i1\n"
    "  \"flow.pick\"(%c, %c, %n)[^a, ^b, ^c] <{operandSegmentSizes = array<i32: 1, 0, 2>,\n"
    "      sizes = array<i32: 1, 1>}> : (i1, i1, index) -> ()\n"
    "^a: return\n"
    "^b(%x: i1): return\n"
    "^c(%y: index): return\n"
    "}\n";

static const char *text_of(OdsValues values)
{
    return ods_types_text(ods_types_of(values));
}

static bool show_edge(const OdsRegionEdge *edge, void *data)
{
    (void)data;
    printf("%s to %s: %s\n", edge->from ? "body" : "outside", edge->to ? "body" : "outside",
           text_of(edge->inputs));
    return true;
}

static OdsOp *first_inside(OdsOp *op)
{
    return ods_block_first_op(ods_region_entry(ods_op_region(op, 0)));
}

int main(void)
{
    OdsContext *ctx = ods_context_create();
    ods_add_shipped_dialects(ctx);
    ods_context_add_dialect(ctx, &flow_dialect);
    OdsOp *module = ods_parse_module(ctx, "program", program, sizeof program - 1);
    if (!module)
        return 1;
    OdsOp *function = first_inside(module), *loop = first_inside(function);

    // CHECK: counts with (index), carries (i1), yields (i1)
    printf("counts with %s, carries %s, yields %s\n",
           text_of(ods_loop_like_op_get_loop_induction_vars(loop)),
           text_of(ods_loop_like_op_get_region_iter_args(loop)),
           text_of(ods_loop_like_op_get_yielded_values(loop)));

    // CHECK-NEXT: outside to body: (i1)
    // CHECK-NEXT: outside to outside: (i1)
    // CHECK-NEXT: body to body: (i1)
    // CHECK-NEXT: body to outside: (i1)
    ods_visit_region_edges(loop, show_edge, NULL);

    // CHECK-NEXT: speculatable: 1 0 0
    OdsOp *harmless = first_inside(loop), *calling = ods_op_next(harmless);
    printf("speculatable: %d %d %d\n", ods_op_is_speculatable(harmless),
           ods_op_is_speculatable(calling), ods_op_is_speculatable(loop));

    // CHECK-NEXT: calls its own function: 1, with (i1, index)
    OdsSymbols *symbols = ods_symbols_create();
    OdsOp *call = first_inside(calling);
    printf("calls its own function: %d, with %s\n", ods_resolve_callee(symbols, call) == function,
           text_of(ods_call_op_get_arg_operands(call)));
    ods_symbols_destroy(symbols);

    // CHECK-NEXT: passes () (i1, index) (index)
    OdsOp *pick = ods_op_next(loop);
    ods_branch_op_set_successor_operands(
        pick, 1, ods_block_arguments(ods_region_entry(ods_op_region(function, 0))));
    printf("passes %s %s %s\n", text_of(ods_branch_op_get_successor_operands(pick, 0)),
           text_of(ods_branch_op_get_successor_operands(pick, 1)),
           text_of(ods_branch_op_get_successor_operands(pick, 2)));

    // CHECK-NEXT: signature: () -> ()
    ods_set_signature(function, (OdsTypes){0}, (OdsTypes){0});
    printf("signature: %s\n", ods_type_text(ods_signature_of(function)));

    ods_context_destroy(ctx);
    return 0;
}
