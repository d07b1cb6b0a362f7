/* The parser and the printer of a type or an attribute. Both reach its parameters through the
 * pointer `params`. */
#include "emit/format_writer.h"

#include "model/c_names.h"

static bool is_list(const OdsParamDef *param)
{
    return param->type->kind == ODS_C_SLICE;
}

static const OdsCType *item_type(const OdsParamDef *param)
{
    return is_list(param) ? param->type->element : param->type;
}

static const char *member(OdsOut *out, const OdsParamDef *param)
{
    return ODS_JOIN(out->model, "params->", param->c_name);
}

/* Whether it differs from its default. */
static const char *is_set(OdsOut *out, const OdsParamDef *param)
{
    const char *value = member(out, param);
    bool is_string = param->type->kind == ODS_C_STRING;
    if (param->type->kind == ODS_C_FLOAT) /* -0.0 is not the default 0.0 */
        return ODS_JOIN(out->model, "memcmp(&", value, ", &(", param->type->c, "){",
                        param->default_value.text ? ods_code_text(out, param->default_value) : "0",
                        "}, sizeof ", value, ")");
    if (!param->default_value.text)
        return ODS_JOIN(out->model, value, is_list(param) ? ".count" : is_string ? ".size" : "");
    const char *usual = ods_code_text(out, param->default_value);
    if (is_list(param) || is_string)
        return ODS_JOIN(out->model, is_string ? "!ods_str_equal(" : "!ODS_SAME_BYTES(", value,
                        ", (", usual, "))");
    const char *type = param->type->kind == ODS_C_ENUM ? "uint64_t" : param->type->c;
    return ODS_JOIN(out->model, value, " != (", type, ")(", usual, ")");
}

static const char *any_is_set(OdsOut *out, OdsElements elements)
{
    OdsElements values = {0};
    ods_collect_values(out->model, &(OdsElement){.children = elements}, &values);
    const char *any = NULL;
    ODS_EACH(value, values)
        any = ods_either(out->model, any, is_set(out, (*value)->param));
    return any ? any : "false";
}

/* A call of the directive's function; `lead` goes before each parameter that it may change. */
static const char *directive_call(OdsOut *out, const OdsElement *element, const char *function,
                                  const char *lead)
{
    OdsModel *model = out->model;
    const char *text = ODS_JOIN(model, function, "(p");
    if (element->kind == ODS_FORMAT_VARIABLE)
        text = ODS_JOIN(model, text, ", ", lead, member(out, element->param));
    ODS_EACH(each, element->children) {
        const OdsElement *argument = *each;
        if (argument->kind == ODS_FORMAT_REF)
            text = ODS_JOIN(model, text, ", ", member(out, argument->children.data[0]->param));
        else if (argument->param)
            text = ODS_JOIN(model, text, ", ", lead, member(out, argument->param));
        else if (argument->code.text)
            text = ODS_JOIN(model, text, ", ", ods_code_text(out, argument->code));
    }
    return ODS_JOIN(model, text, ")");
}

/* A list in a struct() needs brackets if a comma may follow it. If its items may open with a
 * bracket themselves, the parser must know beforehand. */
static bool is_last_field(const OdsElement *fields, const OdsElement *field)
{
    return field == ODS_LAST(&fields->children) && !fields->is_before_comma;
}

/* Parsing */

static const char *number_reader(OdsOut *out, const OdsCType *type)
{
    bool is_float = type->kind == ODS_C_FLOAT;
    const char *wide = is_float ? "double" : type->is_signed ? "int64_t" : "uint64_t";
    if (strcmp(type->c, wide) == 0 && (is_float || (type->is_signed && type->width == 64)))
        return is_float ? "ods_parse_double" : "ods_parse_int";
    const char *bits = ods_number(out, type->width < 8 ? 8 : type->width);
    const char *read = is_float ? "ods_parse_double(p, &wide)"
                       : type->is_signed
                           ? "ods_parse_int_in(p, INT${bits}_MIN, INT${bits}_MAX, &wide)"
                           : "ods_parse_uint(p, UINT${bits}_MAX, &wide)";
    const char *body =
        ods_filled(out,
                   "    ${wide} wide = 0;\n"
                   "    bool ok = ${read};\n"
                   "    *value = (${type})wide;\n"
                   "    return ok;\n",
                   ODS_VARS({"wide", wide}, {"type", type->c},
                            {"read", ods_filled(out, read, ODS_VARS({"bits", bits}))}));
    return ods_share_function(
        out, ODS_JOIN(out->model, "parse_", ods_snake_case(out->model, type->c)), "bool",
        ODS_JOIN(out->model, "OdsParser *p, ", type->c, " *value"), ods_str(body));
}

