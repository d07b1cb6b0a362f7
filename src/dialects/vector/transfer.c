/* The transfers: their rules, effects and syntax. */
#include "dialects/vector/transfer.h"

#include <inttypes.h>

#include "dialects/vector/checks.h"

OdsTransfer ods_transfer_of(OdsOp *op)
{
    OdsVectorTransferReadOp read = ods_vector_transfer_read_cast(op);
    if (read.base)
        return (OdsTransfer){.op = op,
                             .vector = ods_vector_transfer_read_get_vector(read),
                             .base = ods_vector_transfer_read_get_base(read),
                             .indices = ods_vector_transfer_read_get_indices(read),
                             .padding = ods_vector_transfer_read_get_padding(read),
                             .mask = ods_vector_transfer_read_get_mask(read),
                             .map = ods_vector_transfer_read_get_permutation_map(read),
                             .in_bounds =
                                 ods_array_elements(ods_vector_transfer_read_get_in_bounds(read))};
    OdsVectorTransferWriteOp write = ods_vector_transfer_write_cast(op);
    if (!write.base)
        return (OdsTransfer){0};
    return (OdsTransfer){.op = op,
                         .is_write = true,
                         .vector = ods_vector_transfer_write_get_value_to_store(write),
                         .base = ods_vector_transfer_write_get_base(write),
                         .indices = ods_vector_transfer_write_get_indices(write),
                         .mask = ods_vector_transfer_write_get_mask(write),
                         .map = ods_vector_transfer_write_get_permutation_map(write),
                         .in_bounds =
                             ods_array_elements(ods_vector_transfer_write_get_in_bounds(write))};
}

int64_t ods_transfer_base_dim(const OdsAttr *map, size_t dim)
{
    const OdsAffineExpr *result = ods_map_results(map).data[dim];
    return ods_affine_kind(result) == ODS_AFFINE_DIM ? ods_affine_value(result) : -1;
}

static const OdsType *mask_in_base_order(const OdsType *vector, const OdsAttr *map)
{
    OdsDims dims = {0};
    for (int64_t base_dim = 0; base_dim < ods_map_num_dims(map); base_dim++)
        for (size_t dim = 0; dim < ods_map_results(map).count; dim++)
            if (ods_transfer_base_dim(map, dim) == base_dim)
                ods_dims_add_from(&dims, vector, (int64_t)dim);
    if (!dims.sizes.count)
        ods_dims_add(&dims, 1, false);
    return ods_dims_finish(&dims, ods_integer_type(ods_type_context(vector), 1));
}

/* The vector's dimensions that the map speaks of: the others lie inside an element of the base. */
static int64_t transfer_rank(const OdsType *base, const OdsType *vector)
{
    const OdsType *element = ods_type_element(base);
    return ods_type_rank(vector) - (ods_is_vector(element) ? ods_type_rank(element) : 0);
}

static bool is_base(const OdsType *type)
{
    return ods_type_is(type, ODS_TYPE_MEMREF) || ods_type_is(type, ODS_TYPE_RANKED_TENSOR);
}

/* Rules */

static bool check_elements(const OdsTransfer *t)
{
    const OdsType *base = ods_value_type(t->base), *vector = ods_value_type(t->vector);
    const OdsType *element = ods_type_element(base);
    if (!ods_row_bits(element) || ods_row_bits(vector) % ods_row_bits(element))
        return ods_op_error(
            t->op, "needs a row of '%s' to hold a whole number of %" PRIu64 "-bit pieces of '%s'",
            ods_type_text(vector), ods_row_bits(element), ods_type_text(base));
    if (transfer_rank(base, vector) < 0)
        return ods_op_error(t->op, "has '%s', which has fewer dimensions than an element of '%s'",
                            ods_type_text(vector), ods_type_text(base));
    if (t->mask && ods_is_vector(element))
        return ods_op_error(t->op, "cannot have a mask, as the elements of '%s' are vectors",
                            ods_type_text(base));
    if (t->is_write)
        return true;
    if (ods_value_type(t->padding) != element)
        return ods_op_error(t->op, "needs padding of type '%s', but has '%s'",
                            ods_type_text(element), ods_type_text(ods_value_type(t->padding)));
    return ods_is_vector(element) || ods_vector_type((OdsInts){0}, element, (OdsBools){0}) ||
           ods_op_error(t->op, "reads '%s', which a vector cannot hold", ods_type_text(element));
}

