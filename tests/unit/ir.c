#include "harness.h"

#include <stdlib.h>

static const OdsType *i32(void)
{
    return ods_integer_type(ctx, 32);
}

static OdsOp *make(const char *name, OdsValues operands, OdsTypes results, size_t num_regions)
{
    return ods_op_create(&(OdsOpState){.name = ods_str(name),
                                       .loc = ods_unknown_loc(ctx),
                                       .operands = operands,
                                       .results = results,
                                       .num_regions = num_regions});
}

static OdsValue *make_value(void)
{
    return ods_op_result(make("t.source", (OdsValues){0}, ODS_TYPES(i32()), 0), 0);
}

static size_t count_uses(const OdsValue *value)
{
    size_t count = 0;
    ODS_EACH_USE(use, value) {
        ck_assert_ptr_eq(ods_op_operand(ods_use_op(use), ods_use_index(use)), value);
        count++;
    }
    return count;
}

static OdsBlock *body(const OdsOp *op)
{
    return ods_region_entry(ods_op_region(op, 0));
}

TEST(uses_follow_replacement_and_erasure)
{
    OdsValue *a = make_value(), *b = make_value();
    OdsOp *user = make("t.use", ODS_VALUES(a, b, a), (OdsTypes){0}, 0);
    ck_assert_uint_eq(count_uses(a), 2);
    ods_replace_uses(a, b);
    ck_assert_uint_eq(count_uses(a), 0);
    ck_assert_uint_eq(count_uses(b), 3);
    ods_op_erase(user);
    ck_assert(!ods_op_has_uses(ods_value_defining_op(b)));
}

TEST(an_unregistered_op_is_not_one_of_an_absent_dialect)
{
    OdsOp *op = make("t.op", (OdsValues){0}, (OdsTypes){0}, 0);
    ck_assert(!ods_op_is(op, ods_find_op_info(ctx, ods_str("absent.op"))));
}

TEST(splicing_operands_agrees_with_an_array)
{
    OdsValue *values[] = {make_value(), make_value(), make_value()}, *expected[256];
    size_t size = 0;
    OdsOp *op = make("t.use", (OdsValues){0}, (OdsTypes){0}, 0);
    for (int step = 0; step < 2000; step++) {
        size_t start = random_below(size + 1), removed = random_below((size - start) / 4 + 2);
        removed = start + removed > size ? 0 : removed;
        size_t added = size > 200 ? 0 : random_below(4);
        ods_op_splice_operands(op, start, removed, (OdsValues){values, added});
        memmove(expected + start + added, expected + start + removed,
                (size - start - removed) * sizeof *expected);
        memcpy(expected + start, values, added * sizeof *expected);
        size = size - removed + added;

        ck_assert(ods_op_operands(op).count == size &&
                  memcmp(ods_op_operands(op).data, expected, size * sizeof *expected) == 0);
    }
    ck_assert_uint_eq(count_uses(values[0]) + count_uses(values[1]) + count_uses(values[2]), size);
}

TEST(order_is_right_after_any_moves)
{
    OdsBlock *block = ods_block_create(ctx);
    OdsOp *ops[40];
    for (size_t i = 0; i < ODS_COUNT(ops); i++)
        ods_op_move(ops[i] = ods_value_defining_op(make_value()), block, NULL);
    for (int step = 0; step < 500; step++) {
        /* Few targets, so that the room between two numbers runs out. */
        ods_op_move(ops[random_below(ODS_COUNT(ops))], block, ops[random_below(2)]);
        bool rises = true;
        ODS_EACH_OP(op, block)
            rises &= !ods_op_next(op) || ods_op_is_before(op, ods_op_next(op));
        ck_assert(rises);
    }
    ods_block_erase(block);
}

TEST(attributes_are_set_read_and_removed)
{
    OdsOp *op = make("t.op", (OdsValues){0}, (OdsTypes){0}, 0);
    ods_op_set_attr(op, "depth", ods_i64_attr(ctx, 3));
    ck_assert_int_eq(ods_integer_value(ods_op_attr(op, "depth")), 3);
    ods_op_remove_attr(op, "depth");
    ck_assert_ptr_null(ods_op_attr(op, "depth"));
    ck_assert_ptr_null(ods_op_discardable_attrs(op));
}

TEST(an_inherent_attribute_is_not_discardable)
{
    OdsOp *module = parse("module {}");
    ods_op_set_attr(module, "sym_name", ods_string_attr(ctx, ods_str("m")));
    ck_assert_ptr_null(ods_op_discardable_attrs(module));
    ck_assert_str_eq(ods_attr_text(ods_op_properties(module)), "{sym_name = \"m\"}");
}

static const char loop[] = "\"t.f\"() ({\n"
                           "^entry(%n: i32):\n"
                           "  \"t.br\"()[^later] : () -> ()\n"
                           "^sooner:\n"
                           "  \"t.ret\"(%x, %n) : (i32, i32) -> ()\n"
                           "^later:\n"
                           "  %x = \"t.def\"() {k = 1} : () -> i32\n"
                           "  \"t.br\"()[^sooner] : () -> ()\n"
                           "}) : () -> ()\n";

TEST(a_clone_is_equal_and_shares_nothing)
{
    OdsOp *module = parse(loop), *copy = ods_op_clone(module, NULL);
    char *before = ods_op_text(module, 0);
    ods_op_erase(module);
    ck_assert(ods_verify(copy));
    char *after = ods_op_text(copy, 0);
    ck_assert_str_eq(after, before);
    free(before);
    free(after);
}

