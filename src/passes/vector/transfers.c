/* Unrolling transfers on memrefs. Bounds become masks, so that a contiguous row needs no branch;
 * any other row is moved an element at a time. */
#include "dialects/memref/layouts.h"
#include "dialects/vector/transfer.h"
#include "ods/dialects/memref-dialect.h"
#include "passes/vector/control.h"

/* A piece is a row, or one element of a memref of vectors. */
typedef struct {
    OdsUnrolling *u;
    OdsTransfer t;
    OdsValue **sizes;   /* of the base, for each dimension of the map that may be out of bounds */
    OdsValue **indices; /* of the current piece */
} Mover;

static OdsValues indices_of(const Mover *m)
{
    return (OdsValues){m->indices, m->t.indices.count};
}

static OdsValue *is_inside(Mover *m, size_t dim)
{
    OdsValue *index = m->indices[ods_transfer_base_dim(m->t.map, dim)];
    return ods_arith_cmpi_build(m->u->b, ODS_ARITH_CMP_I_PREDICATE_SLT, index, m->sizes[dim]);
}

/* Sets the indices. Returns whether the piece exists; NULL if it surely does. */
static OdsValue *go_to(Mover *m, OdsInts position)
{
    OdsValue *exists = NULL;
    for (size_t dim = 0; dim < position.count; dim++) {
        int64_t along = ods_transfer_base_dim(m->t.map, dim);
        if (along >= 0)
            m->indices[along] =
                ods_unrolling_offset(m->u, m->t.indices.data[along], position.data[dim]);
        if (m->sizes[dim])
            exists = ods_both(m->u, exists, is_inside(m, dim));
    }
    return exists;
}

/* Each of these moves something, and gives what was read or NULL. They take what is to be written,
 * or what a read gives where it has nothing. */

static OdsValue *move_element(Mover *m, OdsValue *exists, OdsValue *value)
{
    OdsGuard guard = ods_begin_guard(m->u, exists, m->t.is_write ? NULL : value);
    if (!m->t.is_write)
        return ods_end_guard(m->u, guard, ods_memref_load_build(m->u->b, m->t.base, indices_of(m)));
    ods_memref_store_build(m->u->b, value, m->t.base, indices_of(m));
    return ods_end_guard(m->u, guard, NULL);
}

static OdsValue *move_contiguous(Mover *m, OdsValue *mask, OdsValue *row)
{
    OdsBuilder *b = m->u->b;
    if (!m->t.is_write)
        return mask ? ods_vector_maskedload_build(b, m->t.base, indices_of(m), mask, row)
                    : ods_vector_load_build(b, ods_value_type(row), m->t.base, indices_of(m));
    if (mask)
        ods_vector_maskedstore_build(b, m->t.base, indices_of(m), mask, row);
    else
        ods_vector_store_build(b, row, m->t.base, indices_of(m));
    return NULL;
}

static OdsValue *lane_of(Mover *m, OdsValue *row, OdsValue *lane)
{
    return row ? ods_vector_extract_build(m->u->b, row, ODS_VALUES(lane), ODS_INTS(ODS_DYNAMIC))
               : NULL;
}

static OdsValue *move_lanes(Mover *m, int64_t along, OdsValue *mask, OdsValue *row)
{
    OdsUnrolling *u = m->u;
    OdsLaneLoop loop = ods_begin_lanes(u, ods_value_type(row), 0, m->t.is_write ? NULL : row);
    if (along >= 0)
        m->indices[along] = ods_arith_addi_build(u->b, m->t.indices.data[along], loop.lane);
    OdsValue *is_on = lane_of(m, mask, loop.lane);
    OdsValue *read =
        move_element(m, is_on, m->t.is_write ? lane_of(m, row, loop.lane) : m->t.padding);
    if (read)
        read = ods_vector_insert_build(u->b, read, loop.carried, ODS_VALUES(loop.lane),
                                       ODS_INTS(ODS_DYNAMIC));
    return ods_end_lanes(u, loop, read);
}

static bool is_contiguous(const OdsType *memref, int64_t along)
{
    return along >= 0 && along == ods_type_rank(memref) - 1 && ods_rows_lie_as_vectors(memref);
}

static OdsValue *move_row(Mover *m, OdsValue *exists, OdsValue *mask, OdsValue *row)
{
    OdsUnrolling *u = m->u;
    const OdsType *type = ods_value_type(row);
    size_t last = m->t.in_bounds.count - 1;
    int64_t along = ods_type_rank(type) ? ods_transfer_base_dim(m->t.map, last) : -1;
    if (!ods_type_rank(type) || (along < 0 && !mask)) {
        exists = mask ? ods_element_at(u, mask, 0) : exists;
        OdsValue *read =
            move_element(m, exists, m->t.is_write ? ods_element_at(u, row, 0) : m->t.padding);
        return read ? ods_splat(u, type, read) : NULL;
    }
    if (exists)
        mask = ods_both(u, mask, ods_splat(u, type, exists));
    if (m->sizes[last]) {
        OdsValue *left = ods_arith_subi_build(u->b, m->sizes[last], m->t.indices.data[along]);
        mask = ods_both(
            u, mask, ods_vector_create_mask_build(u->b, ods_mask_type_for(type), ODS_VALUES(left)));
    }
    return is_contiguous(ods_value_type(m->t.base), along) ? move_contiguous(m, mask, row)
                                                           : move_lanes(m, along, mask, row);
}

