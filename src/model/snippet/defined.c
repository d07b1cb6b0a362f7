/* What the input defines: types, attributes, enums, and the parts of an op. The dialect's own types
 * and attributes are reached through their generated functions, and all others by name. */
#include "model/c_names.h"
#include "model/def.h"
#include "model/enum.h"
#include "model/op.h"
#include "model/snippet/translator.h"

/* NULL if it is another dialect's, or has not been read yet. */
static const OdsDef *own_def(OdsModel *model, const TdRecord *record)
{
    OdsSnippetState *state = ods_snippet_state(model);
    for (; state->types_seen < model->types.count; state->types_seen++) {
        const OdsDef *def = model->types.data[state->types_seen];
        ods_map_put(&state->own_defs, def->record, def);
    }
    for (; state->attrs_seen < model->attrs.count; state->attrs_seen++) {
        const OdsDef *def = model->attrs.data[state->attrs_seen];
        ods_map_put(&state->own_defs, def->record, def);
    }
    return ods_map_get(&state->own_defs, record);
}

static const char *noun(const OdsCType *class)
{
    return class->kind == ODS_C_ATTR ? "attr" : "type";
}

const char *ods_enum_test(OdsModel *model, const OdsEnumDef *def, const char *attr)
{
    return ods_text(model,
                    "ods_attr_is(%s, ODS_ATTR_INTEGER) && "
                    "ods_type_is_signless(ods_attr_type(%s), %u) && "
                    "ods_enum_is_valid(%s_enum(), ods_unsigned_value(%s))",
                    attr, attr, def->width, def->c_prefix, attr);
}

const char *ods_class_test(OdsModel *model, const OdsCType *class, SnipValue value)
{
    value = ods_convert_value(model, value, class);
    if (!value.text || (class->kind != ODS_C_TYPE && class->kind != ODS_C_ATTR))
        return NULL;
    if (class->record) {
        const OdsDef *def = own_def(model, class->record);
        return def ? ods_text(model, "%s_is(%s)", def->c_prefix, value.text)
                   : ods_text(model, "ods_%s_is_named(%s, \"%s\")", noun(class), value.text,
                              ods_def_name(model, class->record));
    }
    if (class->enum_def)
        return ods_enum_test(model, class->enum_def, value.text);
    if (!class->cpp_class)
        return ods_as_condition(model, value);
    return class->test ? ods_c_fill(model, ods_link_library(model, class->test), &value.text)
                       : NULL;
}

/* How a parameter of another dialect's def is stored; NULL if it has no counterpart in C. */
static const OdsCType *foreign_param_type(OdsModel *model, const TdValue *param)
{
    const TdRecord *record = td_as_def(param);
    const char *spelling = record ? td_get_string(record, "cppType") : td_as_string(param);
    const OdsCType *type =
        ods_map_c_type(model, spelling ? spelling : td_get_string(record, "storageType"));
    return type && type->kind != ODS_C_OTHER && type->kind != ODS_C_VOID ? type : NULL;
}

static const OdsCType *as_stored(OdsModel *model, const OdsCType *type)
{
    return type->kind == ODS_C_ENUM ? ods_map_c_type(model, "uint64_t") : type;
}

static SnipValue make_own(OdsModel *model, const OdsDef *def, const char *context,
                          SnipValues arguments)
{
    CTexts texts = {0};
    ODS_ARENA_PUSH(&model->arena, &texts, context);
    for (size_t i = 0; i < def->params.count; i++) {
        const OdsParamDef *param = &def->params.data[i];
        const char *text = NULL;
        if (i < arguments.count)
            text = ods_convert_value(model, arguments.data[i], param->type).text;
        else if (param->default_value.text && !param->default_value.helpers.count)
            text = ods_c_rename(model, param->default_value.text, "ctx", context);
        else if (param->is_optional && !param->default_value.text)
            text = ods_zero_of(model, param->type);
        ODS_ARENA_PUSH(&model->arena, &texts, text);
    }
    const char *list = ods_c_join(model, texts, ", ");
    return (SnipValue){list ? ods_text(model, "%s_get(%s)", def->c_prefix, list) : NULL, NULL};
}

