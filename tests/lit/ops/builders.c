// RUN: %build-program %S/Inputs/Yard.td %t %s %S/Inputs/yard-hooks.c
// RUN: %t/program 2>&1 | FileCheck %s
#include <stdlib.h>

#include "yard-dialect.h"

#define EXPECT(condition) expect(condition, __LINE__)

static void expect(bool holds, int line)
{
    if (!holds) {
        fprintf(stderr, "line %d does not hold\n", line);
        exit(1);
    }
}

typedef struct {
    OdsBuilder b;
    const OdsType *i32, *f32;
    OdsValue *i, *j, *f, *index;
} Yard;

static void note_effect(void *data, const OdsEffect *effect)
{
    OdsValue **values = data;
    values[effect->kind] = effect->value;
}

static void segments_and_attrs(Yard *y)
{
    YardLoadOp load = yard_load_build(&y->b, y->i, ODS_VALUES(y->f, y->f), NULL, 40);
    EXPECT(ods_verify(load.base));
    EXPECT(yard_load_get_wagon(load) == y->i && !yard_load_get_track(load));
    EXPECT(yard_load_get_num_crates(load) == 2);
    EXPECT(yard_load_get_weight(load) == 40 && yard_load_get_priority(load) == 7);
    EXPECT(!yard_load_get_label_attr(load) && !yard_load_get_fragile(load));

    yard_load_set_track(load, y->index);
    yard_load_set_crates(load, ODS_VALUES(y->f));
    yard_load_set_wagon(load, y->j);
    const OdsAttr *glass = ods_string_attr(y->b.ctx, ods_str("glass"));
    yard_load_set_label(load, glass);
    yard_load_set_fragile(load, true);
    EXPECT(ods_verify(load.base));
    EXPECT(yard_load_get_track(load) == y->index && yard_load_get_crates(load).count == 1);
    EXPECT(yard_load_get_label(load) == glass && yard_load_get_fragile(load));

    OdsValue *affected[ODS_WRITE + 1] = {0};
    EXPECT(ods_op_visit_effects(load.base, (OdsEffectVisitor){note_effect, affected}));
    EXPECT(affected[ODS_READ] == y->j && affected[ODS_WRITE] == y->index && !affected[ODS_FREE]);

    EXPECT(yard_load_cast(load.base).base == load.base);
    EXPECT(!yard_pair_cast(load.base).base && !yard_pair_cast(NULL).base);
}

static void other_groups(Yard *y)
{
    YardPairOp pair = yard_pair_build(&y->b, NULL, ODS_TYPES(y->f32, y->f32),
                                      ODS_VALUES(y->i, y->i), y->f, ODS_VALUES(y->j, y->i));
    EXPECT(ods_verify(pair.base));
    EXPECT(yard_pair_get_hinge(pair) == y->f && yard_pair_get_right(pair).data[0] == y->j);
    EXPECT(!yard_pair_get_first(pair) && yard_pair_get_rest(pair).count == 2);

    const int32_t lengths[] = {2, 0, 1};
    YardSortOp sort = yard_sort_build(&y->b, ODS_VALUES(y->i, y->i, y->j), (OdsInt32s){lengths, 3});
    EXPECT(ods_verify(sort.base));
    EXPECT(!yard_sort_get_trains_part(sort, 1).count);
    EXPECT(yard_sort_get_trains_part(sort, 2).data[0] == y->j);
}

static void inference(Yard *y)
{
    EXPECT(ods_value_type(yard_couple_build(&y->b, y->f, y->f)) == y->f32);
    EXPECT(ods_value_type(yard_couple_build_typed(&y->b, y->i32, y->f, y->f)) == y->i32);
    EXPECT(ods_value_type(yard_sign_build(&y->b, y->f32)) == y->f32);
    EXPECT(ods_type_width(ods_value_type(yard_widen_build(&y->b, y->i, 4))) == 128);

    OdsValue *box = yard_source_build(&y->b, ods_unranked_tensor_type(y->f32));
    YardUnpackOp unpack = yard_unpack_build(&y->b, box);
    EXPECT(ods_types_equal(ods_types_of(ods_op_results(unpack.base)),
                           ODS_TYPES(y->f32, y->f32, ods_index_type(y->b.ctx))));

    // CHECK: error: 'yard.unpack' op has no result type for these inputs
    EXPECT(!yard_unpack_build(&y->b, y->i).base);
    // CHECK: error: nothing would be left
    EXPECT(!yard_widen_build(&y->b, y->i, 0));
    // CHECK: error: 'yard.couple' op cannot be built with NULL for 'back'
    EXPECT(!yard_couple_build(&y->b, y->i, NULL));
}

static void custom_builders(Yard *y)
{
    EXPECT(yard_load_get_weight(yard_load_build_from_wagon_tons(&y->b, y->i, 3)) == 3000);
    YardLoadOp load = yard_load_build_from_wagon(&y->b, y->i);
    EXPECT(ods_verify(load.base) && yard_load_get_weight(load) == 1000);
}

static void regions_and_successors(Yard *y)
{
    OdsBlock *main_line = ods_block_create(y->b.ctx), *siding = ods_block_create(y->b.ctx);
    YardPointsOp points = yard_points_build(&y->b, main_line, ODS_BLOCKS(siding, siding), 3);
    EXPECT(yard_points_get_straight(points) == main_line);
    EXPECT(yard_points_get_sidings(points).count == 2 && yard_points_get_others(points).count == 3);
    yard_points_set_straight(points, siding);
    EXPECT(ods_op_successor(points.base, 0) == siding);
}

static void adaptors(Yard *y)
{
    OdsContext *ctx = y->b.ctx;
    OdsValues operands = ODS_VALUES(y->f, y->i);
    const OdsAttr *attrs =
        ods_attr_from_text(ctx, "{weight = 5 : i32, operandSegmentSizes = array<i32: 1, 0, 1>}");
    YardLoadOpAdaptor load = yard_load_adaptor(ctx, operands, attrs);
    EXPECT(yard_load_adaptor_verify(load, y->b.loc));
    EXPECT(yard_load_adaptor_get_track(load) == y->i && !yard_load_adaptor_get_crates(load).count);
    EXPECT(yard_load_adaptor_get_weight(load) == 5 && yard_load_adaptor_get_priority(load) == 7);

    // CHECK: error: {{.*}}'weight'
    attrs = ods_dictionary_with(ctx, attrs, ods_str("weight"), NULL);
    EXPECT(!yard_load_adaptor_verify(yard_load_adaptor(ctx, operands, attrs), y->b.loc));
}

int main(void)
{
    OdsContext *ctx = ods_context_create();
    ods_context_add_dialect(ctx, &yard_dialect);
    Yard y = {.b = ods_builder(ctx),
              .i32 = ods_integer_type(ctx, 32),
              .f32 = ods_float_type(ctx, ODS_F32)};
    ods_insert_at_end(&y.b, ods_block_create(ctx));
    y.i = yard_source_build(&y.b, y.i32);
    y.j = yard_source_build(&y.b, y.i32);
    y.f = yard_source_build(&y.b, y.f32);
    y.index = yard_source_build(&y.b, ods_index_type(ctx));

    segments_and_attrs(&y);
    other_groups(&y);
    inference(&y);
    custom_builders(&y);
    regions_and_successors(&y);
    adaptors(&y);
    ods_context_destroy(ctx);
    return 0;
}