static const char *item_step(OdsParserWriter *w, const OdsElement *variable, const char *place)
{
    OdsWritten written = ods_written_form(w->model, variable);
    const char *to = ODS_JOIN(w->model, "&", place);
    if (written.kind != ODS_WRITTEN_INT && written.kind != ODS_WRITTEN_FLOAT)
        return ods_read_written(w, &written, to);
    return ODS_JOIN(w->model, number_reader(w->out, item_type(variable->param)), "(p, ", to, ")");
}

static const char *list_loop(OdsParserWriter *w, const OdsElement *variable, const char *more)
{
    const OdsCType *type = item_type(variable->param);
    const char *item =
        type->kind == ODS_C_ENUM ? "uint64_t item" : ods_declare(w->model, type, "item");
    return ods_filled(w->out,
                      "    do {\n"
                      "        ${item};\n"
                      "        if (!${step})\n"
                      "            return false;\n"
                      "        ODS_APPEND(p, &${list}, item);\n"
                      "    } while (${more});\n",
                      ODS_VARS({"item", item}, {"step", item_step(w, variable, "item")},
                               {"list", member(w->out, variable->param)}, {"more", more}));
}

static const char *list_step(OdsParserWriter *w, const OdsParamDef *param, const char *statements)
{
    if (param->default_value.text)
        statements = ODS_JOIN(w->model, "    ", member(w->out, param), " = (", param->type->c,
                              "){0};\n", statements);
    return ods_loop_step(w, param->c_name, statements);
}

static const char *value_step(OdsParserWriter *w, const OdsElement *element)
{
    const OdsDirective *directive = element->directive;
    if (directive)
        return directive_call(
            w->out, element, directive->parse ? directive->parse : "ods_parse_dimension_list", "&");
    if (!is_list(element->param))
        return item_step(w, element, member(w->out, element->param));
    const char *loop = list_loop(
        w, element,
        ods_param_repeats(element->param) ? ods_list_goes_on(w, &element->more) : "false");
    return list_step(w, element->param, ODS_JOIN(w->model, loop, "    return true;\n"));
}

static const char *field_step(OdsParserWriter *w, const OdsElement *fields, const OdsElement *field)
{
    if (field->directive || !ods_param_repeats(field->param))
        return value_step(w, field);
    OdsWritten written = ods_written_form(w->model, field);
    const char *loop =
        list_loop(w, field, "!ods_ahead(p, \", $keyword =\") && ods_accept(p, \",\")");
    const char *body = is_last_field(fields, field) && ods_may_open_with_bracket(&written)
                           ? "    if (ods_at(p, \">\") || ods_at(p, \")\") || ods_at(p, \"]\") || "
                             "ods_at(p, \"}\"))\n"
                             "        return true;\n"
                             "${loop}"
                             "    return true;\n"
                           : "    bool is_bracketed = ods_accept(p, \"[\");\n"
                             "    if (is_bracketed && ods_accept(p, \"]\"))\n"
                             "        return true;\n"
                             "${loop}"
                             "    return !is_bracketed || ods_expect(p, \"]\");\n";
    return list_step(w, field->param, ods_filled(w->out, body, ODS_VARS({"loop", loop})));
}