/* The struct of parameters is written out again, since the other dialect's header is not here. */
static SnipValue make_foreign(OdsModel *model, const OdsCType *class, const char *context,
                              SnipValues arguments)
{
    TdValueList params = td_dag_args(td_get_dag(class->record, "parameters"));
    CTexts members = {0}, values = {0};
    for (size_t i = 0; i < params.count; i++) {
        const OdsCType *type = foreign_param_type(model, params.data[i]);
        if (!type)
            return UNMAPPED;
        SnipValue value = i < arguments.count ? arguments.data[i] : UNMAPPED;
        const char *fallback = td_get_text(td_as_def(params.data[i]), "defaultValue");
        if (!value.text && ods_is_one_of(ods_str(fallback), "0 {} nullptr NULL false"))
            value = (SnipValue){"{}", &ods_empty_type};
        ODS_ARENA_PUSH(&model->arena, &values, ods_convert_value(model, value, type).text);
        ODS_ARENA_PUSH(&model->arena, &members,
                       ods_declare(model, as_stored(model, type), ods_text(model, "p%zu;", i)));
    }
    const char *list = ods_c_join(model, values, ", ");
    if (!list)
        return UNMAPPED;
    const char *stored = params.count ? ods_text(model, "&(struct { %s }){%s}",
                                                 ods_c_join(model, members, " "), list)
                                      : "NULL";
    return (SnipValue){ods_text(model,
                                "ods_%s_get(%s, ods_find_%s_info(%s, ods_str(\"%s\")), %s, NULL)",
                                noun(class), context, noun(class), context,
                                ods_def_name(model, class->record), stored),
                       NULL};
}

static const char *make_enum_attr(OdsModel *model, const OdsCType *class, const char *context,
                                  SnipValue value)
{
    const char *number = ods_convert_value(model, value, ods_c_type(ODS_C_INT)).text;
    if (!number)
        return NULL;
    return class->record ? ods_text(model, "ods_enum_attr(%s, \"%s\", %s)", context,
                                    ods_def_name(model, class->record), number)
                         : ods_text(model, "ods_integer_attr(ods_integer_type(%s, %u), %s)",
                                    context, class->enum_def->width, number);
}

SnipValue ods_make_defined(Translator *t, const OdsCType *class, SnipValues arguments)
{
    OdsModel *model = t->model;
    const char *context = ods_find_context(t, arguments);
    if (arguments.count && snip_is(arguments.data[0], ODS_C_CONTEXT)) {
        context = arguments.data[0].text;
        arguments = (SnipValues){arguments.data + 1, arguments.count - 1, 0};
    }
    if (!context || class->kind == ODS_C_ENUM)
        return UNMAPPED;
    const OdsDef *def = class->record ? own_def(model, class->record) : NULL;
    if (class->enum_def && !def && arguments.count == 1)
        return (SnipValue){make_enum_attr(model, class, context, arguments.data[0]), class};
    if (!class->record ||
        arguments.count > td_dag_args(td_get_dag(class->record, "parameters")).count)
        return UNMAPPED;
    SnipValue made = def ? make_own(model, def, context, arguments)
                         : make_foreign(model, class, context, arguments);
    return (SnipValue){made.text, class};
}

/* Whether `getter` is "get" and the name in CamelCase. */
static bool is_getter_of(OdsModel *model, const char *getter, const char *name)
{
    return name && *name && ods_text_starts(getter, "get") &&
           ods_text_is(getter + strlen("get"), ods_camel_case(model, name));
}

static SnipValue read_foreign(OdsModel *model, SnipValue object, const char *name,
                              const OdsCType *type)
{
    const char *word = noun(object.type), *stored = as_stored(model, type)->c;
    const char *helper = ods_define_helper(
        model, ods_text(model, "read_%s", ods_snake_case(model, name)), type,
        ods_declare(model, object.type, word),
        ods_text(model, "%s%sconst *param = ods_%s_param(%s, \"%s\");\nreturn param ? *param : %s;",
                 stored, ods_has_suffix(stored, "*") ? "" : " ", word, word, name,
                 ods_zero_of(model, as_stored(model, type))));
    return (SnipValue){ods_text(model, "%s(%s)", helper, object.text), type};
}

SnipValue ods_read_defined(OdsModel *model, SnipValue object, const char *getter)
{
    const OdsCType *class = object.type;
    if (class->kind == ODS_C_ATTR && class->enum_def && ods_text_is(getter, "getValue")) {
        const char *number = ods_text(model, "ods_enum_attr_value(%s)", object.text);
        return (SnipValue){ods_c_cast(model, class->enum_def->c_type, number),
                           ods_enum_c_type(model, class->enum_def)};
    }
    const TdValue *params = td_get_dag(class->record, "parameters");
    const OdsDef *def = params ? own_def(model, class->record) : NULL;
    if (def) {
        ODS_EACH(param, def->params)
            if (!param->is_opaque && is_getter_of(model, getter, param->name))
                return (SnipValue){ods_text(model, "%s(%s)", param->getter, object.text),
                                   param->type};
        return UNMAPPED;
    }
    for (size_t i = 0; i < td_dag_args(params).count; i++) {
        if (!is_getter_of(model, getter, td_dag_arg_name(params, i)))
            continue;
        const OdsCType *type = foreign_param_type(model, td_dag_args(params).data[i]);
        return type ? read_foreign(model, object, td_dag_arg_name(params, i), type) : UNMAPPED;
    }
    return UNMAPPED;
}

