/* Binds the format of a type or an attribute to its parameters. */
#include "model/format_reader.h"

/* With no required parameter, `params` grows with the square of their number. */
enum { MAX_ALL_OPTIONAL_PARAMS = ODS_MAX_FORMAT_DEPTH };

typedef struct {
    OdsFormatReader *reader;
    const OdsDef *def;
    const OdsElement **shown; /* for each parameter */
} Binder;

static void push(Binder *b, OdsElements *elements, OdsElement *element)
{
    ODS_ARENA_PUSH(&b->reader->model->arena, elements, element);
}

static const OdsElement **shown_by(const Binder *b, const OdsParamDef *param)
{
    return &b->shown[param - b->def->params.data];
}

/* False if it is invalid. */
static bool resolve(Binder *b, OdsElement *element)
{
    ods_unwrap_qualified(b->reader, element);
    if (element->kind == ODS_FORMAT_VARIABLE && !element->param) {
        OdsSuggestion suggestion = ods_suggestion(ods_str(element->text));
        ODS_EACH(param, b->def->params)
            if (strcmp(param->name, element->text) == 0)
                element->param = param;
        if (element->param)
            return true;
        ODS_EACH(param, b->def->params)
            ods_suggest(&suggestion, ods_str(param->name));
        ods_report_unknown_variable(b->reader, element, &suggestion);
    }
    b->reader->has_lost_names |= element->kind == ODS_FORMAT_INVALID;
    return element->kind != ODS_FORMAT_INVALID;
}

static void show(Binder *b, const OdsElement *variable)
{
    const OdsElement **first = shown_by(b, variable->param);
    if (*first)
        ods_report_repeat(b->reader, variable, *first,
                          ODS_JOIN(b->reader->model, "parameter '", variable->param->name, "'"));
    else
        *first = variable;
}

static void bind_variable(Binder *b, OdsElement *variable)
{
    show(b, variable);
    ods_bind_param_parser(b->reader, variable);
}

/* A variable for each parameter that `params` stands for. */
static OdsElements expand_params(Binder *b, const OdsElement *params)
{
    OdsElements variables = {0};
    ODS_EACH(param, b->def->params) {
        if (param->is_self_type)
            continue;
        OdsElement *variable =
            ods_new_element(b->reader, ODS_FORMAT_VARIABLE, ods_element_span(params), param->name);
        variable->param = param;
        variable->is_qualified = params->is_qualified;
        push(b, &variables, variable);
    }
    return variables;
}

static void bind_ref(Binder *b, OdsElement *ref)
{
    if (!ods_check_arity(b->reader, ref, 1) || !resolve(b, ref->children.data[0]))
        return;
    OdsElement *target = ref->children.data[0];
    if (!target->param)
        ods_refuse_element(b->reader, target, "is not a parameter");
    else if (!*shown_by(b, target->param) && !target->param->is_self_type)
        ods_element_error(b->reader, target, "ref() needs '%s' to be parsed earlier in the format",
                          ods_spell(b->reader, target));
}

static void bind_custom(Binder *b, OdsElement *custom)
{
    ODS_EACH(each, custom->children) {
        OdsElement *argument = *each;
        if (!resolve(b, argument) || argument->kind == ODS_FORMAT_STRING)
            continue;
        if (argument->kind == ODS_FORMAT_VARIABLE)
            show(b, argument);
        else if (argument->kind == ODS_FORMAT_REF)
            bind_ref(b, argument);
        else
            ods_refuse_element(b->reader, argument, "cannot be an argument of custom<>");
    }
    if (!b->reader->failed)
        ods_bind_directive(b->reader, custom);
}

static OdsElements values_of(Binder *b, const OdsElement *element)
{
    OdsElements values = {0};
    ods_collect_values(b->reader->model, element, &values);
    return values;
}

/* Each field is left with its parameter, whose name is its key. */
static void bind_struct(Binder *b, OdsElement *element)
{
    if (!element->children.count) {
        ods_refuse_element(b->reader, element, "needs parameters, or 'params'");
        return;
    }
    ods_unwrap_qualified(b->reader, element->children.data[0]);
    if (element->children.count == 1 && element->children.data[0]->kind == ODS_FORMAT_PARAMS)
        element->children = expand_params(b, element->children.data[0]);
    ODS_EACH(each, element->children) {
        OdsElement *field = *each;
        if (!resolve(b, field))
            continue;
        field->is_assured = true;
        if (field->kind == ODS_FORMAT_VARIABLE) {
            bind_variable(b, field);
        } else if (field->kind != ODS_FORMAT_CUSTOM) {
            ods_refuse_element(b->reader, field, "cannot be a field of a struct()");
        } else {
            bind_custom(b, field);
            OdsElements values = values_of(b, field);
            if (values.count == 1)
                field->param = values.data[0]->param;
            else if (!b->reader->has_lost_names)
                ods_refuse_element(b->reader, field,
                                   "must have exactly one parameter to be a field of a struct()");
        }
    }
}

