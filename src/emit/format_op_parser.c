/* The parser of an op. It names parts by number, so that equal formats give equal text. */
#include "emit/format_writer.h"

typedef struct {
    OdsParserWriter base;
    const OdsOpDef *op;
} Writer;

static const OdsFormat *format_of(const OdsParserWriter *w)
{
    return ((const Writer *)w)->op->format;
}

static const char *entry(OdsParserWriter *w, const char *array, const OdsPart *part)
{
    return ODS_JOIN(w->model, array, "[", ods_number(w->out, part->index), "]");
}

static const char *types_of(OdsParserWriter *w, OdsPartKind kind, const OdsPart *part)
{
    if (!part)
        return kind == ODS_PART_OPERAND ? "op->all_operand_types" : "op->all_result_types";
    return entry(w, kind == ODS_PART_OPERAND ? "op->operand_types" : "op->result_types", part);
}

/* Where what an element reads is kept. */
static const char *place_of(OdsParserWriter *w, const OdsElement *element)
{
    const OdsPart *part = element->part;
    if (element->kind == ODS_FORMAT_TYPE)
        return types_of(w, element->children.data[0]->part_kind, ods_typed_part(element));
    switch (element->part_kind) {
    case ODS_PART_ATTR:
        return entry(w, "op->attrs", part);
    case ODS_PART_REGION:
        return format_of(w)->shuffles_regions ? entry(w, "regions", part) : "op->regions";
    case ODS_PART_SUCCESSOR:
        return format_of(w)->shuffles_successors ? entry(w, "successors", part) : "op->successors";
    default:
        return part ? entry(w, "op->operands", part) : "op->all_operands";
    }
}

static const char *call(OdsParserWriter *w, const char *function, const char *place)
{
    return ODS_JOIN(w->model, function, "(p, &", place, ")");
}

static const char *attr_step(OdsParserWriter *w, const OdsElement *element)
{
    const char *slot = place_of(w, element), *step;
    if (element->is_silent)
        return call(w, "ods_imply_unit", slot);
    OdsWritten written = ods_written_form(w->model, element);
    if (written.kind == ODS_WRITTEN_ENUM)
        step = ODS_JOIN(w->model,
                        element->part->attr->is_property ? "ods_parse_enum_property(p, "
                                                         : "ods_parse_enum_attr(p, ",
                        ods_enum_info(w->out, written.enum_def), ", ",
                        ods_code_text(w->out, written.type), ", &", slot, ")");
    else
        step = ods_read_written(w, &written, ODS_JOIN(w->model, "&", slot));
    if (written.absent)
        return ODS_JOIN(w->model, "(ods_accept(p, \"", written.absent, "\") || ", step, ")");
    return step;
}

/* Whether the runtime's own loop, which looks one token past the comma, is enough. */
static bool is_plain_list(const OdsElement *element)
{
    const OdsGuard *guard = &element->guard, *more = &element->more;
    return !guard->is_contested && !guard->none.count && !more->none.count &&
           more->any.count == 1 && more->any.data[0].count <= 2;
}

static const char *loop_step(OdsParserWriter *w, const OdsElement *element, const char *item)
{
    const char *body =
        ods_filled(w->out,
                   "    do {\n"
                   "        if (!${item})\n"
                   "            return false;\n"
                   "    } while (${more});\n"
                   "    return true;\n",
                   ODS_VARS({"item", item}, {"more", ods_list_goes_on(w, &element->more)}));
    return ods_loop_step(w, "list", body);
}

/* The steps that read one item, and any number of them if the runtime can. */
static const char *item_step(OdsParserWriter *w, const OdsElement *element, const char **list)
{
    const char *place = place_of(w, element);
    const OdsPart *part =
        element->kind == ODS_FORMAT_TYPE ? ods_typed_part(element) : element->part;
    if (part && part->part_sizes) {
        if (element->kind == ODS_FORMAT_TYPE)
            return call(w, "ods_parse_type_parts", place);
        return ODS_JOIN(w->model, "ods_parse_operand_parts(p, &", place, ", &",
                        entry(w, "op->attrs", part->part_sizes), ")");
    }
    if (element->kind == ODS_FORMAT_TYPE) {
        OdsWritten written = ods_written_form(w->model, element);
        *list = call(w, "ods_parse_types", place);
        if (written.kind == ODS_WRITTEN_TYPE)
            return call(w, "ods_parse_one_type", place);
        return ODS_JOIN(w->model, "ods_parse_one_stripped_type(p, ",
                        ods_c_string(w->out, written.name), ", &", place, ")");
    }
    if (element->part_kind == ODS_PART_REGION) {
        *list = call(w, "ods_parse_regions", place);
        return ODS_JOIN(w->model, "ods_parse_region(p, (OdsArguments){0}, &", place, ")");
    }
    bool is_operand = element->part_kind == ODS_PART_OPERAND;
    *list = call(w, is_operand ? "ods_parse_operands" : "ods_parse_successors", place);
    return call(w, is_operand ? "ods_parse_operand" : "ods_parse_successor", place);
}

