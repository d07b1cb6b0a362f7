#include "passes/to_llvm/memref.h"

#include "dialects/common/lists.h"
#include "ods/interfaces.h"

void ods_spread_index_list(OdsIndexList list, OdsIndexEntry *entries)
{
    while (list.numbers.count) {
        OdsIndexEntry index = ods_next_index(&list);
        *entries++ = index.value ? ods_llvm_as_index(index.value) : index;
    }
}

OdsIndexEntry ods_bytes_of_elements(OdsLowering *l, const OdsType *memref,
                                    const OdsIndexEntry *sizes, size_t rank)
{
    OdsIndexEntry count = {1, NULL};
    for (size_t i = 0; i < rank; i++)
        count = ods_llvm_index_product(l->b, count, sizes[i]);
    OdsValue *each = ods_llvm_size_of(l->b, ods_convert_type(l->rw, ods_type_element(memref)));
    return ods_llvm_index_product(l->b, count, ods_llvm_as_index(each));
}

OdsValue *ods_in_address_space(OdsBuilder *b, OdsValue *pointer, const OdsType *type)
{
    return ods_value_type(pointer) == type ? pointer
                                           : ods_llvm_addrspacecast_build(b, type, pointer);
}

OdsValue *ods_load_word(OdsLowering *l, OdsValue *words, OdsValue *index)
{
    return ods_llvm_load_build(l->b, l->i64, ods_llvm_offset(l->b, words, l->i64, index));
}

bool ods_may_branch(OdsLowering *l)
{
    return ods_function_op_is(ods_op_parent(l->op)) ||
           ods_no_match(l->rw, "it becomes a loop, so it must be directly inside a function");
}

static OdsBlock *add_block_after(OdsBuilder *b, OdsBlock *previous)
{
    OdsBlock *block = ods_block_create(b->ctx);
    ods_block_move(block, ods_block_region(previous), ods_block_next(previous));
    return block;
}

/* Moves what comes before op into a new block, which takes over the predecessors of op's. */
static OdsBlock *split_off_head(OdsOp *op)
{
    OdsBlock *tail = ods_op_block(op), *head = ods_block_create(ods_op_context(op));
    ods_block_move(head, ods_block_region(tail), tail);
    for (const OdsUse *edge; (edge = ods_block_first_use(tail));)
        ods_op_set_successor(ods_use_op(edge), ods_use_index(edge), head);
    while (ods_block_first_op(tail) != op)
        ods_op_move(ods_block_first_op(tail), head, NULL);
    return head;
}

/* Ops are converted in order, so to move all that follows each time would be quadratic. That is
 * done only to keep arguments where they are, and so once for a block. */
OdsBlock *ods_split_here(OdsBuilder *b)
{
    OdsBlock *rest = b->block;
    if (!b->before)
        rest = add_block_after(b, b->block);
    else if (ods_block_arguments(b->block).count)
        rest = ods_block_split(b->before);
    else
        b->block = split_off_head(b->before);
    b->before = NULL;
    return rest;
}

OdsBlock *ods_enter_loop(OdsBuilder *b, OdsValues values)
{
    OdsBlock *header = add_block_after(b, b->block);
    ODS_EACH(value, values)
        ods_block_add_argument(header, ods_value_type(*value), b->loc);
    ods_llvm_br_build(b, values, header);
    ods_insert_at_end(b, header);
    return header;
}

OdsCountedLoop ods_begin_counted_loop(OdsLowering *l, OdsValue *count, OdsValues initial)
{
    OdsBuilder *b = l->b;
    OdsBlock *exit = ods_split_here(b);
    OdsBlock *header =
        ods_enter_loop(b, ods_join_values(&l->arena, ODS_VALUES(ods_llvm_index(b, 0)), initial));
    OdsValues arguments = ods_block_arguments(header);
    OdsValue *index = arguments.data[0];
    OdsBlock *body = add_block_after(b, header);
    ods_llvm_cond_br_build(b, ods_llvm_icmp_build(b, ODS_LLVM_INT_PREDICATE_SLT, index, count),
                           (OdsValues){0}, (OdsValues){0}, body, exit);
    ods_insert_at_end(b, body);
    return (OdsCountedLoop){header, exit, index, {arguments.data + 1, initial.count}};
}

void ods_end_counted_loop(OdsLowering *l, OdsCountedLoop loop, OdsValues next)
{
    OdsValue *index = ods_llvm_add_build(l->b, loop.index, ods_llvm_index(l->b, 1));
    ods_llvm_br_build(l->b, ods_join_values(&l->arena, ODS_VALUES(index), next), loop.header);
    ods_insert_at_start(l->b, loop.exit);
}

static bool apply_rule(OdsRewriter *rw, OdsOp *op, const OdsAdaptor *inputs)
{
    OdsTypes results;
    if (!ods_convert_types(rw, ods_types_of(ods_op_results(op)), &results))
        return ods_no_match(rw, "its result type has no counterpart in LLVM");
    const OdsMemrefRule *rule = ods_pattern_data(rw);
    OdsLowering lowering = {.rw = rw,
                            .b = ods_rewriter_builder(rw),
                            .op = op,
                            .inputs = inputs,
                            .result = ods_op_result_type(op, 0),
                            .i64 = ods_llvm_i64(ods_op_context(op))};
    bool changed = rule->lower(&lowering);
    ods_arena_free(&lowering.arena);
    return changed;
}

void ods_add_memref_rules(OdsPatternSet *patterns, OdsMemrefRules rules)
{
    ODS_EACH(rule, rules) {
        OdsPattern pattern = {
            .name = "memref to llvm", .root = rule->root, .convert = apply_rule, .data = rule};
        ods_add_patterns(patterns, &pattern, 1);
    }
}

void ods_add_memref_to_llvm_patterns(OdsPatternSet *patterns)
{
    ods_add_memref_rules(patterns, ods_memref_storage_rules);
    ods_add_memref_rules(patterns, ods_memref_access_rules);
    ods_add_memref_rules(patterns, ods_memref_view_rules);
}
