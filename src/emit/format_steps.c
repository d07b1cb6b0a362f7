/* The parts of a parser that are the same for ops, types and attributes. */
#include "emit/format_writer.h"

#include "model/enum.h"

/* Indents every line of `text` but the first. */
static const char *indented(OdsModel *model, const char *text, size_t columns)
{
    size_t breaks = 0;
    for (const char *c = text; (c = strchr(c, '\n')); c++)
        breaks++;
    if (!breaks)
        return text;
    char *result = ods_arena_alloc(&model->arena, strlen(text) + breaks * columns + 1),
         *to = result;
    for (; breaks; breaks--) {
        size_t size = (size_t)(strchr(text, '\n') - text) + 1;
        memcpy(to, text, size);
        memset(to + size, ' ', columns);
        to += size + columns;
        text += size;
    }
    stpcpy(to, text);
    return result;
}

void ods_add_step(OdsParserWriter *w, OdsSteps *steps, const char *step)
{
    if (step)
        ODS_ARENA_PUSH(&w->model->arena, steps, step);
}

const char *ods_chain(OdsParserWriter *w, const char *lead, OdsSteps steps)
{
    OdsSteps parts = {0};
    ODS_EACH(step, steps) {
        ods_add_step(w, &parts, parts.count ? " &&\n" : NULL);
        ods_add_step(w, &parts, *step);
    }
    const char *chain =
        steps.count ? ods_join(w->model, (TdTextList){parts.data, parts.count}) : "true";
    return ODS_JOIN(w->model, lead, indented(w->model, chain, strlen(lead)));
}

static const char *lookahead_text(OdsParserWriter *w, OdsLookahead tokens)
{
    static const char *const classes[] = {"$attr",   "$op_end",    "$operand", "$string",
                                          "$symbol", "$successor", "$type"};
    const char *text = tokens.data[0];
    if (tokens.count == 1 && *text != '$')
        return ODS_JOIN(w->model, "ods_at(p, ", ods_c_string(w->out, text), ")");
    for (size_t i = 0; tokens.count == 1 && i < ODS_COUNT(classes); i++)
        if (strcmp(text, classes[i]) == 0)
            return ODS_JOIN(w->model, "ods_at_", text + 1, "(p)");
    for (size_t i = 1; i < tokens.count; i++)
        text = ODS_JOIN(w->model, text, " ", tokens.data[i]);
    return ODS_JOIN(w->model, "ods_ahead(p, ", ods_c_string(w->out, text), ")");
}

/* A condition that binds as tightly as a call. */
static const char *guard_text(OdsParserWriter *w, const OdsGuard *guard)
{
    OdsModel *model = w->model;
    const char *text = guard->any.count ? NULL : "false";
    size_t num_terms = 0;
    if (guard->enum_def) {
        text = ODS_JOIN(model, "ods_at_enum(p, ", ods_enum_info(w->out, guard->enum_def), ")");
        num_terms++;
    }
    ODS_EACH(tokens, guard->any) {
        if (guard->enum_def && strcmp(tokens->data[0], "$hash") != 0)
            continue;
        text = ods_either(model, text, lookahead_text(w, *tokens));
        num_terms++;
    }
    text = num_terms > 1 ? ODS_JOIN(model, "(", text, ")") : text;
    if (!guard->none.count)
        return text;
    ODS_EACH(tokens, guard->none)
        text = ODS_JOIN(model, text, " && !", lookahead_text(w, *tokens));
    return ODS_JOIN(model, "(", text, ")");
}

/* The chain as one operand of || or ?:, on a line that starts with `lead`. */
static const char *operand_of(OdsParserWriter *w, const char *lead, OdsSteps steps)
{
    if (steps.count <= 1)
        return ods_chain(w, lead, steps);
    return ODS_JOIN(w->model, ods_chain(w, ODS_JOIN(w->model, lead, "("), steps), ")");
}

static const char *conditional(OdsParserWriter *w, const char *condition, OdsSteps then,
                               OdsSteps otherwise)
{
    if (otherwise.count && !then.count)
        return ODS_JOIN(w->model, "(", condition, " ||\n", operand_of(w, " ", otherwise), ")");
    if (otherwise.count)
        return ODS_JOIN(w->model, "(", condition, "\n", operand_of(w, "     ? ", then), "\n",
                        operand_of(w, "     : ", otherwise), ")");
    return ODS_JOIN(w->model, "(", ods_negated(w->model, condition), " ||\n",
                    operand_of(w, " ", then), ")");
}

const char *ods_guarded(OdsParserWriter *w, const OdsGuard *guard, const char *step)
{
    if (!guard->any.count)
        return step;
    return conditional(w, guard_text(w, guard), (OdsSteps){&step, 1, 1}, (OdsSteps){0});
}

static bool is_just(const OdsGuard *guard, const char *literal)
{
    return guard->any.count == 1 && guard->any.data[0].count == 1 && !guard->none.count &&
           strcmp(guard->any.data[0].data[0], literal) == 0;
}

const char *ods_list_goes_on(OdsParserWriter *w, const OdsGuard *more)
{
    if (is_just(more, ","))
        return "ods_accept(p, \",\")";
    return ODS_JOIN(w->model, guard_text(w, more), " && ods_accept(p, \",\")");
}

const char *ods_loop_step(OdsParserWriter *w, const char *what, const char *body)
{
    const char *name = ods_share_function(
        w->out, ODS_JOIN(w->model, "parse_", w->stem, "_", what), "bool", w->parameters,
        ods_with_context(w->model, "ods_parser_context(p)", body));
    return ODS_JOIN(w->model, name, "(", w->arguments, ")");
}