static OdsElement *comma_at(Binder *b, const OdsElement *place)
{
    return ods_new_element(b->reader, ODS_FORMAT_LITERAL, ods_element_span(place), ",");
}

static OdsElement *gap_at(Binder *b, const OdsElement *place)
{
    return ods_new_element(b->reader, ODS_FORMAT_GAP, ods_element_span(place), "");
}

static OdsElement *copy_of(Binder *b, const OdsElement *variable)
{
    return ods_arena_copy(&b->reader->model->arena, variable, sizeof *variable);
}

/* An empty group, and the copy of `variable` that is to anchor it. */
static OdsElement *group_for(Binder *b, const OdsElement *variable, OdsElement **anchor)
{
    OdsElement *group =
        ods_new_element(b->reader, ODS_FORMAT_GROUP, ods_element_span(variable), "");
    group->anchor = *anchor = copy_of(b, variable);
    (*anchor)->is_assured = true;
    group->is_positional = true;
    return group;
}

/* Appends `,` $x or (`,` $x^)? for each variable from `first` on. */
static void add_after_commas(Binder *b, OdsElements *to, OdsElements variables, size_t first)
{
    for (size_t i = first; i < variables.count; i++) {
        OdsElement *variable = variables.data[i];
        OdsElements *into = to;
        if (variable->param->is_optional) {
            push(b, to, group_for(b, variables.data[i], &variable));
            into = &ODS_LAST(to)->children;
        }
        push(b, into, comma_at(b, variable));
        push(b, into, variable);
    }
}

/* Spells `params` out: commas stand between those that are printed. */
static void add_params(Binder *b, OdsElements *to, const OdsElement *params)
{
    OdsElements variables = expand_params(b, params);
    size_t required = variables.count;
    for (size_t i = variables.count; i-- > 0;)
        required = variables.data[i]->param->is_optional ? required : i;
    ODS_EACH(variable, variables)
        bind_variable(b, *variable);
    if (required == variables.count && required > MAX_ALL_OPTIONAL_PARAMS) {
        ods_element_error(b->reader, params,
                          "'params' is limited to %d parameters if all are optional; use "
                          "struct(params)",
                          MAX_ALL_OPTIONAL_PARAMS);
        return;
    }

    push(b, to, gap_at(b, params));
    for (size_t i = 0; i < required; i++) {
        OdsElement *anchor, *group = group_for(b, variables.data[i], &anchor);
        push(b, to, group);
        push(b, &group->children, anchor);
        if (required < variables.count) {
            push(b, &group->children, comma_at(b, params));
            push(b, &group->children, gap_at(b, params));
        } else {
            add_after_commas(b, &group->children, variables, i + 1);
            to = &group->otherwise;
        }
    }
    if (required < variables.count) {
        push(b, to, variables.data[required]);
        add_after_commas(b, to, variables, required + 1);
    }
}

static OdsElements bind_elements(Binder *b, OdsElements elements);

static OdsElements values_in(Binder *b, OdsElements branch)
{
    return values_of(b, &(OdsElement){.children = branch});
}

/* Types and attributes have no generic form to fall back on, so a group is printed if any of the
 * parameters on its anchor's side has a value. */
static void bind_group(Binder *b, OdsElement *group)
{
    bool is_anchored = ods_find_anchor(b->reader, group);
    group->children = bind_elements(b, group->children);
    group->otherwise = bind_elements(b, group->otherwise);
    if (!is_anchored || b->reader->has_lost_names)
        return;

    OdsElement *anchor = (OdsElement *)group->anchor;
    if (anchor->kind != ODS_FORMAT_PARAMS &&
        (anchor->kind == ODS_FORMAT_GROUP || !values_of(b, anchor).count)) {
        ods_element_error(b->reader, anchor,
                          "'%s' cannot be an anchor: that takes a parameter, params, struct() or "
                          "custom<>",
                          ods_spell(b->reader, anchor));
        return;
    }
    OdsElements shown =
        values_in(b, group->anchor_is_in_otherwise ? group->otherwise : group->children);
    ODS_EACH(value, values_of(b, group))
        if (!(*value)->param->is_optional)
            ods_element_error(b->reader, *value,
                              "parameter '%s' has no default, so it cannot be in an optional group",
                              (*value)->param->name);
    anchor->is_assured = shown.count == values_of(b, anchor).count;
}

