/* Functions: their heads, their blocks with phis for the arguments, and their terminators. */
#include <stdlib.h>

#include "interchange/llvm_ir/writer.h"

/* A phi tells edges apart only by the blocks that they leave. So where two edges of one terminator
 * may pass values to one block, each goes by way of a block of its own, bFROM.INDEX. */
typedef struct {
    int64_t from, index;
    bool has_own_block;
    OdsValue *const *passed;
} Edge;

/* Only the blocks that can be reached have one, and only they are written. */
typedef struct {
    int64_t number;
    ODS_VEC(Edge) incoming;
} Block;

static Block *known(const OdsLlvmWriter *w, const OdsBlock *block)
{
    return ods_map_get(&w->blocks, block);
}

static bool is_branch(const OdsOp *op)
{
    return ods_op_is(op, &ods_llvm_br_info) || ods_op_is(op, &ods_llvm_cond_br_info) ||
           ods_op_is(op, &ods_llvm_switch_info);
}

static bool has_own_block(const OdsOp *branch, size_t index)
{
    OdsBlocks targets = ods_op_successors(branch);
    return ods_block_arguments(targets.data[index]).count &&
           (targets.count > 2 || (index == 1 && targets.data[0] == targets.data[1]));
}

static void find_reachable(OdsLlvmWriter *w, OdsBlock *entry)
{
    ODS_VEC(OdsBlock *) waiting = {0};
    ODS_PUSH(&waiting, entry);
    while (waiting.count) {
        OdsBlock *block = ODS_POP(&waiting);
        if (known(w, block))
            continue;
        ods_map_put(&w->blocks, block, ODS_NEW(&w->arena, Block));
        ODS_EACH(target, ods_op_successors(ods_block_last_op(block)))
            ODS_PUSH(&waiting, *target);
    }
    free(waiting.data);
}

/* A branch's operands are its condition, if it has one, and then what it passes, in order. */
static void note_edges(OdsLlvmWriter *w, const OdsOp *branch, int64_t from)
{
    OdsBlocks targets = ods_op_successors(branch);
    size_t next = !ods_op_is(branch, &ods_llvm_br_info);
    for (size_t i = 0; i < targets.count; i++) {
        size_t count = ods_block_arguments(targets.data[i]).count;
        if (count)
            ODS_ARENA_PUSH(&w->arena, &known(w, targets.data[i])->incoming,
                           (Edge){from, (int64_t)i, has_own_block(branch, i),
                                  ods_op_operands(branch).data + next});
        next += count;
    }
}

static void number_values(OdsLlvmWriter *w, OdsValues values)
{
    ODS_EACH(value, values) /* NOLINTNEXTLINE(performance-no-int-to-ptr): the map holds a number */
        ods_map_put(&w->numbers, *value, (void *)(w->numbers.count + 1));
}

static void survey(OdsLlvmWriter *w, const OdsRegion *body)
{
    int64_t count = 0;
    find_reachable(w, ods_region_entry(body));
    ODS_EACH_BLOCK(block, body) {
        if (!known(w, block))
            continue;
        known(w, block)->number = count;
        number_values(w, ods_block_arguments(block));
        ODS_EACH_OP(op, block)
            if (!ods_ll_is_constant(op))
                number_values(w, ods_op_results(op));
        if (is_branch(ods_block_last_op(block)))
            note_edges(w, ods_block_last_op(block), count);
        count++;
    }
}

static void put_phis(OdsLlvmWriter *w, const OdsBlock *block)
{
    OdsValues arguments = ods_block_arguments(block);
    for (size_t i = 0; i < arguments.count; i++) {
        ods_ll_put(w, "  $v = phi $t", arguments.data[i], ods_value_type(arguments.data[i]));
        const char *separator = " ";
        ODS_EACH(edge, known(w, block)->incoming) {
            ods_ll_put(w, "$s[ $v, %b$i", separator, edge->passed[i], edge->from);
            ods_ll_put(w, edge->has_own_block ? ".$i ]" : " ]", edge->index);
            separator = ", ";
        }
        ods_ll_put(w, "\n");
    }
}

static void put_target(OdsLlvmWriter *w, const char *before, size_t index)
{
    if (has_own_block(w->op, index))
        ods_ll_put(w, "$slabel %b$i.$i", before, known(w, ods_op_block(w->op))->number,
                   (int64_t)index);
    else
        ods_ll_put(w, "$slabel %b$i", before, known(w, ods_op_successor(w->op, index))->number);
}

/* Of two cases with one value the first counts, and LLVM wants no second. Its block stays a
 * predecessor by way of the edge's own, which nothing reaches. */
static void put_switch(OdsLlvmWriter *w)
{
    OdsLlvmSwitchOp op = {w->op};
    const OdsValue *flag = ods_llvm_switch_get_value(op);
    OdsMap seen = {0};
    ods_ll_put(w, "  switch $a", flag);
    put_target(w, ", ", 0);
    ods_ll_put(w, " [");
    for (size_t i = 0; i < ods_llvm_switch_get_case_destinations(op).count; i++) {
        const OdsAttr *value = ods_dense_element(ods_llvm_switch_get_case_values(op), i);
        if (ods_map_get(&seen, value))
            continue;
        ods_map_put(&seen, value, value);
        ods_ll_put(w, "\n    $t ", ods_value_type(flag));
        ods_ll_attribute(w, value, ods_value_type(flag));
        put_target(w, ", ", i + 1);
    }
    ods_ll_put(w, "\n  ]");
    ods_map_free(&seen);
}

