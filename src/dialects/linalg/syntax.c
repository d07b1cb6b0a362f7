/* The custom form of the structured ops. Their two operand groups are the inputs and the outputs.
 * Attributes may come at several places, so a parser gathers them and deals them out at its end. */
#include "dialects/common/structured.h"
#include "dialects/linalg/bodies.h"
#include "dialects/linalg/named.h"

enum { INPUTS, OUTPUTS };

/* Parsing */

static bool add_attr(OdsParser *p, OdsPlace place, const OdsAttr **attrs, OdsStr name,
                     const OdsAttr *value)
{
    if (ods_dictionary_get(*attrs, name))
        return ods_parser_error(p, place, "the attribute '%.*s' is given twice", ODS_FMT(name));
    *attrs = ods_dictionary_with(ods_parser_context(p), *attrs, name, value);
    return true;
}

/* An optional {...}. */
static bool parse_more_attrs(OdsParser *p, const OdsAttr **attrs)
{
    OdsPlace place = ods_parser_place(p);
    const OdsAttr *more;
    if (!ods_at(p, "{"))
        return true;
    if (!ods_parse_dictionary(p, &more))
        return false;
    OdsNamedAttrs entries = {0};
    ODS_EACH(entry, ods_dictionary_entries(*attrs))
        ODS_APPEND(p, &entries, *entry);
    ODS_EACH(entry, ods_dictionary_entries(more)) {
        if (ods_dictionary_get(*attrs, ods_string_value(entry->name)))
            return add_attr(p, place, attrs, ods_string_value(entry->name), entry->value);
        ODS_APPEND(p, &entries, *entry);
    }
    *attrs = ods_dictionary_attr(ods_parser_context(p), entries);
    return true;
}

static void deal_attrs(OdsParser *p, OdsParsedOp *op, const OdsAttr *attrs)
{
    for (size_t slot = 0; slot < op->info->num_attrs; slot++) {
        OdsStr name = ods_str(op->info->attrs[slot].name);
        op->attrs[slot] = ods_dictionary_get(attrs, name);
        if (op->attrs[slot])
            attrs = ods_dictionary_with(ods_parser_context(p), attrs, name, NULL);
    }
    op->discardable = ods_dictionary_entries(attrs).count ? attrs : NULL;
}

/* (keyword `(` operands `:` types `)`)? */
static bool parse_group(OdsParser *p, OdsParsedOp *op, const char *keyword, size_t group)
{
    if (!ods_accept(p, keyword))
        return true;
    if (!ods_expect(p, "(") || !ods_parse_operands(p, &op->operands[group]))
        return false;
    if (!ods_expect(p, ":") || !ods_parse_types(p, &op->operand_types[group]))
        return false;
    return ods_expect(p, ")");
}

/* (`<` dictionary `>`)? dictionary? ins? outs? */
static bool parse_operands(OdsParser *p, OdsParsedOp *op, const OdsAttr **attrs)
{
    if (ods_accept(p, "<") && !(parse_more_attrs(p, attrs) && ods_expect(p, ">")))
        return false;
    return parse_more_attrs(p, attrs) && parse_group(p, op, "ins", INPUTS) &&
           parse_group(p, op, "outs", OUTPUTS);
}

static OdsBuilder builder_for(OdsParser *p, const OdsParsedOp *op)
{
    OdsBuilder b = ods_builder(ods_parser_context(p));
    b.loc = op->loc;
    return b;
}

/* (`indexing_maps` `=` array)? operands dictionary? results */
bool ods_linalg_parse_named(OdsParser *p, OdsParsedOp *op)
{
    const OdsAttr *attrs = NULL, *maps;
    OdsPlace place = ods_parser_place(p);
    if (ods_linalg_takes_maps(op->info) && ods_accept(p, "indexing_maps") &&
        !(ods_expect(p, "=") && ods_parse_attr(p, NULL, &maps) &&
          add_attr(p, place, &attrs, ods_str("indexing_maps"), maps)))
        return false;
    if (ods_linalg_takes_maps(op->info)) /* so that no dictionary can give them too */
        attrs = ods_linalg_implied_attrs(ods_parser_context(p), op->info, attrs);
    if (!parse_operands(p, op, &attrs) || !parse_more_attrs(p, &attrs) ||
        !ods_parse_arrow_types(p, op))
        return false;
    deal_attrs(p, op, ods_linalg_implied_attrs(ods_parser_context(p), op->info, attrs));
    return ods_linalg_build_named_body(builder_for(p, op), ods_parser_add_region(p, &op->regions),
                                       op->info, op->operand_types[INPUTS],
                                       op->operand_types[OUTPUTS], attrs);
}