static void bind_element(Binder *b, OdsElement *element)
{
    switch (element->kind) {
    case ODS_FORMAT_LITERAL:
    case ODS_FORMAT_SPACING:
        break;
    case ODS_FORMAT_VARIABLE:
        bind_variable(b, element);
        break;
    case ODS_FORMAT_CUSTOM:
        bind_custom(b, element);
        break;
    case ODS_FORMAT_STRUCT:
        bind_struct(b, element);
        break;
    case ODS_FORMAT_GROUP:
        bind_group(b, element);
        break;
    case ODS_FORMAT_REF:
    case ODS_FORMAT_STRING:
        ods_refuse_element(b->reader, element, "can only be an argument of custom<>");
        break;
    default:
        ods_refuse_element(b->reader, element, "is for ops, not for types and attributes");
    }
}

static OdsElements bind_elements(Binder *b, OdsElements elements)
{
    OdsElements bound = {0};
    ODS_EACH(each, elements) {
        OdsElement *element = *each;
        if (!resolve(b, element))
            continue;
        if (element->has_caret)
            ods_element_error(b->reader, element,
                              "an anchor must stand directly in an optional group");
        if (element->kind == ODS_FORMAT_PARAMS) {
            add_params(b, &bound, element);
            continue;
        }
        bind_element(b, element);
        if (element->kind != ODS_FORMAT_STRUCT || element->children.count)
            push(b, &bound, element);
    }
    return bound;
}

static bool has_hook(OdsElements elements)
{
    ODS_EACH(each, elements) {
        const OdsElement *element = *each;
        if ((element->directive && element->directive->kind == ODS_DIRECTIVE_HOOK) ||
            has_hook(element->children) || has_hook(element->otherwise))
            return true;
    }
    return false;
}

/* A stack of the brackets that are open. */
typedef struct Bracket {
    const OdsElement *literal;
    const struct Bracket *outer;
} Bracket;

static void refuse_bracket(Binder *b, const OdsElement *literal)
{
    if (!b->reader->failed)
        ods_element_error(b->reader, literal,
                          "`%s` may be printed without its partner, but the end of a type or an "
                          "attribute is found by matching brackets",
                          literal->text);
}

static const Bracket *match_brackets(Binder *b, OdsElements elements, const Bracket *open)
{
    static const char pairs[] = "()[]{}<>";
    ODS_EACH(each, elements) {
        const OdsElement *element = *each;
        const char *bracket =
            element->kind == ODS_FORMAT_LITERAL ? strchr(pairs, *element->text) : NULL;
        if (element->kind == ODS_FORMAT_GROUP) {
            const Bracket *one = match_brackets(b, element->children, open);
            const Bracket *other = open = match_brackets(b, element->otherwise, open);
            while (one != other && one && other && *one->literal->text == *other->literal->text) {
                one = one->outer;
                other = other->outer;
            }
            if (one != other)
                refuse_bracket(b, one ? one->literal : other->literal);
        } else if (bracket && (bracket - pairs) % 2 == 0) {
            open =
                ods_arena_copy(&b->reader->model->arena, &(Bracket){element, open}, sizeof *open);
        } else if (bracket && open && *open->literal->text == bracket[-1]) {
            open = open->outer;
        } else if (bracket) {
            refuse_bracket(b, open ? open->literal : element);
        }
    }
    return open;
}

static void check_brackets(Binder *b, OdsElements elements)
{
    const Bracket *open = has_hook(elements) ? NULL : match_brackets(b, elements, NULL);
    if (open)
        refuse_bracket(b, open->literal);
}

void ods_bind_def_format(OdsFormatReader *reader)
{
    const OdsDef *def = reader->def;
    Binder b = {.reader = reader, .def = def};
    b.shown = ODS_NEW_ARRAY(&reader->model->arena, const OdsElement *, def->params.count);
    reader->format->elements = bind_elements(&b, reader->format->elements);
    if (reader->has_lost_names)
        return;
    check_brackets(&b, reader->format->elements);
    ODS_EACH(param, def->params) {
        if (*shown_by(&b, param) || param->is_self_type)
            continue;
        ods_format_report(reader, param->is_optional ? TD_WARNING : TD_ERROR, (OdsFormatSpan){0},
                          "the format of '%s' leaves out parameter '%s'; add '$%s'", def->name,
                          param->name, param->name);
    }
}
