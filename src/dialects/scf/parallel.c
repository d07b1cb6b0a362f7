/* The syntax, checks and control flow of scf.parallel, scf.forall and their terminators. */
#include "dialects/common/index_lists.h"
#include "dialects/common/structured.h"
#include "ods/dialects/scf-dialect.h"

/* Both loops begin with these groups of operands, and scf.forall with such slots too. */
enum { LOWER, UPPER, STEP, NUM_PARTS };
static const char *const part_keywords[] = {"=", "to", "step"};
static const char *const part_names[] = {"lower bound", "upper bound", "step"};

static void print_keyword(OdsPrinter *p, const char *keyword)
{
    ods_print(p, " ");
    ods_print(p, keyword);
    ods_print(p, " ");
}

static bool verify_part_size(OdsOp *op, size_t part, size_t found, size_t rank)
{
    return found == rank ||
           ods_op_error(op, "needs one %s for each of its %zu indices, but has %zu",
                        part_names[part], rank, found);
}

static bool verify_results_are_of(OdsOp *op, OdsValues values, const char *what)
{
    OdsTypes results = ods_types_of(ods_op_results(op));
    return ods_are_types_of(results, values) ||
           ods_op_error(op, "has the results %s, but the %s %s", ods_types_text(results), what,
                        ods_types_text(ods_types_of(values)));
}

/* scf.parallel */

static bool parse_operand_tuple(OdsParser *p, OdsValueNames *operands)
{
    return ods_expect(p, "(") && ods_parse_operands(p, operands) && ods_expect(p, ")");
}

bool ods_scf_parallel_parse(OdsParser *p, OdsParsedOp *op)
{
    OdsArguments indices = {0};
    if (!ods_parse_induction_vars(p, &indices))
        return false;
    for (size_t part = 0; part < NUM_PARTS; part++)
        if (!ods_expect(p, part_keywords[part]) || !parse_operand_tuple(p, &op->operands[part]) ||
            !ods_imply_operand_type(p, op, part, ods_index_type(ods_parser_context(p))))
            return false;
    if (ods_accept(p, "init") &&
        !parse_operand_tuple(p, &op->operands[ODS_SCF_PARALLEL_OPERAND_INIT_VALS]))
        return false;
    if (!ods_parse_arrow_types(p, op))
        return false;
    op->operand_types[ODS_SCF_PARALLEL_OPERAND_INIT_VALS] = op->result_types[0];
    return ods_parse_region(p, indices, &op->regions) && ods_parse_attr_dict(p, op);
}

void ods_scf_parallel_print(OdsPrinter *p, OdsScfParallelOp op)
{
    ods_print(p, " ");
    ods_print_value_tuple(p, ods_body_arguments(op.base));
    for (size_t part = 0; part < NUM_PARTS; part++) {
        print_keyword(p, part_keywords[part]);
        ods_print_value_tuple(p, ods_op_operand_group(op.base, part));
    }
    if (ods_scf_parallel_get_init_vals(op).count) {
        print_keyword(p, "init");
        ods_print_value_tuple(p, ods_scf_parallel_get_init_vals(op));
    }
    ods_print_arrow_types(p, ods_op_results(op.base));
    ods_print(p, " ");
    ods_print_region(p, ods_scf_parallel_get_region(op), ODS_REGION_HIDE_ARGUMENTS);
    ods_print_attr_dict(p, op.base, 0, ODS_INTS(ODS_SCF_PARALLEL_ATTR_OPERAND_SEGMENT_SIZES));
}

