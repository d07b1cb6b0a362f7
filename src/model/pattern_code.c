/* The code in a pattern: constraints, native calls and constant attributes. */
#include <ctype.h>

#include "model/c_names.h"
#include "model/pattern_reader.h"
#include "model/predicate.h"

static void add_binding(Translator *t, const char *name, SnipValue value)
{
    if (value.text)
        ODS_ARENA_PUSH(&t->model->arena, &t->variables, (OdsBinding){name, value.text, value.type});
}

static Translator translator_for(PatternReader *r, const TdRecord *code, SnipValue self,
                                 SnipValues arguments)
{
    OdsModel *model = r->model;
    Translator t = ods_translator(model, &(OdsSnippet){.context = "ctx"});
    if (r->steps == &r->pattern->rewrite) {
        add_binding(&t, "$_builder", snip_value("b", ODS_C_BUILDER));
        add_binding(&t, "$_loc", snip_value("b->loc", ODS_C_ATTR));
    }
    add_binding(&t, "$_self", self);
    for (size_t i = 0; i < arguments.count; i++)
        add_binding(&t, ODS_JOIN(model, "$", ods_decimal(model, i)), arguments.data[i]);
    t.hook_user =
        code && !td_is_anonymous(code) ? ods_snake_case(model, td_name(code)) : r->pattern->c_name;
    return t;
}

/* Without this, a slip would become a hook. */
static void check_placeholders(PatternReader *r, const Translator *t, PatternArg code,
                               const char *text)
{
    ODS_EACH(token, ods_scan_snippet(&r->model->arena, text)) {
        const char *word = ods_arena_text(&r->model->arena, token->text);
        if (*word == '$' && !ods_find_variable(t, word) && !ods_text_is(word, "$_builder"))
            ods_pattern_error(r, ods_arg_span(r, code), "%s uses %s, which it is not given here",
                              ods_describe_arg(r, code), word);
    }
}

const char *ods_pattern_condition(PatternReader *r, const TdRecord *constraint, SnipValue self,
                                  SnipValues arguments)
{
    PatternArg arg = {.def = constraint};
    Translator t = translator_for(r, constraint, self, arguments);
    check_placeholders(r, &t, arg, td_get_text(td_get_def(constraint, "predicate"), "predExpr"));
    const char *condition = r->has_failed ? NULL : ods_translate_predicate(&t, constraint);
    if (condition)
        return condition;
    return ods_pattern_error(r, ods_arg_span(r, arg), "%s cannot be applied to these arguments",
                             ods_describe_arg(r, arg))
        .text;
}

/* $1... is $1, $2 and so on to the last. */
static const char *spell_out_ranges(OdsModel *model, const char *text, size_t count)
{
    for (size_t first = 0; first < count && strstr(text, "..."); first++) {
        const char *range = ods_text(model, "$%zu...", first);
        if (!strstr(text, range))
            continue;
        CTexts each = {0};
        for (size_t i = first; i < count; i++)
            ODS_ARENA_PUSH(&model->arena, &each, ods_text(model, "$%zu", i));
        text = ods_replace_text(model, text, range, ods_c_join(model, each, ", "));
    }
    return text;
}

SnipValue ods_native_value(PatternReader *r, PatternArg call, SnipValue self, SnipValues arguments,
                           const OdsCType *wanted)
{
    OdsModel *model = r->model;
    const char *text = call.def ? td_get_text(call.def, "expression") : td_as_string(call.value);
    text = spell_out_ranges(model, text, arguments.count);
    if (r->steps == &r->pattern->match) /* a matcher's arguments are addresses already */
        text = ods_replace_text(model, ods_replace_text(model, text, "&&$", "&& $"), "&$", "$");
    Translator t = translator_for(r, call.def, self, arguments);
    check_placeholders(r, &t, call, text);
    if (r->has_failed)
        return PLACEHOLDER;

    /* Code that has a type of its own keeps it; the caller knows how to say that it is wrong. */
    const char *hook_user = t.hook_user;
    t.hook_user = NULL;
    SnipValue value = wanted ? ods_translate_text(&t, text, wanted) : UNMAPPED;
    if (!value.text)
        value = ods_translate_text(&t, text, NULL);
    if (!wanted)
        wanted = ods_c_type(ODS_C_VALUE);
    if (!value.text)
        value = ods_translate_text(&t, text, wanted);
    t.hook_user = hook_user;
    t.unknown = NULL;
    if (!value.text)
        value = ods_call_hook(&t, ods_str(text), wanted, "native");
    if (!value.text)
        return ods_pattern_error(r, ods_arg_span(r, call), "%s cannot be given these arguments",
                                 ods_describe_arg(r, call));
    return value.type->kind == ODS_C_OTHER ? (SnipValue){value.text, wanted} : value;
}

SnipValue ods_constant_attr(PatternReader *r, PatternArg constant)
{
    OdsModel *model = r->model;
    const TdRecord *attr = td_get_def(constant.def, "attr");
    const char *value = td_get_text(constant.def, "value");
    const OdsAttrRule *rule = ods_attr_rule(model, attr, r->pattern->c_name);
    if (rule->enum_def && rule->from_value.text && isdigit((unsigned char)*value))
        return snip_value(ods_c_rename(model, rule->from_value.text, "value", value), ODS_C_ATTR);
    OdsCode code = ods_default_from_value(model, rule, value);
    if (!code.text)
        code = ods_translate_constant(
            model, ods_replace_text(model, td_get_text(attr, "constBuilderCall"), "$0", value),
            ODS_C_ATTR, r->pattern->c_name, "constant");
    if (code.text)
        return snip_value(code.text, ODS_C_ATTR);
    return ods_pattern_error(r, ods_arg_span(r, constant),
                             "%s has no constBuilderCall, so it cannot be a constant",
                             ods_describe_arg(r, (PatternArg){.def = attr}));
}