static const char *step_for(OdsParserWriter *w, const OdsElement *element, bool is_there);

/* Adds the steps of the elements that come after `done`, or of all if it is NULL. */
static void add_steps(OdsParserWriter *w, OdsSteps *steps, OdsElements elements,
                      const OdsElement *done)
{
    ODS_EACH(element, elements) {
        if (!done)
            ods_add_step(w, steps, step_for(w, *element, false));
        else if (*element == done)
            done = NULL;
    }
}

OdsSteps ods_steps_for(OdsParserWriter *w, OdsElements elements)
{
    OdsSteps steps = {0};
    add_steps(w, &steps, elements, NULL);
    return steps;
}

static bool is_hook(const OdsElement *element)
{
    return element->directive && element->directive->kind == ODS_DIRECTIVE_HOOK;
}

static const char *group_step(OdsParserWriter *w, const OdsElement *group)
{
    const OdsElement *first = ods_first_parsed(group->children);
    OdsSteps then = {0}, otherwise = ods_steps_for(w, group->otherwise);
    const char *condition, *call = NULL;
    if (first->kind == ODS_FORMAT_LITERAL && is_just(&group->guard, first->text)) {
        condition = ODS_JOIN(w->model, "ods_accept(p, \"", first->text, "\")");
    } else if (is_hook(first)) {
        call = step_for(w, first, true);
        condition = w->was_parsed(w, first);
    } else {
        condition = guard_text(w, &group->guard);
        ods_add_step(w, &then, step_for(w, first, first->is_assured));
    }
    add_steps(w, &then, group->children, first);
    if (call && !then.count && !otherwise.count)
        return call;
    const char *rest = conditional(w, condition, then, otherwise);
    return call ? ODS_JOIN(w->model, "(", call, " &&\n ", indented(w->model, rest, 1), ")") : rest;
}

static const char *oilist_step(OdsParserWriter *w, const OdsElement *oilist)
{
    OdsOut *out = w->out;
    const char *branches = "";
    for (size_t i = 0; i < oilist->children.count; i++) {
        const OdsElement *clause = oilist->children.data[i], *keyword = clause->children.data[0];
        OdsSteps steps = {0};
        ods_add_step(w, &steps,
                     ODS_JOIN(w->model, "ods_parse_once(p, \"", keyword->text, "\", &seen[",
                              ods_number(out, i), "])"));
        add_steps(w, &steps, clause->children, keyword);
        branches = ODS_JOIN(w->model, branches, i ? "        else if (" : "        if (",
                            guard_text(w, &clause->guard), ")\n",
                            ods_chain(w, "            ok = ", steps), ";\n");
    }
    return ods_loop_step(w, "clauses",
                         ods_filled(out,
                                    "    bool seen[${count}] = {false};\n"
                                    "    for (bool ok = true; ok;) {\n"
                                    "${branches}"
                                    "        else\n"
                                    "            return true;\n"
                                    "    }\n"
                                    "    return false;\n",
                                    ODS_VARS({"count", ods_number(out, oilist->children.count)},
                                             {"branches", branches})));
}

static const char *step_for(OdsParserWriter *w, const OdsElement *element, bool is_there)
{
    switch (element->kind) {
    case ODS_FORMAT_SPACING:
    case ODS_FORMAT_GAP:
        return NULL;
    case ODS_FORMAT_LITERAL:
        return ODS_JOIN(w->model, "ods_expect(p, \"", element->text, "\")");
    case ODS_FORMAT_GROUP:
        return group_step(w, element);
    case ODS_FORMAT_OILIST:
        return oilist_step(w, element);
    default:
        return w->step(w, element, is_there);
    }
}

const char *ods_read_written(OdsParserWriter *w, const OdsWritten *written, const char *to)
{
    static const char *const calls[] = {
        [ODS_WRITTEN_BOOL] = "ods_parse_bool(p, ${to})",
        [ODS_WRITTEN_STRING] = "ods_parse_string(p, ${to})",
        [ODS_WRITTEN_ENUM] = "ods_parse_enum(p, ${enum}, ${to})",
        [ODS_WRITTEN_BARE_FLAGS] = "ods_parse_bare_flags(p, ${enum}, ${to})",
        [ODS_WRITTEN_TYPE] = "ods_parse_type(p, ${to})",
        [ODS_WRITTEN_ATTR] = "ods_parse_attr(p, NULL, ${to})",
        [ODS_WRITTEN_UNTYPED_ATTR] = "ods_parse_attr(p, ${type}, ${to})",
        [ODS_WRITTEN_STRIPPED_TYPE] = "ods_parse_stripped_type(p, ${name}, ${to})",
        [ODS_WRITTEN_STRIPPED_ATTR] = "ods_parse_stripped_attr(p, ${name}, ${type}, ${to})",
        [ODS_WRITTEN_UNIT] = "ods_parse_attr(p, NULL, ${to})",
        [ODS_WRITTEN_SYMBOL_NAME] = "ods_parse_symbol_name(p, ${to})",
        [ODS_WRITTEN_DENSE_ARRAY] = "ods_parse_dense_array(p, ${type}, ${to})",
        [ODS_WRITTEN_AFFINE_MAP] = "ods_parse_affine_map(p, ${to})",
    };
    OdsOut *out = w->out;
    const char *call = calls[written->kind];
    return ods_filled(
        out, call,
        ODS_VARS({"to", to}, {"name", written->name ? ods_c_string(out, written->name) : NULL},
                 {"type", strstr(call, "${type}") ? ods_code_text(out, written->type) : NULL},
                 {"enum", written->enum_def ? ods_enum_info(out, written->enum_def) : NULL}));
}
