/* The begin and end builders of scf and affine. */
#include "ods/loops.h"

#include <stdlib.h>

#include "harness.h"
#include "ods/dialects.h"
#include "ods/dialects/arith-dialect.h"

typedef struct {
    OdsOp *module;
    OdsBuilder b;
    OdsValue *n, *flag;
} Site;

static Site site(void)
{
    ck_assert(ods_add_shipped_dialects(ctx));
    OdsOp *module = parse("%v:2 = \"t.values\"() : () -> (index, i1)");
    OdsOp *values = ods_block_first_op(ods_region_entry(ods_op_region(module, 0)));
    Site s = {module, ods_builder(ctx), ods_op_result(values, 0), ods_op_result(values, 1)};
    ods_insert_after(&s.b, values);
    return s;
}

static void assert_built(const Site *s, const char *part)
{
    ck_assert_msg(ods_verify(s->module), "%s", reported());
    ck_assert(ods_block_parent(s->b.block) == s->module);
    char *text = ods_op_text(s->module, 0);
    assert_contains(text, part);
    free(text);
}

static OdsValue *add(OdsBuilder *b, size_t index, OdsValue *left, OdsValue *right, void *calls)
{
    *(size_t *)calls += index + 1;
    return ods_arith_addi_build(b, left, right);
}

TEST(scf_ops_nest_between_begin_and_end)
{
    Site s = site();
    OdsTypes index = ODS_TYPES(ods_index_type(ctx));
    OdsScfForOp loop = ods_scf_for_begin(&s.b, s.n, s.n, s.n, ODS_VALUES(s.n));
    OdsScfIfOp choice = ods_scf_if_begin(&s.b, index, s.flag);
    ods_scf_if_else(&s.b, choice, ODS_VALUES(ods_scf_for_index(loop)));
    ods_scf_if_end(&s.b, choice, ODS_VALUES(ods_scf_for_iter_arg(loop, 0)));
    ods_scf_for_end(&s.b, loop, ods_op_results(choice.base));
    assert_built(&s, "scf.yield %arg0 : index\n    } else {\n      scf.yield %arg1 : index");

    OdsScfWhileOp again = ods_scf_while_begin(&s.b, index, ODS_VALUES(s.flag));
    ods_scf_while_do(&s.b, again, ods_block_argument(s.b.block, 0), ODS_VALUES(s.n));
    ods_scf_while_end(&s.b, again, ODS_VALUES(s.flag));
    assert_built(&s, "scf.while (%arg0 = %0#1) : (i1) -> index");

    size_t calls = 0;
    OdsValues pair = ODS_VALUES(s.n, s.n);
    OdsScfParallelOp grid = ods_scf_parallel_begin(&s.b, pair, pair, pair, pair);
    ods_scf_parallel_end(&s.b, grid, ods_scf_parallel_indices(grid), add, &calls);
    assert_built(&s, "scf.reduce(%arg0, %arg1 : index, index)");
    ck_assert_uint_eq(calls, 1 + 2);
}

TEST(an_affine_index_is_a_dimension_and_a_carried_value_is_not)
{
    Site s = site();
    OdsAffineForOp loop = ods_affine_for_begin_range(&s.b, 2, 9, 3, ODS_VALUES(s.n));
    OdsValue *index = ods_affine_for_index(loop);
    OdsAppliedMap set = {ods_attr_from_text(ctx, "affine_set<(i) : (i >= 0)>"), ODS_VALUES(index)};
    OdsAffineIfOp choice = ods_affine_if_begin(&s.b, (OdsTypes){0}, set);
    ods_affine_if_else(&s.b, choice, (OdsValues){0});
    ods_affine_if_end(&s.b, choice, (OdsValues){0});
    ods_affine_for_end(&s.b, loop, ODS_VALUES(index));
    assert_built(&s, "affine.for %arg0 = 2 to 9 step 3 iter_args(%arg1 = %0#0)");

    ck_assert(ods_affine_is_valid_dim(index, choice.base));
    ck_assert(!ods_affine_is_valid_symbol(index, choice.base));
    ck_assert(ods_affine_is_valid_symbol(s.n, choice.base));
    ck_assert(!ods_affine_is_valid_dim(ods_affine_for_iter_arg(loop, 0), choice.base));
}

TEST(a_loop_that_cannot_be_begun_leaves_the_builder_alone)
{
    Site s = site();
    OdsScfForOp loop = ods_scf_for_begin(&s.b, s.n, NULL, s.n, (OdsValues){0});
    ck_assert(!loop.base && !ods_scf_for_index(loop));
    ods_scf_for_end(&s.b, loop, (OdsValues){0});
    assert_contains(reported(), "scf.for");
    assert_built(&s, "(index, i1)\n}");
}