/* A transfer's mask follows the order of the base; this one follows the vector. */
static OdsSpread align_mask(Mover *m, OdsValue *mask)
{
    size_t rank = m->t.in_bounds.count;
    int64_t *dims = ODS_NEW_ARRAY(&m->u->arena, int64_t, rank);
    for (size_t dim = 0; dim < rank; dim++) {
        int64_t along = ods_transfer_base_dim(m->t.map, dim);
        dims[dim] = -1;
        for (size_t other = 0; other < rank; other++) {
            int64_t other_along = ods_transfer_base_dim(m->t.map, other);
            dims[dim] += other_along >= 0 && other_along <= along;
        }
    }
    return ods_spread(m->u, mask, ods_value_type(m->t.vector), dims);
}

static OdsValue *move_rows(Mover *m)
{
    OdsUnrolling *u = m->u;
    const OdsType *type = ods_value_type(m->t.vector);
    OdsSpread outer = align_mask(m, u->mask), own = align_mask(m, m->t.mask);
    OdsValue *padding = m->t.is_write ? NULL : ods_splat(u, ods_row_type(type), m->t.padding);
    OdsValue *result = m->t.is_write ? NULL : ods_blank_rows(u, type);
    for (int64_t i = 0; i < ods_num_rows(type); i++) {
        OdsValue *exists = go_to(m, ods_row_position(u, type, i));
        OdsValue *on = ods_spread_row(u, outer, type, i);
        OdsValue *mask = ods_both(u, on, ods_spread_row(u, own, type, i));
        OdsValue *row =
            move_row(m, exists, mask, padding ? padding : ods_row_at(u, m->t.vector, i));
        if (u->passthru)
            row = ods_choose(u, on, row, ods_row_at(u, u->passthru, i));
        if (row)
            result = ods_with_row(u, result, i, row);
    }
    return result;
}

static OdsValue *move_vector_elements(Mover *m)
{
    OdsUnrolling *u = m->u;
    const OdsType *type = ods_value_type(m->t.vector);
    size_t rank = m->t.in_bounds.count;
    const OdsType *element = ods_type_element(ods_value_type(m->t.base));
    OdsValue *result = m->t.is_write || !rank ? NULL : ods_blank_rows(u, type);
    for (int64_t row = 0; row < ods_num_rows(type); row += ods_num_rows(element)) {
        OdsInts position = {ods_row_position(u, type, row).data, rank};
        OdsValue *exists = go_to(m, position);
        OdsValue *read = move_element(
            m, exists, m->t.is_write ? ods_part_at(u, m->t.vector, position) : m->t.padding);
        if (read)
            result = ods_with_part(u, result, position, read);
    }
    return result;
}

static bool unroll_transfer(OdsUnrolling *u)
{
    Mover m = {.u = u, .t = ods_transfer_of(u->op)};
    const OdsType *base = ods_value_type(m.t.base), *element = ods_type_element(base);
    size_t rank = m.t.in_bounds.count;
    if (ods_type_is_tensor(base))
        return ods_no_match(u->rw, "its base is a tensor");
    if (ods_without_first_dims(ods_value_type(m.t.vector), rank) != element)
        return ods_no_match(u->rw, "the vector is not made of the memref's elements");
    if (ods_is_vector(element) && u->mask)
        return ods_no_match(u->rw, "it is masked, and the memref's elements are vectors");

    m.indices = ods_arena_copy(&u->arena, m.t.indices.data, m.t.indices.count * sizeof *m.indices);
    m.sizes = ODS_NEW_ARRAY(&u->arena, OdsValue *, rank);
    for (size_t dim = 0; dim < rank; dim++) {
        int64_t along = ods_transfer_base_dim(m.t.map, dim);
        if (along >= 0 && !ods_bool_value(m.t.in_bounds.data[dim]))
            m.sizes[dim] = ods_memref_dim_build(u->b, m.t.base, ods_index_constant(u->b, along));
    }
    return ods_finish_unrolling(u,
                                ods_is_vector(element) ? move_vector_elements(&m) : move_rows(&m));
}

static const OdsUnrollRule rules[] = {
    {&ods_vector_transfer_read_info, unroll_transfer},
    {&ods_vector_transfer_write_info, unroll_transfer},
};
const OdsUnrollRules ods_transfer_unrollings = {rules, ODS_COUNT(rules)};