static bool gives_different_dims(const OdsAttr *map, bool allow_zeros)
{
    bool *seen = ods_alloc_zeroed(ods_map_num_dims(map), sizeof *seen);
    bool fits = true;
    ODS_EACH(result, ods_map_results(map)) {
        int64_t value = ods_affine_value(*result);
        if (ods_affine_kind(*result) == ODS_AFFINE_DIM && !seen[value])
            seen[value] = true;
        else
            fits &= allow_zeros && ods_affine_kind(*result) == ODS_AFFINE_CONSTANT && value == 0;
    }
    free(seen);
    return fits;
}

static bool check_map(const OdsTransfer *t)
{
    const OdsType *base = ods_value_type(t->base);
    int64_t rank = transfer_rank(base, ods_value_type(t->vector));
    if (ods_map_num_dims(t->map) != ods_type_rank(base) || ods_map_num_symbols(t->map) ||
        (int64_t)ods_map_results(t->map).count != rank)
        return ods_op_error(t->op,
                            "needs a map from %" PRId64 " dimensions and no symbols to %" PRId64
                            " results, but has %s",
                            ods_type_rank(base), rank, ods_attr_text(t->map));
    if (!gives_different_dims(t->map, !t->is_write))
        return ods_op_error(t->op,
                            "needs a map whose results are different dimensions%s, but has %s",
                            t->is_write ? "" : " or 0", ods_attr_text(t->map));
    return (int64_t)t->in_bounds.count == rank ||
           ods_op_error(t->op, "needs %" PRId64 " entries in 'in_bounds', but has %zu", rank,
                        t->in_bounds.count);
}

static bool check_mask(const OdsTransfer *t)
{
    const OdsType *wanted = mask_in_base_order(ods_value_type(t->vector), t->map);
    return ods_value_type(t->mask) == wanted ||
           ods_op_error(t->op, "needs a mask of type '%s', but has '%s'", ods_type_text(wanted),
                        ods_type_text(ods_value_type(t->mask)));
}

bool ods_vector_verify_transfer(OdsOp *op)
{
    OdsTransfer t = ods_transfer_of(op);
    const OdsType *base = ods_value_type(t.base);
    if (ods_op_attr(op, "masked"))
        return ods_op_error(op, "has 'masked', which is now 'in_bounds' with the opposite meaning");
    if (!is_base(base))
        return ods_op_error(op, "needs a ranked memref or tensor, but has '%s'",
                            ods_type_text(base));
    return ods_check_one_per_dim(op, "indices", t.indices.count, base) && check_elements(&t) &&
           check_map(&t) && (!t.mask || check_mask(&t));
}

/* Interfaces */

static bool is_on_tensor(OdsOp *op)
{
    return ods_type_is_tensor(ods_value_type(ods_transfer_of(op).base));
}

static void visit_effect(OdsOp *op, OdsEffectKind kind, OdsEffectVisitor visitor)
{
    if (!is_on_tensor(op))
        visitor.visit(visitor.data, &(OdsEffect){.kind = kind, .value = ods_transfer_of(op).base});
}

static const OdsType *mask_type_of(OdsOp *op)
{
    OdsTransfer t = ods_transfer_of(op);
    return mask_in_base_order(ods_value_type(t.vector), t.map);
}