static const char *values_step(OdsParserWriter *w, const OdsElement *element, bool is_there)
{
    if (element->is_counted)
        return ODS_JOIN(w->model, "ods_parse_n_types(p, ", place_of(w, element->children.data[0]),
                        ".count, &", place_of(w, element), ")");
    const char *list = NULL;
    const char *step = ods_element_is_part(element, ODS_PART_ATTR) ? attr_step(w, element)
                                                                   : item_step(w, element, &list);
    if (list && element->more.any.count) {
        if (is_plain_list(element))
            return list;
        step = loop_step(w, element, step);
    }
    return is_there ? step : ods_guarded(w, &element->guard, step);
}

static const char *hook_argument(OdsParserWriter *w, const OdsElement *argument)
{
    const char *lead = argument->kind == ODS_FORMAT_REF ? ", " : ", &";
    argument = argument->kind == ODS_FORMAT_REF ? argument->children.data[0] : argument;
    if (argument->kind == ODS_FORMAT_STRING)
        return argument->code.text ? ODS_JOIN(w->model, ", ", ods_code_text(w->out, argument->code))
                                   : "";
    if (argument->kind == ODS_FORMAT_ATTR_DICT || argument->kind == ODS_FORMAT_PROP_DICT)
        return ", op";
    const char *text = ODS_JOIN(w->model, lead, place_of(w, argument));
    if (argument->part && argument->part->part_sizes)
        return ODS_JOIN(w->model, text, lead, entry(w, "op->attrs", argument->part->part_sizes));
    return text;
}

static const char *index_list_step(OdsParserWriter *w, const OdsElement *custom)
{
    OdsElements arguments = custom->children;
    const char *scalable = ", NULL", *types = ", NULL";
    for (size_t i = 2; i < arguments.count; i++) {
        if (arguments.data[i]->kind == ODS_FORMAT_VARIABLE)
            scalable = hook_argument(w, arguments.data[i]);
        else if (arguments.data[i]->kind == ODS_FORMAT_TYPE)
            types = hook_argument(w, arguments.data[i]);
    }
    return ODS_JOIN(w->model, "ods_parse_index_list(p, \"", custom->directive->brackets, "\"",
                    hook_argument(w, arguments.data[0]), hook_argument(w, arguments.data[1]),
                    scalable, types, ")");
}

static const char *custom_step(OdsParserWriter *w, const OdsElement *custom)
{
    if (custom->directive->kind == ODS_DIRECTIVE_INDEX_LIST)
        return index_list_step(w, custom);
    if (custom->directive->kind == ODS_DIRECTIVE_DIMENSION_LIST)
        return call(w, "ods_parse_dimension_list_attr", place_of(w, custom->children.data[0]));
    const char *text = ODS_JOIN(w->model, custom->directive->parse, "(p");
    ODS_EACH(argument, custom->children)
        text = ODS_JOIN(w->model, text, hook_argument(w, *argument));
    return ODS_JOIN(w->model, text, ")");
}

static const char *dictionary_step(OdsParserWriter *w, const OdsElement *element)
{
    const char *step = element->kind == ODS_FORMAT_PROP_DICT ? "ods_parse_prop_dict(p, op)"
                       : strcmp(element->text, "attr-dict") == 0
                           ? "ods_parse_attr_dict(p, op)"
                           : "ods_parse_attr_dict_with_keyword(p, op)";
    return element->guard.is_contested ? ods_guarded(w, &element->guard, step) : step;
}

static const char *step_for(OdsParserWriter *w, const OdsElement *element, bool is_there)
{
    OdsElement *const *arguments = element->children.data;
    switch (element->kind) {
    case ODS_FORMAT_ATTR_DICT:
    case ODS_FORMAT_PROP_DICT:
        return dictionary_step(w, element);
    case ODS_FORMAT_FUNCTIONAL_TYPE:
        return ODS_JOIN(w->model, "ods_parse_functional_type(p, &",
                        types_of(w, arguments[0]->part_kind, arguments[0]->part), ", &",
                        types_of(w, arguments[1]->part_kind, arguments[1]->part), ")");
    case ODS_FORMAT_CUSTOM:
        return custom_step(w, element);
    default:
        return values_step(w, element, is_there);
    }
}

