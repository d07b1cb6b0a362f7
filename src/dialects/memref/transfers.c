/* memref.dma_start and memref.dma_wait. The first has one list of operands, which the ranks of its
 * memrefs divide up:
 *
 *     %source[indices], %destination[indices], %count, %tag[indices] (, %stride, %per_stride)? */
#include "dialects/common/index_lists.h"
#include "ods/dialects/memref-dialect.h"

enum { SOURCE, DESTINATION, TAG, NUM_MEMREFS };
static const char *const roles[NUM_MEMREFS] = {"source", "destination", "tag"};

static size_t rank_of(const OdsValue *memref)
{
    return ods_type_shape(ods_value_type(memref)).count;
}

/* Records where each memref is among the operands, and how many indices follow it. */
static bool parse_operands(OdsParser *p, OdsValueNames *operands, size_t *starts, size_t *ranks)
{
    for (size_t i = 0; i < NUM_MEMREFS; i++) {
        if (i != SOURCE && !ods_expect(p, ","))
            return false;
        if (i == TAG && !(ods_parse_operand(p, operands) && ods_expect(p, ",")))
            return false;
        starts[i] = operands->count;
        if (!ods_parse_operand(p, operands) || !ods_expect(p, "[") ||
            !ods_parse_operands(p, operands) || !ods_expect(p, "]"))
            return false;
        ranks[i] = operands->count - starts[i] - 1;
    }
    return !ods_accept(p, ",") ||
           (ods_parse_operand(p, operands) && ods_expect(p, ",") && ods_parse_operand(p, operands));
}

bool ods_memref_dma_start_parse(OdsParser *p, OdsParsedOp *op)
{
    size_t starts[NUM_MEMREFS], ranks[NUM_MEMREFS];
    if (!parse_operands(p, op->operands, starts, ranks) || !ods_parse_attr_dict(p, op) ||
        !ods_expect(p, ":"))
        return false;

    const OdsType **types = ods_parser_alloc(p, op->operands->count * sizeof *types);
    for (size_t i = 0; i < op->operands->count; i++)
        types[i] = ods_index_type(ods_parser_context(p));
    for (size_t i = 0; i < NUM_MEMREFS; i++) {
        if (i != SOURCE && !ods_expect(p, ","))
            return false;
        OdsPlace place = ods_parser_place(p);
        const OdsType **type = &types[starts[i]];
        if (!ods_parse_type(p, type))
            return false;
        if (ods_type_shape(*type).count != ranks[i])
            return ods_parser_error(p, place,
                                    "expected a memref of rank %zu for the %s, found '%s'",
                                    ranks[i], roles[i], ods_type_text(*type));
    }
    *op->operand_types = (OdsTypes){types, op->operands->count};
    return true;
}

void ods_memref_dma_start_print(OdsPrinter *p, OdsMemrefDmaStartOp op)
{
    OdsValues operands = ods_op_operands(op.base);
    OdsValue *memrefs[NUM_MEMREFS];
    for (size_t i = 0, found = 0; i < operands.count; i++) {
        OdsValue *operand = operands.data[i];
        ods_print(p, i ? ", " : " ");
        ods_print_value(p, operand);
        if (!ods_type_is(ods_value_type(operand), ODS_TYPE_MEMREF))
            continue;
        memrefs[found++] = operand;
        ods_print(p, "[");
        ods_print_values(p, (OdsValues){operands.data + i + 1, rank_of(operand)});
        ods_print(p, "]");
        i += rank_of(operand);
    }
    ods_print_attr_dict(p, op.base, 0, (OdsInts){0});
    ods_print(p, " : ");
    ods_print_types_of(p, (OdsValues){memrefs, NUM_MEMREFS});
}

/* Checks the operand at *next, and moves on. */
static bool take(OdsOp *op, size_t *next, OdsTypeKind kind, const char *what, const char *role)
{
    size_t index = (*next)++;
    const OdsType *type = ods_op_operand_type(op, index);
    if (!type)
        return ods_op_error(op, "lacks operand #%zu, %s for the %s", index, what, role);
    return ods_type_is(type, kind) ||
           ods_op_error(op, "operand #%zu must be %s for the %s, but is '%s'", index, what, role,
                        ods_type_text(type));
}

static bool take_indices(OdsOp *op, size_t *next, size_t count, const char *role)
{
    while (count--)
        if (!take(op, next, ODS_TYPE_INDEX, "an index", role))
            return false;
    return true;
}

static bool take_element(OdsOp *op, size_t *next, const char *role)
{
    size_t rank = rank_of(ods_op_operand(op, *next));
    return take(op, next, ODS_TYPE_MEMREF, "a ranked memref", role) &&
           take_indices(op, next, rank, role);
}

bool ods_memref_dma_start_verify(OdsMemrefDmaStartOp op)
{
    size_t next = 0;
    if (!take_element(op.base, &next, roles[SOURCE]) ||
        !take_element(op.base, &next, roles[DESTINATION]) ||
        !take_indices(op.base, &next, 1, "number of elements") ||
        !take_element(op.base, &next, roles[TAG]))
        return false;
    size_t rest = ods_op_operands(op.base).count - next;
    if (rest != 0 && rest != 2)
        return ods_op_error(op.base, "needs two operands after the tag or none, but has %zu", rest);
    return take_indices(op.base, &next, rest, "stride");
}

bool ods_memref_dma_wait_verify(OdsMemrefDmaWaitOp op)
{
    return ods_verify_index_count(op.base, ods_value_type(ods_memref_dma_wait_get_tag_mem_ref(op)),
                                  ods_memref_dma_wait_get_tag_indices(op));
}
