#include "passes/vector/unrolling.h"

#include "ods/dialects/ub-dialect.h"

/* Applying rules */

enum { MAX_UNROLLED_ELEMENTS = 1 << 20 };

const char *ods_unrolling_obstacle(const OdsType *type)
{
    if (!ods_is_vector(type))
        return NULL;
    for (int64_t dim = 0; dim + 1 < ods_type_rank(type); dim++)
        if (ods_dim_is_scalable(type, dim))
            return "only the last dimension of a vector may be scalable";
    bool is_large = (uint64_t)ods_type_num_elements(type) > MAX_UNROLLED_ELEMENTS;
    return is_large ? "a vector has more elements than the limit of 2^20" : NULL;
}

static const char *obstacle_in(OdsValues values)
{
    const char *obstacle = NULL;
    for (size_t i = 0; i < values.count && !obstacle; i++)
        obstacle = ods_unrolling_obstacle(ods_value_type(values.data[i]));
    return obstacle;
}

static bool apply_rule(OdsRewriter *rw, OdsOp *root)
{
    const OdsUnrollRule *rule = ods_pattern_data(rw);
    OdsUnrolling u = {.rw = rw, .b = ods_rewriter_builder(rw), .op = root, .root = root};
    OdsVectorMaskOp masking = ods_vector_mask_cast(root);
    if (masking.base) {
        u.op = ods_block_first_op(ods_region_entry(ods_vector_mask_get_mask_region(masking)));
        u.mask = ods_vector_mask_get_mask(masking);
        u.passthru = ods_vector_mask_get_passthru(masking);
    } else if (ods_vector_mask_cast(ods_op_parent(root)).base) {
        return ods_no_match(rw, "it is rewritten together with its mask");
    }
    if (!ods_op_is(u.op, rule->info))
        return false;
    const char *obstacle = obstacle_in(ods_op_operands(u.op));
    obstacle = obstacle ? obstacle : obstacle_in(ods_op_results(u.op));
    if (obstacle)
        return ods_no_match(rw, obstacle);
    bool changed = rule->apply(&u);
    ods_arena_free(&u.arena);
    return changed;
}

static bool can_be_masked(const OdsOpInfo *info)
{
    for (const OdsInterface *each = info->interfaces; each && each->name; each++)
        if (strcmp(each->name, "vector::MaskableOpInterface") == 0)
            return true;
    return info == &ods_vector_yield_info;
}

void ods_add_unrollings(OdsPatternSet *patterns, const OdsUnrollRules *rules)
{
    ODS_EACH(rule, *rules) {
        OdsPattern pattern = {
            .name = rule->info->name, .root = rule->info, .rewrite = apply_rule, .data = rule};
        ods_add_patterns(patterns, &pattern, 1);
        pattern.root = &ods_vector_mask_info;
        if (can_be_masked(rule->info))
            ods_add_patterns(patterns, &pattern, 1);
    }
}

void ods_add_straight_unrollings(OdsPatternSet *patterns)
{
    ods_add_unrollings(patterns, &ods_shape_unrollings);
    ods_add_unrollings(patterns, &ods_arithmetic_unrollings);
    ods_add_unrollings(patterns, &ods_access_unrollings);
}

bool ods_finish_unrolling(OdsUnrolling *u, OdsValue *result)
{
    return ods_replace_op(u->rw, u->root, (OdsValues){&result, ods_op_results(u->root).count != 0});
}

/* Rows and elements */

int64_t ods_num_rows(const OdsType *vector)
{
    return ods_type_num_elements(vector) / ods_last_dim(vector);
}

static size_t num_outer_dims(const OdsType *vector)
{
    return (size_t)ODS_MAX(ods_type_rank(vector) - 1, 0);
}

const OdsType *ods_row_type(const OdsType *vector)
{
    return num_outer_dims(vector) ? ods_without_first_dims(vector, num_outer_dims(vector)) : vector;
}

OdsInts ods_row_position(OdsUnrolling *u, const OdsType *vector, int64_t row)
{
    size_t count = num_outer_dims(vector);
    int64_t *position = ODS_NEW_ARRAY(&u->arena, int64_t, count);
    for (int64_t dim = (int64_t)count - 1; dim >= 0; dim--) {
        position[dim] = row % ods_type_dim(vector, dim);
        row /= ods_type_dim(vector, dim);
    }
    return (OdsInts){position, count};
}