static void put_terminator(OdsLlvmWriter *w)
{
    const OdsOp *op = w->op;
    const OdsValue *first = ods_op_operand(op, 0);
    if (ods_op_is(op, &ods_llvm_return_info)) {
        ods_ll_put(w, first ? "  ret $a" : "  ret void", first);
    } else if (ods_op_is(op, &ods_llvm_unreachable_info)) {
        ods_ll_put(w, "  unreachable");
    } else if (ods_op_is(op, &ods_llvm_br_info)) {
        put_target(w, "  br ", 0);
    } else if (ods_op_is(op, &ods_llvm_cond_br_info)) {
        ods_ll_put(w, "  br $a", first);
        put_target(w, ", ", 0);
        put_target(w, ", ", 1);
    } else if (ods_op_is(op, &ods_llvm_switch_info)) {
        put_switch(w);
    } else {
        ods_ll_refuse_op(w);
    }
    ods_ll_put(w, "\n");
    for (size_t i = 0; i < ods_op_successors(op).count; i++)
        if (has_own_block(op, i))
            ods_ll_put(w, "b$i.$i:\n  br label %b$i\n", known(w, ods_op_block(op))->number,
                       (int64_t)i, known(w, ods_op_successor(op, i))->number);
}

static void put_block(OdsLlvmWriter *w, const OdsBlock *block)
{
    ods_ll_put(w, "b$i:\n", known(w, block)->number);
    if (ods_block_previous(block))
        put_phis(w, block);
    ODS_EACH_OP(op, block) {
        w->op = op;
        if (!ods_op_next(op))
            put_terminator(w);
        else if (!ods_ll_is_constant(op))
            ods_ll_instruction(w);
    }
}

/* Heads */

/* An attribute that LLVM knows is a keyword, and any other a string. */
static bool is_keyword(OdsStr name)
{
    static const char *const keywords[] = {
        "alwaysinline", "cold",     "convergent",    "hot",      "inlinehint",   "minsize",
        "mustprogress", "naked",    "nobuiltin",     "nofree",   "noinline",     "norecurse",
        "noredzone",    "noreturn", "nosync",        "nounwind", "optnone",      "optsize",
        "readnone",     "readonly", "returns_twice", "strictfp", "speculatable", "willreturn",
    };
    for (size_t i = 0; i < ODS_COUNT(keywords); i++)
        if (ods_str_is(name, keywords[i]))
            return true;
    return false;
}

static void put_passed_through(OdsLlvmWriter *w, const OdsAttr *entry)
{
    OdsAttrs pair = ods_array_elements(entry);
    OdsStr name = ods_string_value(entry);
    if (pair.count == 2 && ods_string_value(pair.data[0]).size)
        ods_ll_put(w, " $q=$q", ods_string_value(pair.data[0]), ods_string_value(pair.data[1]));
    else if (is_keyword(name))
        ods_ll_put(w, " $s", name.data);
    else if (name.size)
        ods_ll_put(w, " $q", name);
    else
        ods_ll_refuse(w, "'passthrough' holds %s, which is neither a name nor a pair of strings",
                      ods_attr_text(entry));
}

static void put_function_attrs(OdsLlvmWriter *w, OdsLlvmFuncOp op)
{
    ods_ll_callee_attrs(w);
    ods_ll_flag(w, "optimize_none", "optnone");
    ODS_EACH(entry, ods_array_elements(ods_llvm_func_get_passthrough_attr(op)))
        put_passed_through(w, *entry);
    const OdsAttr *cpu = ods_llvm_func_get_target_cpu_attr(op);
    if (cpu)
        ods_ll_put(w, " \"target-cpu\"=$q", ods_string_value(cpu));
    ods_ll_placement(w, "");
    const OdsAttr *collector = ods_llvm_func_get_garbage_collector_attr(op);
    if (collector)
        ods_ll_put(w, " gc $q", ods_string_value(collector));
}

static void put_head(OdsLlvmWriter *w, OdsLlvmFuncOp op, const OdsBlock *entry)
{
    const OdsLlvmFunctionTypeParams *type =
        ods_llvm_function_type_params(ods_llvm_func_get_function_type(op));
    ods_ll_put(w, entry ? "define" : "declare");
    ods_ll_linkage(w);
    ods_ll_convention(w);
    ods_ll_parameter_attrs(w, ods_result_attrs(op.base, 0));
    ods_ll_put(w, " $t $g(", type->return_type, ods_llvm_func_get_sym_name(op));
    for (size_t i = 0; i < type->inputs.count; i++) {
        ods_ll_put(w, i ? ", $t" : "$t", type->inputs.data[i]);
        ods_ll_parameter_attrs(w, ods_argument_attrs(op.base, i));
        if (entry)
            ods_ll_put(w, " $v", ods_block_argument(entry, i));
    }
    ods_ll_put(w, !type->var_arg ? ")" : type->inputs.count ? ", ...)" : "...)");
    ods_ll_qualifier(w, ods_llvm_unnamed_addr_enum(), "unnamed_addr");
    put_function_attrs(w, op);
    ods_ll_put(w, entry ? " {\n" : "\n");
}

void ods_ll_function(OdsLlvmWriter *w)
{
    OdsLlvmFuncOp op = {w->op};
    const OdsRegion *body = ods_llvm_func_get_body(op);
    if (!ods_region_entry(body)) {
        put_head(w, op, NULL);
        return;
    }
    survey(w, body);
    put_head(w, op, ods_region_entry(body));
    ODS_EACH_BLOCK(block, body)
        if (known(w, block))
            put_block(w, block);
    ods_ll_put(w, "}\n");
    ods_map_free(&w->numbers);
    ods_map_free(&w->blocks);
}