void ods_vector_transfer_read_visit_effects(OdsVectorTransferReadOp op, OdsEffectVisitor visitor)
{
    visit_effect(op.base, ODS_READ, visitor);
}

void ods_vector_transfer_write_visit_effects(OdsVectorTransferWriteOp op, OdsEffectVisitor visitor)
{
    visit_effect(op.base, ODS_WRITE, visitor);
}

bool ods_vector_transfer_read_impl_is_speculatable(OdsVectorTransferReadOp op)
{
    return is_on_tensor(op.base);
}

bool ods_vector_transfer_write_impl_is_speculatable(OdsVectorTransferWriteOp op)
{
    return is_on_tensor(op.base);
}

const OdsType *ods_vector_transfer_read_impl_get_expected_mask_type(OdsVectorTransferReadOp op)
{
    return mask_type_of(op.base);
}

const OdsType *ods_vector_transfer_write_impl_get_expected_mask_type(OdsVectorTransferWriteOp op)
{
    return mask_type_of(op.base);
}

bool ods_vector_transfer_read_impl_supports_passthru(OdsVectorTransferReadOp op)
{
    (void)op;
    return true;
}

OdsValues ods_vector_transfer_write_impl_get_dps_inits(OdsVectorTransferWriteOp op)
{
    return ods_op_operand_group(op.base, ODS_VECTOR_TRANSFER_WRITE_OPERAND_BASE);
}

/* Syntax */

/* Both ops have these slots, and in both the indices follow the base and the mask comes last. */
enum {
    MAP = ODS_VECTOR_TRANSFER_READ_ATTR_PERMUTATION_MAP,
    IN_BOUNDS = ODS_VECTOR_TRANSFER_READ_ATTR_IN_BOUNDS,
    SEGMENT_SIZES
};

static bool parse_place(OdsParser *p, OdsParsedOp *op, size_t base)
{
    return ods_parse_operand(p, &op->operands[base]) && ods_expect(p, "[") &&
           ods_parse_operands(p, &op->operands[base + 1]) && ods_expect(p, "]") &&
           ods_imply_operand_type(p, op, base + 1, ods_index_type(ods_parser_context(p)));
}

static bool parse_mask_and_attrs(OdsParser *p, OdsParsedOp *op)
{
    return (!ods_accept(p, ",") ||
            ods_parse_operand(p, &op->operands[op->info->num_operands - 1])) &&
           ods_parse_attr_dict(p, op) && ods_expect(p, ":");
}

static bool parse_type_that(OdsParser *p, bool (*fits)(const OdsType *), const char *wanted,
                            OdsTypes *types)
{
    OdsPlace place = ods_parser_place(p);
    return ods_parse_one_type(p, types) &&
           (fits(types->data[0]) || ods_parser_error(p, place, "expected %s, found '%s'", wanted,
                                                     ods_type_text(types->data[0])));
}

static bool parse_base_type(OdsParser *p, OdsTypes *types)
{
    return parse_type_that(p, is_base, "a ranked memref or tensor type", types);
}

static bool parse_vector_type(OdsParser *p, OdsTypes *types)
{
    return parse_type_that(p, ods_is_vector, "a vector type", types);
}

/* Supplies the map, in_bounds and the mask's type. */
static bool imply_the_rest(OdsParser *p, OdsParsedOp *op, const OdsType *base,
                           const OdsType *vector)
{
    OdsContext *ctx = ods_parser_context(p);
    int64_t rank = ODS_MAX(transfer_rank(base, vector), 0);
    if (!op->attrs[MAP] && rank > ods_type_rank(base))
        return ods_error(op->loc, "'%s' has more dimensions than '%s', so give a 'permutation_map'",
                         ods_type_text(vector), ods_type_text(base));
    if (!op->attrs[MAP])
        op->attrs[MAP] = ods_minor_identity_map(ctx, ods_type_rank(base), rank);
    size_t num_results = ods_map_results(op->attrs[MAP]).count;
    if (!op->attrs[IN_BOUNDS]) {
        bool *flags = ods_parser_alloc(p, num_results + 1);
        op->attrs[IN_BOUNDS] = ods_array_attr_of_bools(ctx, (OdsBools){flags, num_results});
    }
    size_t mask = op->info->num_operands - 1;
    if (!op->operands[mask].count)
        return true;
    if ((int64_t)num_results != ods_type_rank(vector))
        return ods_error(op->loc,
                         "a transfer with a mask needs a map with a result for each "
                         "dimension of '%s'",
                         ods_type_text(vector));
    return ods_imply_operand_type(p, op, mask, mask_in_base_order(vector, op->attrs[MAP]));
}