/* The custom form spells them as strings. */
static bool read_iterators(OdsParser *p, OdsPlace place, const OdsAttr **attrs)
{
    OdsContext *ctx = ods_parser_context(p);
    const OdsAttr *names = ods_dictionary_get(*attrs, ods_str("iterator_types"));
    if (!ods_attr_is(names, ODS_ATTR_ARRAY))
        return ods_parser_error(p, place, "expected a dictionary with an array of iterator_types");
    OdsAttrs iterators = {0};
    ODS_EACH(name, ods_array_elements(names)) {
        OdsLinalgIteratorType kind;
        if (!ods_linalg_iterator_type_from_string(ods_string_value(*name), &kind))
            return ods_parser_error(p, place, "expected \"parallel\" or \"reduction\", found %s",
                                    ods_attr_text(*name));
        ODS_APPEND(p, &iterators, ods_linalg_iterator_type_attr_get(ctx, kind));
    }
    *attrs =
        ods_dictionary_with(ctx, *attrs, ods_str("iterator_types"), ods_array_attr(ctx, iterators));
    return true;
}

/* attribute operands (`attrs` `=` dictionary)? region results */
bool ods_linalg_generic_parse(OdsParser *p, OdsParsedOp *op)
{
    const OdsAttr *attrs;
    OdsPlace place = ods_parser_place(p);
    if (!ods_parse_attr(p, NULL, &attrs) || !read_iterators(p, place, &attrs) ||
        !parse_operands(p, op, &attrs))
        return false;
    if (ods_accept(p, "attrs") && !(ods_expect(p, "=") && parse_more_attrs(p, &attrs)))
        return false;
    deal_attrs(p, op, attrs);
    return ods_parse_region(p, (OdsArguments){0}, &op->regions) && ods_parse_arrow_types(p, op);
}

/* operands (name `=` integers)? dictionary?, where the name is that of the op's only attribute. */
static bool parse_any_rank(OdsParser *p, OdsParsedOp *op)
{
    const OdsAttr *attrs = NULL;
    OdsPlace place = ods_parser_place(p);
    if (!parse_operands(p, op, &attrs))
        return false;
    if (!op->operand_types[OUTPUTS].count)
        return ods_expected(p, "'outs' and an operand");
    if (op->info->num_attrs) {
        const char *name = op->info->attrs[0].name;
        OdsInts dims = {0};
        if (!ods_expect(p, name) || !ods_expect(p, "=") || !ods_parse_ints(p, &dims) ||
            !add_attr(p, place, &attrs, ods_str(name),
                      ods_i64_array_attr(ods_parser_context(p), dims)))
            return false;
    }
    if (!parse_more_attrs(p, &attrs))
        return false;
    deal_attrs(p, op, attrs);
    ODS_EACH(type, op->operand_types[OUTPUTS])
        if (ods_type_is(*type, ODS_TYPE_RANKED_TENSOR))
            ODS_APPEND(p, &op->result_types[0], *type);
    return true;
}

static OdsBuilder open_body(OdsParser *p, OdsParsedOp *op)
{
    OdsBuilder b = builder_for(p, op);
    ods_linalg_open_body(&b, ods_parser_add_region(p, &op->regions), op->operand_types[INPUTS],
                         op->operand_types[OUTPUTS]);
    return b;
}

static bool parse_rearranging(OdsParser *p, OdsParsedOp *op)
{
    if (!parse_any_rank(p, op))
        return false;
    OdsBuilder b = open_body(p, op);
    return ods_linalg_yield_build(&b, ODS_VALUES(ods_block_argument(b.block, 0))).base;
}