TEST(a_clone_takes_operands_from_the_mapping)
{
    OdsValue *a = make_value(), *b = make_value();
    OdsOp *op = make("t.use", ODS_VALUES(a), ODS_TYPES(i32()), 0);
    OdsMapping *mapping = ods_mapping_create();
    ods_mapping_add_value(mapping, a, b);
    OdsOp *copy = ods_op_clone(op, mapping);
    ck_assert_ptr_eq(ods_op_operand(copy, 0), b);
    ck_assert_ptr_eq(ods_mapped_value(mapping, ods_op_result(op, 0)), ods_op_result(copy, 0));
    ods_mapping_destroy(mapping);
}

static OdsWalkStep note_letter(OdsOp *op, void *letters)
{
    char letter = ods_op_name(op).data[2];
    strncat(letters, &letter, 1);
    return letter == 's' ? ODS_WALK_SKIP : letter == 'z' ? ODS_WALK_STOP : ODS_WALK_ON;
}

TEST(walks_keep_their_order_skip_and_stop)
{
    OdsOp *root =
        ods_block_first_op(body(parse("\"t.r\"() ({\n"
                                      "  \"t.s\"() ({ \"t.a\"() : () -> () }) : () -> ()\n"
                                      "  \"t.z\"() : () -> ()\n"
                                      "  \"t.b\"() : () -> ()\n"
                                      "}) : () -> ()")));
    char down[8] = "", up[8] = "";
    ck_assert(!ods_walk(root, ODS_PRE_ORDER, note_letter, down));
    ck_assert(!ods_walk(root, ODS_POST_ORDER, note_letter, up));
    ck_assert_str_eq(down, "rsz");
    ck_assert_str_eq(up, "asz");
}

static void count_op(void *count, OdsOp *op)
{
    *(int *)count += op != NULL;
}

TEST(a_builder_inserts_at_its_point_and_tells_its_listener)
{
    int inserted = 0;
    OdsListener listener = {.op_inserted = count_op, .data = &inserted};
    OdsBuilder b = ods_builder(ctx);
    b.listener = &listener;
    OdsOp *holder = make("t.holder", (OdsValues){0}, (OdsTypes){0}, 1);
    OdsBlock *block = ods_build_block(&b, ods_op_region(holder, 0), ODS_TYPES(i32()));
    OdsOp *last = ods_insert(&b, ods_value_defining_op(make_value()));
    ods_insert_before(&b, last);
    OdsOp *first = ods_insert(&b, ods_value_defining_op(make_value()));
    ck_assert_ptr_eq(ods_block_first_op(block), first);
    ck_assert_int_eq(inserted, 2);

    OdsBlock *rest = ods_block_split(last);
    ck_assert_ptr_eq(ods_block_next(block), rest);
    ck_assert_ptr_eq(ods_block_last_op(block), first);
    ck_assert_ptr_eq(ods_op_block(last), rest);
}

TEST(a_use_of_an_erased_value_is_refused)
{
    OdsOp *module = parse("%v = \"t.def\"() : () -> i32\n\"t.use\"(%v) : (i32) -> ()");
    ods_op_erase(ods_block_first_op(body(module)));
    ck_assert(!ods_verify(module));
    assert_contains(reported(), "'t.use' op operand #0 is null");
}

TEST(a_value_from_a_sibling_region_is_refused)
{
    OdsOp *module = parse("\"t.a\"() ({ %v = \"t.def\"() : () -> i32 }) : () -> ()\n"
                          "\"t.use\"() : () -> ()");
    OdsValue *inner = ods_op_result(ods_block_first_op(body(ods_block_first_op(body(module)))), 0);
    ods_op_splice_operands(ods_block_last_op(body(module)), 0, 0, ODS_VALUES(inner));
    ck_assert(!ods_verify(module));
    assert_contains(reported(), "not dominated");
}

TEST(null_has_no_uses)
{
    ck_assert_ptr_null(ods_value_first_use(NULL));
    ck_assert_ptr_null(ods_block_first_use(NULL));
}

TEST(symbols_are_found_renamed_and_erased)
{
    OdsOp *module = parse("module { module @a { module @b {} } }"),
          *a = ods_block_first_op(body(module));
    OdsSymbols *symbols = ods_symbols_create();
    const OdsAttr *path = ods_attr_from_text(ctx, "@a::@b");
    ck_assert_ptr_eq(ods_lookup_symbol(symbols, module, path), ods_block_first_op(body(a)));

    const OdsAttr *name = ods_insert_symbol(symbols, module, ods_op_clone(a, NULL));
    ck_assert_str_eq(ods_string_value(name).data, "a_0");
    ods_erase_symbol(symbols, a);
    ck_assert_ptr_null(ods_lookup_symbol(symbols, module, path));
    ck_assert_ptr_nonnull(ods_lookup_symbol(symbols, module, name));
    ods_symbols_destroy(symbols);
}

TEST(the_verifier_refuses_a_nest_that_is_too_deep)
{
    OdsOp *nest = make("t.leaf", (OdsValues){0}, (OdsTypes){0}, 0);
    for (int depth = 0; depth < 1001; depth++) {
        OdsOp *outer = make("t.nest", (OdsValues){0}, (OdsTypes){0}, 1);
        OdsBlock *block = ods_block_create(ctx);
        ods_block_move(block, ods_op_region(outer, 0), NULL);
        ods_op_move(nest, block, NULL);
        nest = outer;
    }
    ck_assert(!ods_verify(nest));
    assert_contains(reported(), "deeper than the limit of 1000");
}

TEST(a_dialect_of_another_abi_is_refused)
{
    static const OdsDialectInfo stale = {.abi_version = ODS_ABI_VERSION + 1, .name = "stale"};
    ck_assert(!ods_context_add_dialect(ctx, &stale));
    assert_contains(reported(), "generate and compile it again");
    ck_assert_ptr_null(ods_find_dialect(ctx, ods_str("stale")));
}