bool ods_scf_parallel_verify(OdsScfParallelOp op)
{
    OdsBlock *body = ods_body_of(op.base);
    size_t rank = ods_block_arguments(body).count;
    if (!rank)
        return ods_op_error(op.base, "needs at least one index");
    for (size_t part = 0; part < NUM_PARTS; part++)
        if (!verify_part_size(op.base, part, ods_op_operand_group(op.base, part).count, rank))
            return false;
    ODS_EACH(step, ods_scf_parallel_get_step(op)) {
        const OdsAttr *constant = ods_value_constant(*step);
        if (ods_attr_is(constant, ODS_ATTR_INTEGER) && ods_integer_value(constant) <= 0)
            return ods_op_error(op.base, "needs positive steps, but has %lld",
                                (long long)ods_integer_value(constant));
    }
    return ods_verify_loop_signature(op.base, rank, ods_index_type(ods_op_context(op.base)),
                                     (OdsValues){0}) &&
           verify_results_are_of(op.base, ods_scf_parallel_get_init_vals(op), "initial values") &&
           verify_results_are_of(op.base, ods_yielded_by(body), "reductions");
}

bool ods_scf_reduce_verify(OdsScfReduceOp op)
{
    OdsValues operands = ods_op_operands(op.base);
    OdsRegions regions = ods_op_regions(op.base);
    if (regions.count != operands.count)
        return ods_op_error(op.base, "needs a region for each of its %zu operands, but has %zu",
                            operands.count, regions.count);
    for (size_t i = 0; i < regions.count; i++) {
        OdsBlock *block = ods_region_entry(regions.data[i]);
        const OdsType *type = ods_value_type(operands.data[i]);
        if (!ods_are_types_of(ODS_TYPES(type, type), ods_block_arguments(block)))
            return ods_op_error(op.base, "needs region #%zu to take two of '%s', but it takes %s",
                                i, ods_type_text(type),
                                ods_types_text(ods_types_of(ods_block_arguments(block))));
        if (!ods_op_is(ods_block_last_op(block), &ods_scf_reduce_return_info))
            return ods_op_error(op.base, "needs region #%zu to end with 'scf.reduce.return'", i);
    }
    return true;
}

bool ods_scf_reduce_return_verify(OdsScfReduceReturnOp op)
{
    const OdsType *wanted = ods_value_type(ods_block_argument(ods_op_block(op.base), 0));
    const OdsType *found = ods_op_operand_type(op.base, 0);
    return found == wanted || ods_op_error(op.base, "gives '%s' in a reduction of '%s'",
                                           ods_type_text(found), ods_type_text(wanted));
}

/* scf.forall */

static bool parse_forall_part(OdsParser *p, OdsParsedOp *op, size_t part)
{
    return ods_parse_index_list(p, "()", &op->operands[part], &op->attrs[part], NULL, NULL) &&
           ods_imply_operand_type(p, op, part, ods_index_type(ods_parser_context(p)));
}

static const OdsAttr *repeated(OdsParser *p, int64_t number, size_t count)
{
    OdsInts numbers = {0};
    while (numbers.count < count)
        ODS_APPEND(p, &numbers, number);
    return ods_i64_array_attr(ods_parser_context(p), numbers);
}

static bool parse_forall_range(OdsParser *p, OdsParsedOp *op, size_t rank)
{
    if (ods_accept(p, "in")) {
        op->attrs[LOWER] = repeated(p, 0, rank);
        op->attrs[STEP] = repeated(p, 1, rank);
        return parse_forall_part(p, op, UPPER);
    }
    if (!ods_at(p, "="))
        return ods_expected(p, "'in' or '='");
    for (size_t part = 0; part < NUM_PARTS; part++)
        if (!ods_expect(p, part_keywords[part]) || !parse_forall_part(p, op, part))
            return false;
    return true;
}

bool ods_scf_forall_parse(OdsParser *p, OdsParsedOp *op)
{
    OdsArguments arguments = {0};
    return ods_parse_induction_vars(p, &arguments) && parse_forall_range(p, op, arguments.count) &&
           ods_parse_carried(p, op, "shared_outs", ODS_SCF_FORALL_OPERAND_OUTPUTS, &arguments) &&
           ods_parse_region(p, arguments, &op->regions) && ods_parse_attr_dict(p, op);
}

static OdsIndexList forall_part(const OdsOp *op, size_t part)
{
    return (OdsIndexList){ods_i64_array_values(ods_op_slot(op, part)),
                          ods_op_operand_group(op, part)};
}