static const char *struct_step(OdsParserWriter *w, const OdsElement *fields)
{
    OdsOut *out = w->out;
    const char *branches = "", *keys = "";
    OdsSteps checks = {0};
    ods_add_step(w, &checks, "ok");
    for (size_t i = 0; i < fields->children.count; i++) {
        const OdsElement *field = fields->children.data[i];
        const char *key = ods_c_string(out, field->param->name);
        const char *seen = ODS_JOIN(w->model, "seen[", ods_number(out, i), "]");
        const char *steps[] = {ODS_JOIN(w->model, "ods_parse_once(p, ", key, ", &", seen, ")"),
                               "ods_expect(p, \"=\")", field_step(w, fields, field)};
        branches =
            ODS_JOIN(w->model, branches, i ? "        else if" : "        if", " (ods_at(p, ", key,
                     "))\n", ods_chain(w, "            ok = ", (OdsSteps){steps, 3, 3}), ";\n");
        keys = ODS_JOIN(w->model, keys,
                        !i                               ? "'"
                        : i + 1 < fields->children.count ? ", '"
                                                         : " or '",
                        field->param->name, "'");
        if (!field->param->is_optional)
            ods_add_step(
                w, &checks,
                ODS_JOIN(w->model, "(", seen, " || ods_report_missing_field(p, ", key, "))"));
    }
    return ods_loop_step(
        w, "fields",
        ods_filled(out,
                   "    bool seen[${count}] = {false}, ok;\n"
                   "    do {\n"
                   "${branches}"
                   "        else\n"
                   "            ok = ods_expected(p, ${keys});\n"
                   "    } while (ok && ${more});\n"
                   "${checks};\n",
                   ODS_VARS({"count", ods_number(out, fields->children.count)},
                            {"branches", branches}, {"keys", ods_c_string(out, keys)},
                            {"more", ods_list_goes_on(w, &fields->more)},
                            {"checks", ods_chain(w, "    return ", checks)})));
}

static const char *step_for(OdsParserWriter *w, const OdsElement *element, bool is_there)
{
    const char *step =
        element->kind == ODS_FORMAT_STRUCT ? struct_step(w, element) : value_step(w, element);
    return is_there ? step : ods_guarded(w, &element->guard, step);
}

static const char *was_parsed(OdsParserWriter *w, const OdsElement *element)
{
    OdsElement *only = (OdsElement *)element;
    return ODS_JOIN(w->model, "(", any_is_set(w->out, (OdsElements){&only, 1, 1}), ")");
}

static const char *initial_values(OdsOut *out, const OdsDef *def)
{
    const char *values = "";
    ODS_EACH(param, def->params) {
        const char *value =
            param->default_value.text ? ods_code_text(out, param->default_value) : NULL;
        if (param->is_self_type)
            value = ODS_JOIN(out->model, "type ? type : ", value ? value : "ods_none_type(ctx)");
        if (value)
            values = ODS_JOIN(out->model, values, "        .", param->c_name, " = ", value, ",\n");
    }
    return *values ? ODS_JOIN(out->model, "\n", values, "    ") : "0";
}

static const char *emit_parser(OdsOut *out, const OdsDef *def)
{
    OdsModel *model = out->model;
    const char *parameters =
        def->c_params ? ODS_JOIN(model, "OdsParser *p, ", def->c_params, " *params") : "";
    OdsParserWriter w = {out, model, def->c_prefix, parameters, "p, params", step_for, was_parsed};
    const char *params = def->c_params
                             ? ODS_JOIN(model, "    ", def->c_params, " *params = &(",
                                        def->c_params, "){", initial_values(out, def), "};\n")
                             : "";
    const char *body = ods_filled(
        out,
        "    OdsPlace place = ods_parser_place(p);\n"
        "${declare_params}"
        "${steps};\n"
        "    return ok ? ods_parsed_${kind}(p, place, &${def}_info, ${params}) : NULL;\n",
        ODS_VARS(
            {"declare_params", params},
            {"steps", ods_chain(&w, "    bool ok = ", ods_steps_for(&w, def->format->elements))},
            {"kind", def->is_attr ? "attr" : "type"}, {"def", def->c_prefix},
            {"params", def->c_params ? "params" : "NULL"}));
    return ods_share_function(out, ODS_JOIN(model, "parse_", def->c_prefix),
                              def->is_attr ? "const OdsAttr *" : "const OdsType *",
                              def->is_attr ? "OdsParser *p, const OdsType *type" : "OdsParser *p",
                              ods_with_context(model, "ods_parser_context(p)", body));
}

/* Printing */