SnipValue ods_enum_case(OdsModel *model, const OdsEnumDef *def, const char *symbol)
{
    ODS_EACH(each, def->cases)
        if (ods_text_is(each->symbol, symbol) || ods_text_is(each->c_name, symbol))
            return (SnipValue){each->c_name, ods_enum_c_type(model, def)};
    return UNMAPPED;
}

static SnipValue read_part(Translator *t, const OdsPart *part, bool as_attribute)
{
    OdsModel *model = t->model;
    OdsCode code = ods_read_part(model, part);
    const OdsAttrRule *rule = part->attr;
    if (!rule || !code.text)
        return (SnipValue){code.text, code.type};
    if (!as_attribute && rule->to_value.text)
        return (SnipValue){ods_c_rename(model, rule->to_value.text, "attr", code.text),
                           rule->value};
    const OdsCType *class = ods_map_c_type(model, td_get_string(rule->record, "storageType"));
    return (SnipValue){code.text, class && class->kind == ODS_C_ATTR ? class : code.type};
}

SnipValue ods_op_part(Translator *t, const char *name, bool as_attribute)
{
    const OdsPart *part = t->op && *name ? ods_find_part(t->op, name) : NULL;
    return part ? read_part(t, part, as_attribute) : UNMAPPED;
}

static SnipValue find_getter(Translator *t, OdsParts parts, const char *getter)
{
    OdsModel *model = t->model;
    ODS_EACH(part, parts) {
        if (is_getter_of(model, getter, (*part)->name))
            return read_part(t, *part, false);
        if ((*part)->attr && is_getter_of(model, getter, ods_text(model, "%s_attr", (*part)->name)))
            return read_part(t, *part, true);
    }
    return UNMAPPED;
}

/* A method of the extraClassDeclaration that takes nothing and only returns an expression. */
static SnipValue inline_method(Translator *t, const char *name)
{
    enum { MAX_INLINED_METHODS = 4 }; /* one inside another */
    OdsModel *model = t->model;
    const char *methods = td_get_text(t->op->record, "extraClassDeclaration");
    if (t->inlined_methods == MAX_INLINED_METHODS || !strstr(methods, name))
        return UNMAPPED;
    SnipTokens tokens = ods_scan_snippet(&model->arena, methods);
    for (size_t at = 0; at + 3 < tokens.count; at++) {
        const SnipToken *head = &tokens.data[at];
        if (!ods_str_is(head->text, name) || head[1].kind != '(' || head[2].kind != ')' ||
            head[3].kind != '{')
            continue;
        size_t start = at + 4, end = start;
        while (end < tokens.count && tokens.data[end].kind != '}')
            end++;
        const SnipNode *body = ods_parse_snippet(
            &model->arena, (SnipTokens){tokens.data + start, end - start, 0}, true);
        const SnipNode *only = body && body->parts.count == 1 ? body->parts.data[0] : NULL;
        if (!only || only->kind != NODE_RETURN || !only->parts.count)
            break;
        Translator inside = ods_translator(model, &(OdsSnippet){.op = t->op});
        inside.inlined_methods = t->inlined_methods + 1;
        return ods_translate_node(&inside, only->parts.data[0], NULL);
    }
    return UNMAPPED;
}

SnipValue ods_op_getter(Translator *t, const char *getter)
{
    if (!t->op)
        return UNMAPPED;
    SnipValue value = UNMAPPED;
    for (OdsPartKind kind = 0; !value.text && kind < ODS_NUM_PART_KINDS; kind++)
        value = find_getter(t, ods_parts_of(t->op, kind), getter);
    if (!value.text)
        value = inline_method(t, getter);
    if (!value.text && ods_text_is(getter, "getType") && t->op->results.count == 1)
        value = ods_apply_method(t->model, read_part(t, t->op->results.data[0], false), ".getType");
    if (!value.text)
        value = ods_apply_method(t->model, snip_value("op", ODS_C_OP),
                                 ods_text(t->model, ".%s", getter));
    return value;
}