static bool is_all(OdsIndexList list, int64_t wanted)
{
    while (list.numbers.count) {
        OdsIndexEntry entry = ods_next_index(&list);
        if ((entry.value ? ods_constant_index(entry.value) : entry.number) != wanted)
            return false;
    }
    return true;
}

static void print_forall_part(OdsPrinter *p, const OdsOp *op, const char *keyword, size_t part)
{
    print_keyword(p, keyword);
    ods_print_index_list(p, "()", ods_op_operand_group(op, part), ods_op_slot(op, part), NULL,
                         false);
}

void ods_scf_forall_print(OdsPrinter *p, OdsScfForallOp op)
{
    ods_print(p, " ");
    ods_print_value_tuple(p, ods_loop_like_op_get_loop_induction_vars(op.base));
    if (is_all(forall_part(op.base, LOWER), 0) && is_all(forall_part(op.base, STEP), 1))
        print_forall_part(p, op.base, "in", UPPER);
    else
        for (size_t part = 0; part < NUM_PARTS; part++)
            print_forall_part(p, op.base, part_keywords[part], part);
    ods_print_carried(p, op.base, "shared_outs", ods_scf_forall_get_outputs(op));
    ods_print_body(p, op.base, 0);
    ods_print_attr_dict(p, op.base, 0,
                        ODS_INTS(LOWER, UPPER, STEP, ODS_SCF_FORALL_ATTR_OPERAND_SEGMENT_SIZES));
}

bool ods_scf_forall_verify(OdsScfForallOp op)
{
    size_t rank = forall_part(op.base, LOWER).numbers.count;
    for (size_t part = 0; part < NUM_PARTS; part++) {
        OdsIndexList list = forall_part(op.base, part);
        if (!verify_part_size(op.base, part, list.numbers.count, rank) ||
            !ods_verify_dynamic_entries(op.base, part_names[part], list))
            return false;
    }
    size_t num_mappings = ods_array_elements(ods_scf_forall_get_mapping_attr(op)).count;
    if (num_mappings && num_mappings != rank)
        return ods_op_error(op.base, "needs a mapping for each of its %zu indices, but has %zu",
                            rank, num_mappings);
    OdsValues outputs = ods_scf_forall_get_outputs(op);
    return verify_results_are_of(op.base, outputs, "shared outputs") &&
           ods_verify_loop_signature(op.base, rank, ods_index_type(ods_op_context(op.base)),
                                     outputs);
}

bool ods_scf_forall_in_parallel_verify(OdsScfInParallelOp op)
{
    ODS_EACH_OP(inner, ods_body_of(op.base)) {
        if (!ods_op_is_named(inner, "tensor.parallel_insert_slice"))
            return ods_op_error(op.base, "may hold only ops that write a thread's slice, not '%s'",
                                ods_op_name(inner).data);
        const OdsValue *dest = ods_op_operand(inner, 1);
        if (ods_value_defining_op(dest) || ods_value_block(dest) != ods_op_block(op.base))
            return ods_op_error(inner, "must write to one of the loop's 'shared_outs'");
    }
    return true;
}

OdsValues ods_scf_forall_impl_get_inits(OdsScfForallOp op)
{
    return ods_scf_forall_get_outputs(op);
}

/* The results of these loops are gathered from all rounds: no value is simply passed on. */
#define PASSES_NOTHING(method, Op)                                                                 \
    OdsValues method(Op op, OdsRegion *to)                                                         \
    {                                                                                              \
        (void)op;                                                                                  \
        (void)to;                                                                                  \
        return (OdsValues){0};                                                                     \
    }

PASSES_NOTHING(ods_scf_parallel_impl_get_entry_successor_operands, OdsScfParallelOp)
PASSES_NOTHING(ods_scf_parallel_impl_get_successor_inputs, OdsScfParallelOp)
PASSES_NOTHING(ods_scf_reduce_impl_get_successor_operands, OdsScfReduceOp)
PASSES_NOTHING(ods_scf_forall_impl_get_entry_successor_operands, OdsScfForallOp)
PASSES_NOTHING(ods_scf_forall_impl_get_successor_inputs, OdsScfForallOp)