static const char *item_statement(OdsPrinterWriter *w, const OdsElement *variable,
                                  const char *value)
{
    OdsWritten written = ods_written_form(w->model, variable);
    if (written.kind == ODS_WRITTEN_INT && !item_type(variable->param)->is_signed)
        return ODS_JOIN(w->model, "ods_print_uint(p, ", value, ")");
    return ods_print_written(w->out, &written, value);
}

static const char *value_statement(OdsPrinterWriter *w, const OdsElement *element)
{
    const OdsDirective *directive = element->directive;
    if (directive)
        return directive_call(w->out, element,
                              directive->print ? directive->print : "ods_print_dimension_list", "");
    const char *value = member(w->out, element->param);
    if (!is_list(element->param))
        return item_statement(w, element, value);
    if (element->param->holds_at_most_one)
        return item_statement(w, element, ODS_JOIN(w->model, value, ".data[0]"));
    const char *body = ods_filled(w->out,
                                  "    for (size_t i = 0; i < list.count; i++) {\n"
                                  "        ods_print(p, i ? \", \" : \"\");\n"
                                  "        ${item};\n"
                                  "    }\n",
                                  ODS_VARS({"item", item_statement(w, element, "list.data[i]")}));
    const char *function = ods_share_function(
        w->out, ODS_JOIN(w->model, "print_", element->param->c_name), "void",
        ODS_JOIN(w->model, "OdsPrinter *p, ", element->param->type->c, " list"), ods_str(body));
    return ODS_JOIN(w->model, function, "(p, ", value, ")");
}

/* When a field's list is put in brackets: "" for always, NULL for never. */
static const char *needs_brackets(OdsPrinterWriter *w, const OdsElement *fields, size_t index)
{
    const OdsElement *field = fields->children.data[index];
    if (field->directive || !ods_param_repeats(field->param))
        return NULL;
    OdsWritten written = ods_written_form(w->model, field);
    if (ods_may_open_with_bracket(&written))
        return is_last_field(fields, field) ? NULL : "";
    const char *when = NULL;
    if (!field->param->is_optional || field->param->default_value.text)
        when = ODS_JOIN(w->model, "!", member(w->out, field->param), ".count");
    for (size_t i = index + 1; i < fields->children.count; i++) {
        const OdsParamDef *later = fields->children.data[i]->param;
        if (!later->is_optional)
            return "";
        when = ods_either(w->model, when, is_set(w->out, later));
    }
    return fields->is_before_comma ? "" : when;
}

static void print_bracket(OdsPrinterWriter *w, const char *when, const char *bracket)
{
    if (when && *when)
        ods_write_statement(
            w, ODS_JOIN(w->model, "ods_print(p, ", when, " ? \"", bracket, "\" : \"\")"));
    else if (when)
        ods_write_text(w, bracket);
}

static void print_struct(OdsPrinterWriter *w, const OdsElement *fields)
{
    ods_space_value(w, NULL);
    bool is_after_field = false; /* one that is always printed; until then, `comma` tells */
    bool keeps_comma = fields->children.count > 1 && fields->children.data[0]->param->is_optional;
    if (keeps_comma)
        ods_write_statement(w, "comma = \"\"");
    for (size_t i = 0; i < fields->children.count; i++) {
        const OdsElement *field = fields->children.data[i];
        const char *condition = field->param->is_optional ? is_set(w->out, field->param) : NULL;
        if (condition)
            ods_write_if(w, condition);
        if (is_after_field)
            ods_write_text(w, ", ");
        else if (i)
            ods_write_statement(w, "ods_print(p, comma)");
        ods_write_text(w, ODS_JOIN(w->model, field->param->name, " = "));
        const char *bracketed = needs_brackets(w, fields, i);
        print_bracket(w, bracketed, "[");
        ods_write_statement(w, value_statement(w, field));
        print_bracket(w, bracketed, "]");
        is_after_field |= !condition;
        if (!is_after_field && i + 1 < fields->children.count)
            ods_write_statement(w, "comma = \", \"");
        if (condition)
            ods_write_end(w);
    }
    w->spacing.endings = ODS_IN_WORD;
}

static void print_variable(OdsPrinterWriter *w, const OdsElement *variable)
{
    bool is_optional = variable->param->is_optional && !variable->is_assured;
    unsigned endings = w->spacing.endings;
    OdsWritten written = ods_written_form(w->model, variable);
    if (is_optional)
        ods_write_if(w, is_set(w->out, variable->param));
    ods_space_value(w, &written);
    ods_write_statement(w, value_statement(w, variable));
    if (is_optional)
        ods_write_end(w);
    w->spacing.endings |= is_optional ? endings : 0;
}

