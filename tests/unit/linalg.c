/* The builders and queries of structured ops. */
#include "harness.h"
#include "ods/dialects.h"
#include "ods/dialects/linalg-dialect.h"

typedef struct {
    OdsOp *module;
    OdsBuilder b;
    OdsValue *wide, *tall, *square, *row;
} Matrices;

static Matrices matrices(void)
{
    ck_assert(ods_add_shipped_dialects(ctx));
    OdsOp *module = parse("%m:4 = \"t.values\"() : () -> "
                          "(tensor<2x?xi8>, tensor<?x2xi8>, tensor<2x2xi32>, tensor<2xi32>)");
    OdsOp *values = ods_block_first_op(ods_region_entry(ods_op_region(module, 0)));
    OdsValue *const *each = ods_op_results(values).data;
    Matrices m = {module, ods_builder(ctx), each[0], each[1], each[2], each[3]};
    ods_insert_after(&m.b, values);
    return m;
}

TEST(a_named_op_is_built_with_its_body_and_describes_its_loops)
{
    Matrices m = matrices();
    OdsOp *op = ods_linalg_matmul_build_from_inputs_outputs(&m.b, ODS_VALUES(m.wide, m.tall),
                                                            ODS_VALUES(m.square))
                    .base;
    ck_assert(ods_verify(m.module));
    ck_assert(ods_value_type(ods_op_result(op, 0)) == ods_value_type(m.square));
    ck_assert(
        ods_op_is_named(ods_block_first_op(ods_linalg_structured_op_get_body(op)), "arith.extsi"));
    ck_assert_uint_eq(ods_linalg_num_inputs(op), 2);
    ck_assert_uint_eq(ods_linalg_num_loops(op), 3);
    ck_assert(!ods_linalg_is_reduction(op, 1) && ods_linalg_is_reduction(op, 2));
    OdsLinalgExtent summed = ods_linalg_loop_extent(op, 2);
    ck_assert(summed.operand == m.wide && summed.dim == 1);
    ck_assert(ods_op_is_speculatable(op) && ods_op_is_effect_free(op));
}

TEST(a_named_op_that_has_no_body_for_its_elements_is_not_built)
{
    Matrices m = matrices();
    ck_assert(
        !ods_linalg_exp_build_from_inputs_outputs(&m.b, ODS_VALUES(m.row), ODS_VALUES(m.row)).base);
    assert_contains(reported(), "not defined on elements of type 'i32'");
    ck_assert(!ods_value_first_use(m.row));
}

TEST(a_body_is_built_between_begin_and_end)
{
    Matrices m = matrices();
    OdsAttrs maps = ODS_ATTRS(ods_identity_map(ctx, 2), ods_minor_identity_map(ctx, 2, 1));
    OdsOp *op = ods_linalg_begin_generic(&m.b, ODS_VALUES(m.square), ODS_VALUES(m.row), maps,
                                         ODS_SLICE_OF(OdsBools, bool, true, false));
    ods_linalg_end(&m.b, op, ODS_VALUES(ods_block_argument(m.b.block, 0)));
    OdsOp *next =
        ods_linalg_transpose_build_from_input_init_dims(&m.b, m.wide, m.tall, ODS_INTS(1, 0)).base;
    ods_linalg_broadcast_build_from_input_init_dims(&m.b, m.row, m.square, ODS_INTS(0));
    ck_assert(ods_verify(m.module));
    ck_assert(ods_op_next(op) == next);
    ck_assert(ods_linalg_is_reduction(op, 0));
}