bool ods_vector_transfer_read_parse(OdsParser *p, OdsParsedOp *op)
{
    enum {
        BASE = ODS_VECTOR_TRANSFER_READ_OPERAND_BASE,
        PADDING = ODS_VECTOR_TRANSFER_READ_OPERAND_PADDING
    };
    if (!parse_place(p, op, BASE) || !ods_expect(p, ",") ||
        !ods_parse_operand(p, &op->operands[PADDING]) || !parse_mask_and_attrs(p, op) ||
        !parse_base_type(p, &op->operand_types[BASE]) || !ods_expect(p, ",") ||
        !parse_vector_type(p, &op->result_types[0]))
        return false;
    const OdsType *base = op->operand_types[BASE].data[0];
    return ods_imply_operand_type(p, op, PADDING, ods_type_element(base)) &&
           imply_the_rest(p, op, base, op->result_types[0].data[0]);
}

bool ods_vector_transfer_write_parse(OdsParser *p, OdsParsedOp *op)
{
    enum { VALUE = ODS_VECTOR_TRANSFER_WRITE_OPERAND_VALUE_TO_STORE, BASE };
    if (!ods_parse_operand(p, &op->operands[VALUE]) || !ods_expect(p, ",") ||
        !parse_place(p, op, BASE) || !parse_mask_and_attrs(p, op) ||
        !parse_vector_type(p, &op->operand_types[VALUE]) || !ods_expect(p, ",") ||
        !parse_base_type(p, &op->operand_types[BASE]))
        return false;
    const OdsType *base = op->operand_types[BASE].data[0];
    if (ods_type_is_tensor(base))
        op->result_types[0] = op->operand_types[BASE];
    return imply_the_rest(p, op, base, op->operand_types[VALUE].data[0]);
}

static void print_attrs(OdsPrinter *p, const OdsTransfer *t)
{
    bool any_in_bounds = false;
    ODS_EACH(flag, t->in_bounds)
        any_in_bounds |= ods_bool_value(*flag);
    int64_t hidden[3] = {SEGMENT_SIZES};
    size_t count = 1;
    if (ods_map_is_minor_identity(t->map))
        hidden[count++] = MAP;
    if (!any_in_bounds)
        hidden[count++] = IN_BOUNDS;
    ods_print_attr_dict(p, t->op, 0, (OdsInts){hidden, count});
}

static void print_if_present(OdsPrinter *p, const OdsValue *value)
{
    if (!value)
        return;
    ods_print(p, ", ");
    ods_print_value(p, value);
}

void ods_vector_print_transfer(OdsPrinter *p, OdsOp *op)
{
    OdsTransfer t = ods_transfer_of(op);
    ods_print(p, " ");
    ods_print_values(p, t.is_write ? ODS_VALUES(t.vector, t.base) : ODS_VALUES(t.base));
    ods_print(p, "[");
    ods_print_values(p, t.indices);
    ods_print(p, "]");
    print_if_present(p, t.padding);
    print_if_present(p, t.mask);
    print_attrs(p, &t);
    ods_print(p, " : ");
    ods_print_types_of(p, t.is_write ? ODS_VALUES(t.vector, t.base) : ODS_VALUES(t.base, t.vector));
}