static void print_elements(OdsPrinterWriter *w, OdsElements elements);

/* As in MLIR, what follows is spaced as if the first branch were not there. */
static void print_group(OdsPrinterWriter *w, const OdsElement *group)
{
    OdsSpacing before = w->spacing;
    if (group->is_positional)
        ods_write_if(w, is_set(w->out, group->anchor->param));
    else if (group->anchor_is_in_otherwise)
        ods_write_if(w, ods_negated(w->model, any_is_set(w->out, group->otherwise)));
    else
        ods_write_if(w, any_is_set(w->out, group->children));
    print_elements(w, group->children);
    unsigned after_then = w->spacing.endings;
    w->spacing = before;
    if (group->otherwise.count) {
        ods_write_else(w);
        print_elements(w, group->otherwise);
    }
    ods_write_end(w);
    w->spacing.endings |= after_then;
}

static void print_elements(OdsPrinterWriter *w, OdsElements elements)
{
    ODS_EACH(each, elements) {
        const OdsElement *element = *each;
        if (element->kind == ODS_FORMAT_VARIABLE) {
            print_variable(w, element);
        } else if (element->kind == ODS_FORMAT_CUSTOM) {
            ods_space_value(w, NULL);
            ods_write_statement(w, value_statement(w, element));
        } else if (element->kind == ODS_FORMAT_STRUCT) {
            print_struct(w, element);
        } else if (element->kind == ODS_FORMAT_GROUP) {
            print_group(w, element);
        } else {
            ods_write_literal(w, element);
        }
    }
}

static const char *emit_printer(OdsOut *out, const OdsDef *def)
{
    OdsModel *model = out->model;
    OdsPrinterWriter w = ods_printer_writer(out);
    print_elements(&w, def->format->elements);
    const char *body = ods_finish_printer(&w), *kind = def->is_attr ? "attr" : "type";
    if (ods_mentions(ods_str(body), ods_str("comma")))
        body = ODS_JOIN(model, "    const char *comma;\n", body);
    if (ods_mentions(ods_str(body), ods_str("params")))
        body = ODS_JOIN(model, "    const ", def->c_params, " *params = ods_", kind, "_params(",
                        kind, ", &", def->c_prefix, "_info);\n", body);
    return ods_share_function(
        out, ODS_JOIN(model, "print_", def->c_prefix), "void",
        def->is_attr ? "OdsPrinter *p, const OdsAttr *attr" : "OdsPrinter *p, const OdsType *type",
        ods_with_context(model, def->is_attr ? "ods_attr_context(attr)" : "ods_type_context(type)",
                         body));
}

static void find_rivals(OdsOut *out, OdsElements elements, OdsRivalries *found)
{
    ODS_EACH(each, elements) {
        const OdsElement *group = *each;
        if (group->kind != ODS_FORMAT_GROUP)
            continue;
        OdsElements first = {0}, second = {0};
        ods_collect_values(out->model, &(OdsElement){.children = group->children}, &first);
        ods_collect_values(out->model, &(OdsElement){.children = group->otherwise}, &second);
        if (first.count && second.count && !group->is_positional)
            ODS_ARENA_PUSH(&out->model->arena, found,
                           (OdsRivalry){ODS_JOIN(out->model, "(", any_is_set(out, group->children),
                                                 ") && (", any_is_set(out, group->otherwise), ")"),
                                        first.data[0]->param->name, second.data[0]->param->name});
        find_rivals(out, group->children, found);
        find_rivals(out, group->otherwise, found);
    }
}

OdsRivalries ods_def_rivalries(OdsOut *out, const OdsDef *def)
{
    OdsRivalries found = {0};
    if (def->format)
        find_rivals(out, def->format->elements, &found);
    return found;
}

OdsSyntaxFunctions ods_emit_def_syntax(OdsOut *out, const OdsDef *def)
{
    const char *parse = emit_parser(out, def);
    return (OdsSyntaxFunctions){parse, emit_printer(out, def)};
}
