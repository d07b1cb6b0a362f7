/* The rules of types, regions and whole ops. Those of attributes are in constraint_attr.c. */
#include "model/constraint.h"

#include "model/def.h"
#include "model/op.h"
#include "model/predicate.h"

static const OdsConstraint *constraint_on(OdsModel *model, const TdRecord *record,
                                          SnipValue subject, const char *user)
{
    Translator t = ods_predicate_translator(model, subject, subject, user);
    return ods_intern_constraint(model, record, ods_translate_predicate(&t, record));
}

static bool is_group(const TdRecord *record)
{
    return td_is_a(record, "Variadic") || td_is_a(record, "Optional");
}

const OdsTypeRule *ods_type_rule(OdsModel *model, const TdRecord *record, const char *user)
{
    record = ods_unwrap(model, ods_bare_constraint(record), "baseType", is_group);
    OdsTypeRule *rule = record ? ods_map_get(ods_known_rules(model), record) : NULL;
    if (rule)
        return rule;
    rule = ODS_NEW(&model->arena, OdsTypeRule);
    rule->record = record;
    rule->constraint = constraint_on(model, record, snip_value("type", ODS_C_TYPE), user);
    rule->build = ods_translate_constant(model, td_get_string(record, "builderCall"), ODS_C_TYPE,
                                         user, "build_type");
    if (td_is_a(record, "TypeDef") && *td_get_text(record, "mnemonic") &&
        !ods_text_is(td_get_text(td_get_def(record, "dialect"), "name"), "builtin"))
        rule->dialect_type = ods_def_name(model, record);
    if (record)
        ods_map_put(ods_known_rules(model), record, rule);
    return rule;
}

const OdsConstraint *ods_region_rule(OdsModel *model, const TdRecord *record, const char *user)
{
    return constraint_on(model, record, snip_value("region", ODS_C_REGION), user);
}

static SnipValue transform(OdsModel *model, const TdRecord *trait, SnipValue from,
                           const OdsCType *wanted, const char *context, const char *user)
{
    const OdsBinding self = {"$_self", from.text, from.type};
    Translator t = ods_translator(model, &(OdsSnippet){.bindings = {&self, 1}, .context = context});
    const char *text = td_get_text(trait, "transformer");
    SnipValue value = ods_translate_text(&t, text, wanted);
    t.hook_user = user;
    return value.text ? value : ods_call_hook(&t, ods_str(text), wanted, "transform");
}

OdsCode ods_type_transform(OdsModel *model, const TdRecord *trait, bool from_list, bool to_list,
                           const char *user)
{
    const OdsCType *one = ods_c_type(ODS_C_TYPE), *list = ods_c_slice_of(one);
    SnipValue from = from_list ? (SnipValue){"types", list} : (SnipValue){"type", one};
    const char *context =
        from_list ? "ods_type_context(ODS_AT(types, 0))" : "ods_type_context(type)";
    return ods_finish_code(model,
                           transform(model, trait, from, to_list ? list : one, context, user));
}

/* A TypesMatchWith whose transformer is a hook needs no second hook to be checked. */
static const char *match_through_hook(Translator *t, const TdRecord *trait)
{
    OdsModel *model = t->model;
    const char *code = td_get_text(td_get_def(trait, "predicate"), "predExpr");
    if (!strstr(code, "equal_to<>()") && !strstr(code, "llvm::equal(") &&
        !strstr(code, "ODS_SAME("))
        return NULL;
    SnipValue from = ods_op_part(t, td_get_text(trait, "lhs"), true);
    SnipValue to = ods_op_part(t, td_get_text(trait, "rhs"), true);
    if (!from.text || !to.text)
        return NULL;
    SnipValue given = ods_apply_method(model, from, ".getType");
    SnipValue actual = ods_apply_method(model, to, ".getType");
    if (!given.text || !actual.text)
        return NULL;
    SnipValue wanted =
        transform(model, trait, given, actual.type, "ods_op_context(op)", t->op->c_prefix);
    CTexts ways = {0};
    if (td_is_a(trait, "OptionalTypesMatchWith")) {
        ODS_ARENA_PUSH(&model->arena, &ways, ods_c_not(model, ods_as_condition(model, from)));
        ODS_ARENA_PUSH(&model->arena, &ways, ods_c_not(model, ods_as_condition(model, to)));
    }
    ODS_ARENA_PUSH(&model->arena, &ways, ods_compare(model, wanted, "==", actual).text);
    return ods_c_logical(model, "||", ways);
}

const OdsConstraint *ods_op_predicate(OdsModel *model, const OdsOpDef *op, const TdRecord *trait)
{
    const OdsBinding self = {"$_self", "op", ods_c_type(ODS_C_OP)};
    Translator t = ods_translator(model, &(OdsSnippet){.op = op, .bindings = {&self, 1}});
    const char *condition = NULL;
    if (td_is_a(trait, "TypesMatchWith") && !(condition = ods_translate_predicate(&t, trait)))
        condition = match_through_hook(&t, trait);
    t.hook_user = op->c_prefix;
    return ods_intern_constraint(model, trait,
                                 condition ? condition : ods_translate_predicate(&t, trait));
}