/* `(` arguments `)` region */
static bool parse_body(OdsParser *p, OdsParsedOp *op)
{
    OdsArguments arguments = {0};
    if (!ods_expect(p, "("))
        return false;
    while (!ods_accept(p, ")")) {
        OdsArgument argument;
        if ((arguments.count && !ods_expect(p, ",")) ||
            !ods_parse_argument(p, ODS_ARGUMENT_TYPE | ODS_ARGUMENT_ATTRS, &argument))
            return false;
        ODS_APPEND(p, &arguments, argument);
    }
    return ods_parse_region(p, arguments, &op->regions);
}

/* `{` op-name dictionary? `}` any-rank | any-rank body */
static bool parse_with_body(OdsParser *p, OdsParsedOp *op, OdsLinalgPayloadOrder order)
{
    if (!ods_accept(p, "{"))
        return parse_any_rank(p, op) && parse_body(p, op);
    OdsStr name;
    const OdsAttr *attrs = NULL;
    if (!ods_parse_keyword(p, &name) || !parse_more_attrs(p, &attrs) || !ods_expect(p, "}") ||
        !parse_any_rank(p, op))
        return false;
    OdsBuilder b = open_body(p, op);
    ods_linalg_build_payload(&b, name, attrs, order);
    return true;
}

bool ods_linalg_map_parse(OdsParser *p, OdsParsedOp *op)
{
    return parse_with_body(p, op, ODS_LINALG_INPUTS_ONLY);
}

bool ods_linalg_reduce_parse(OdsParser *p, OdsParsedOp *op)
{
    return parse_with_body(p, op, ODS_LINALG_OUTPUT_FIRST);
}

bool ods_linalg_transpose_parse(OdsParser *p, OdsParsedOp *op)
{
    return parse_rearranging(p, op);
}

bool ods_linalg_broadcast_parse(OdsParser *p, OdsParsedOp *op)
{
    return parse_rearranging(p, op);
}

/* Printing */

static void print_dictionary(OdsPrinter *p, const char *before, const OdsAttr *attrs)
{
    if (!ods_dictionary_entries(attrs).count)
        return;
    ods_print(p, before);
    ods_print_attr(p, attrs);
}

static void print_operands(OdsPrinter *p, OdsOp *op)
{
    static const char *const openings[] = {[INPUTS] = " ins(", [OUTPUTS] = " outs("};
    for (size_t group = 0; group < ODS_COUNT(openings); group++) {
        OdsValues values = ods_op_operand_group(op, group);
        if (!values.count)
            continue;
        ods_print(p, openings[group]);
        ods_print_values(p, values);
        ods_print(p, " : ");
        ods_print_types_of(p, values);
        ods_print(p, ")");
    }
}

void ods_linalg_print_named(OdsPrinter *p, OdsOp *op)
{
    OdsContext *ctx = ods_op_context(op);
    if (ods_linalg_takes_maps(ods_op_info(op))) {
        const OdsAttr *maps = ods_linalg_named_maps(op);
        if (maps != ods_linalg_recipe_maps(ctx, ods_linalg_named_op_get_recipe(op))) {
            ods_print(p, " indexing_maps = ");
            ods_print_attr(p, maps);
        }
    }
    const OdsAttr *attrs = ods_op_discardable_attrs(op), *cast = ods_op_attr(op, "cast");
    if (attrs)
        attrs = ods_dictionary_with(ctx, attrs, ods_str(ODS_LINALG_MEMOIZED_MAPS), NULL);
    print_dictionary(p, " ", cast ? ods_dictionary_with(ctx, attrs, ods_str("cast"), cast) : attrs);
    print_operands(p, op);
    ods_print_arrow_types(p, ods_op_results(op));
}