OdsValue *ods_part_at(OdsUnrolling *u, OdsValue *whole, OdsInts position)
{
    return position.count ? ods_vector_extract_build(u->b, whole, (OdsValues){0}, position) : whole;
}

OdsValue *ods_with_part(OdsUnrolling *u, OdsValue *whole, OdsInts position, OdsValue *part)
{
    return position.count ? ods_vector_insert_build(u->b, part, whole, (OdsValues){0}, position)
                          : part;
}

OdsValue *ods_row_at(OdsUnrolling *u, OdsValue *vector, int64_t row)
{
    return ods_part_at(u, vector, ods_row_position(u, ods_value_type(vector), row));
}

OdsValue *ods_with_row(OdsUnrolling *u, OdsValue *vector, int64_t row, OdsValue *value)
{
    return ods_with_part(u, vector, ods_row_position(u, ods_value_type(vector), row), value);
}

OdsValue *ods_element_at(OdsUnrolling *u, OdsValue *row, int64_t index)
{
    OdsInts position = {&index, (size_t)ods_type_rank(ods_value_type(row))};
    return ods_vector_extract_build(u->b, row, (OdsValues){0}, position);
}

OdsValue *ods_with_element(OdsUnrolling *u, OdsValue *row, int64_t index, OdsValue *element)
{
    OdsInts position = {&index, (size_t)ods_type_rank(ods_value_type(row))};
    return ods_vector_insert_build(u->b, element, row, (OdsValues){0}, position);
}

OdsValue *ods_blank_rows(OdsUnrolling *u, const OdsType *vector)
{
    return num_outer_dims(vector) ? ods_ub_poison_build(u->b, vector) : NULL;
}

/* Other values */

OdsValue *ods_unrolling_offset(OdsUnrolling *u, OdsValue *index, int64_t offset)
{
    return offset ? ods_arith_addi_build(u->b, index, ods_index_constant(u->b, offset)) : index;
}

OdsValue *ods_splat(OdsUnrolling *u, const OdsType *type, OdsValue *scalar)
{
    return ods_vector_broadcast_build(u->b, ods_type_with_element(type, ods_value_type(scalar)),
                                      scalar);
}

OdsValue *ods_both(OdsUnrolling *u, OdsValue *a, OdsValue *b)
{
    if (a && b)
        return ods_arith_andi_build(u->b, a, b);
    return a ? a : b;
}

OdsValue *ods_choose(OdsUnrolling *u, OdsValue *condition, OdsValue *on, OdsValue *off)
{
    return condition ? ods_arith_select_build(u->b, condition, on, off) : on;
}

/* Spreading */

OdsSpread ods_spread(OdsUnrolling *u, OdsValue *value, const OdsType *like, const int64_t *dims)
{
    const OdsType *type = ods_value_type(value);
    if (!ods_is_vector(type))
        return (OdsSpread){value, dims};
    int64_t *order = ODS_NEW_ARRAY(&u->arena, int64_t, ods_type_rank(like));
    size_t count = 0;
    bool is_in_order = true;
    for (int64_t dim = 0; dim < ods_type_rank(like); dim++) {
        if (dims[dim] < 0)
            continue;
        is_in_order &= dims[dim] == (int64_t)count;
        order[count++] = dims[dim];
    }
    if (is_in_order)
        return (OdsSpread){count ? value : ods_element_at(u, value, 0), dims};
    OdsDims ordered = {0};
    for (size_t i = 0; i < count; i++)
        ods_dims_add_from(&ordered, type, order[i]);
    type = ods_dims_finish(&ordered, ods_type_element(type));
    return (OdsSpread){ods_vector_transpose_build(u->b, type, value, (OdsInts){order, count}),
                       dims};
}

OdsValue *ods_spread_row(OdsUnrolling *u, OdsSpread spread, const OdsType *like, int64_t row)
{
    if (!spread.value || !spread.dims)
        return ods_row_at(u, spread.value, row);
    OdsInts position = ods_row_position(u, like, row);
    int64_t *kept = ODS_NEW_ARRAY(&u->arena, int64_t, position.count);
    size_t count = 0;
    for (size_t dim = 0; dim < position.count; dim++)
        if (spread.dims[dim] >= 0)
            kept[count++] = position.data[dim];
    OdsValue *part = ods_part_at(u, spread.value, (OdsInts){kept, count});
    return ods_is_vector(ods_value_type(part)) ? part : ods_splat(u, ods_row_type(like), part);
}