static const char *was_parsed(OdsParserWriter *w, const OdsElement *custom)
{
    const char *any = NULL;
    ODS_EACH(each, custom->children) {
        const OdsElement *argument = *each;
        const OdsPart *part = argument->part;
        if (argument->kind == ODS_FORMAT_REF || argument->kind == ODS_FORMAT_STRING)
            continue;
        const char *test = place_of(w, argument);
        if (!ods_element_is_part(argument, ODS_PART_ATTR))
            test = ODS_JOIN(w->model, test, ".count");
        /* In order, it is the last of its kind, and shares its list with those before it. */
        if (part && part->kind >= ODS_PART_REGION && strncmp(test, "op->", 4) == 0)
            test = ODS_JOIN(w->model, test, " > ", ods_number(w->out, part->index));
        any = ods_either(w->model, any, test);
    }
    return any ? ODS_JOIN(w->model, "(", any, ")") : "false";
}

/* The type, or the list of types, that an implied one comes to. */
static const char *implied_value(OdsParserWriter *w, const OdsImpliedType *implied)
{
    const OdsPart *from = implied->from;
    if (!from)
        return ods_code_text(w->out, implied->part->type->build);
    bool takes_list = implied->transform.text ? from->multiplicity >= ODS_MANY : implied->is_list;
    const char *source;
    if (from->kind == ODS_PART_ATTR)
        source = ODS_JOIN(w->model, "ods_attr_type(", entry(w, "op->attrs", from), ")");
    else if (takes_list)
        source = types_of(w, from->kind, from);
    else
        source = ODS_JOIN(w->model, "ODS_AT(", types_of(w, from->kind, from), ", 0)");
    if (!implied->transform.text)
        return source;

    const char *body =
        ODS_JOIN(w->model, "    return ", ods_code_text(w->out, implied->transform), ";\n");
    const char *function = ods_share_function(
        w->out, ODS_JOIN(w->model, w->stem, "_type_of_", implied->part->c_name),
        implied->is_list ? "OdsTypes" : "const OdsType *",
        takes_list ? "OdsContext *ctx, OdsTypes types" : "OdsContext *ctx, const OdsType *type",
        ods_str(body));
    return ODS_JOIN(w->model, function, "(ctx, ", source, ")");
}

static const char *implied_step(OdsParserWriter *w, const OdsImpliedType *implied)
{
    const OdsPart *part = implied->part;
    const char *value = implied_value(w, implied);
    if (implied->is_list)
        return ODS_JOIN(w->model, "ods_imply_types(&", types_of(w, part->kind, part), ", ", value,
                        ")");
    bool is_operand = part->kind == ODS_PART_OPERAND;
    const char *step =
        ODS_JOIN(w->model, is_operand ? "ods_imply_operand_type" : "ods_imply_result_type",
                 "(p, op, ", ods_number(w->out, part->index), ", ", value, ")");
    if (is_operand || part->multiplicity == ODS_ONE)
        return step;
    return ODS_JOIN(w->model, "(!", types_of(w, implied->from->kind, implied->from), ".count || ",
                    step, ")");
}

/* Regions or successors that may come in any order are first gathered part by part. */
static const char *gather(OdsParserWriter *w, const char *type, const char *name, size_t count)
{
    w->parameters = ODS_JOIN(w->model, w->parameters, ", ", type, " *", name);
    w->arguments = ODS_JOIN(w->model, w->arguments, ", ", name);
    return ODS_JOIN(w->model, "    ", type, " ", name, "[", ods_number(w->out, count),
                    "] = {{0}};\n");
}

const char *ods_emit_op_parser(OdsOut *out, const OdsOpDef *op)
{
    static const char parameters[] = "OdsParser *p, OdsParsedOp *op";
    Writer writer = {{out, out->model, op->c_prefix, parameters, "p, op", step_for, was_parsed},
                     op};
    OdsParserWriter *w = &writer.base;
    const OdsFormat *format = op->format;
    const char *regions =
        format->shuffles_regions ? gather(w, "OdsRegions", "regions", op->regions.count) : "";
    const char *successors = format->shuffles_successors
                                 ? gather(w, "OdsBlocks", "successors", op->successors.count)
                                 : "";

    OdsSteps steps = ods_steps_for(w, format->elements);
    ods_add_step(w, &steps, *regions ? "ods_join_regions(p, op, regions)" : NULL);
    ods_add_step(w, &steps, *successors ? "ods_join_successors(p, op, successors)" : NULL);
    ODS_EACH(operand, op->operands)
        if ((*operand)->part_sizes)
            ods_add_step(
                w, &steps,
                call(w, "ods_imply_no_parts", entry(w, "op->attrs", (*operand)->part_sizes)));
    if (format->lumps_groups && format->implied.count)
        ods_add_step(w, &steps, "ods_split_groups(p, op)");
    ODS_EACH(implied, format->implied)
        ods_add_step(w, &steps, implied_step(w, implied));

    const char *body =
        ODS_JOIN(w->model, regions, successors, ods_chain(w, "    return ", steps), ";\n");
    return ods_share_function(out, ODS_JOIN(w->model, "parse_", op->c_prefix), "bool", parameters,
                              ods_with_context(w->model, "ods_parser_context(p)", body));
}