static void print_traits(OdsPrinter *p, OdsLinalgGenericOp op)
{
    const OdsAttr *doc = ods_linalg_generic_get_doc_attr(op);
    const OdsAttr *library_call = ods_linalg_generic_get_library_call_attr(op);
    ods_print(p, " {");
    if (doc) {
        ods_print(p, "doc = ");
        ods_print_attr(p, doc);
        ods_print(p, ", ");
    }
    ods_print(p, "indexing_maps = ");
    ods_print_attr(p, ods_linalg_generic_get_indexing_maps_attr(op));
    ods_print(p, ", iterator_types = [");
    for (size_t loop = 0, count = ods_linalg_num_loops(op.base); loop < count; loop++) {
        ods_print(p, loop ? ", " : "");
        ods_print(p, ods_linalg_is_reduction(op.base, loop) ? "\"reduction\"" : "\"parallel\"");
    }
    ods_print(p, "]");
    if (library_call) {
        ods_print(p, ", library_call = ");
        ods_print_attr(p, library_call);
    }
    ods_print(p, "}");
}

void ods_linalg_generic_print(OdsPrinter *p, OdsLinalgGenericOp op)
{
    if (!ods_op_operands(op.base).count) { /* its body would be read as a dictionary */
        ods_print_generic_instead(p);
        return;
    }
    print_traits(p, op);
    print_operands(p, op.base);
    print_dictionary(p, " attrs =  ", ods_op_discardable_attrs(op.base));
    ods_print(p, " ");
    ods_print_region(p, ods_linalg_generic_get_region(op), 0);
    ods_print_arrow_types(p, ods_op_results(op.base));
}

static void print_any_rank(OdsPrinter *p, OdsOp *op)
{
    const OdsOpInfo *info = ods_op_info(op);
    print_operands(p, op);
    if (info->num_attrs) {
        ods_print(p, " ");
        ods_print(p, info->attrs[0].name);
        ods_print(p, " = ");
        ods_print_stripped_attr(p, ods_op_slot(op, 0));
        ods_print(p, " ");
    }
    print_dictionary(p, " ", ods_op_discardable_attrs(op));
}

/* Of its defaults, only that of `fastmath` is left out. */
static void print_payload(OdsPrinter *p, OdsOp *payload)
{
    const OdsOpInfo *info = ods_op_info(payload);
    int64_t fastmath = 0;
    OdsInts hidden = {&fastmath, 0};
    for (size_t slot = 0; info && slot < info->num_attrs; slot++)
        if (strcmp(info->attrs[slot].name, "fastmath") == 0 && !ods_op_slot_is_set(payload, slot)) {
            fastmath = (int64_t)slot;
            hidden.count = 1;
        }
    ods_print(p, " { ");
    ods_print_str(p, ods_op_name(payload));
    ods_print_attr_dict(p, payload, 0, hidden);
    ods_print(p, " }");
}

static void print_with_body(OdsPrinter *p, OdsOp *op, OdsLinalgPayloadOrder order)
{
    OdsBlock *body = ods_linalg_structured_op_get_body(op);
    OdsOp *payload = ods_linalg_find_payload(body, order);
    if (payload)
        print_payload(p, payload);
    print_any_rank(p, op);
    if (payload)
        return;
    ods_print_indent(p, 1);
    ods_print_newline(p);
    ods_print(p, "(");
    ODS_EACH(argument, ods_block_arguments(body)) {
        ods_print(p, ods_value_index(*argument) ? ", " : "");
        ods_print_argument(p, *argument, ODS_ARGUMENT_TYPE, NULL);
    }
    ods_print(p, ") ");
    ods_print_region(p, ods_block_region(body), ODS_REGION_HIDE_ARGUMENTS);
    ods_print_indent(p, -1);
}

void ods_linalg_map_print(OdsPrinter *p, OdsLinalgMapOp op)
{
    print_with_body(p, op.base, ODS_LINALG_INPUTS_ONLY);
}

void ods_linalg_reduce_print(OdsPrinter *p, OdsLinalgReduceOp op)
{
    print_with_body(p, op.base, ODS_LINALG_OUTPUT_FIRST);
}

void ods_linalg_transpose_print(OdsPrinter *p, OdsLinalgTransposeOp op)
{
    print_any_rank(p, op.base);
}

void ods_linalg_broadcast_print(OdsPrinter *p, OdsLinalgBroadcastOp op)
{
    print_any_rank(p, op.base);
}
