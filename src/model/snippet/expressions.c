/* Names, literals and operators. */
#include <ctype.h>
#include <errno.h>
#include <math.h>

#include "model/snippet/translator.h"

/* Some idioms write an operand twice, so nesting them doubles the C at each level. */
enum { MAX_EXPRESSION_SIZE = 1 << 18 };

static const SnipNode *part(const SnipNode *node, size_t index)
{
    return node->parts.data[index];
}

SnipValue ods_translate_as(Translator *t, const SnipNode *node, const OdsCType *wanted)
{
    return ods_convert_value(t->model, ods_translate_node(t, node, wanted), wanted);
}

/* Where a hook that fails would not make the whole fail. */
static SnipValue translate_exactly(Translator *t, const SnipNode *node, const OdsCType *hint)
{
    const char *hook_user = t->hook_user;
    t->hook_user = NULL;
    SnipValue value = ods_translate_node(t, node, hint);
    t->hook_user = hook_user;
    return value;
}

SnipValues ods_translate_nodes(Translator *t, SnipNodes nodes)
{
    SnipValues values = {0};
    ODS_EACH(node, nodes)
        ODS_ARENA_PUSH(&t->model->arena, &values, translate_exactly(t, *node, NULL));
    return values;
}

const char *ods_translate_condition(Translator *t, const SnipNode *node)
{
    const OdsCType *truth = ods_c_type(ODS_C_BOOL);
    if (t->hook_user)
        t->unknown = NULL;
    const char *text = ods_as_condition(t->model, ods_translate_node(t, node, truth));
    return text || !t->hook_user ? text : ods_call_hook(t, node->source, truth, "check").text;
}

static SnipValue translate_qualified(Translator *t, const char *name)
{
    const char *symbol = strrchr(name, ':');
    if (!symbol || symbol - name < 2)
        return UNMAPPED;
    const char *scope = ods_trimmed(t->model, (OdsStr){name, (size_t)(symbol - 1 - name)});
    const OdsCType *type = ods_map_c_type(t->model, scope);
    if (!type || type->kind != ODS_C_ENUM)
        return UNMAPPED;
    return ods_enum_case(t->model, type->enum_def, ods_trimmed(t->model, ods_str(symbol + 1)));
}

/* A macro or an object of the runtime or the dialect, rather than a type or a keyword. */
static bool is_c_constant(OdsModel *model, const char *name)
{
    SnipWordKind kind = ods_classify_word(model, name);
    return kind == WORD_OURS ? !ods_map_c_type(model, name)
                             : kind == WORD_STANDARD && isupper((unsigned char)*name);
}

static SnipValue translate_name(Translator *t, const char *name, const OdsCType *hint)
{
    OdsModel *model = t->model;
    const OdsBinding *variable = ods_find_variable(t, name);
    if (!variable && ods_text_is(name, "this"))
        variable = ods_find_variable(t, "$_op");
    if (variable)
        return (SnipValue){variable->c, variable->type};
    if (ods_text_is(name, "$_builder"))
        return snip_value(ods_find_context(t, (SnipValues){0}), ODS_C_CONTEXT);
    if (*name == '$')
        return ods_op_part(t, name + 1, t->is_plain_c);

    const char *brief = ods_short_name(model, name);
    if (ods_is_one_of(ods_str(brief), "true false"))
        return snip_value(brief, ODS_C_BOOL);
    if (ods_is_one_of(ods_str(brief), "nullptr nullopt NULL"))
        return (SnipValue){"NULL", &ods_null_type};
    SnipValue value = ods_apply_idiom(t, ods_text(model, "=%s", brief), (SnipValues){0});
    if (!value.text)
        value = translate_qualified(t, name);
    if (!value.text && hint && hint->kind == ODS_C_ENUM)
        value = ods_enum_case(model, hint->enum_def, name);
    if (!value.text && is_c_constant(model, name))
        value = snip_value(name, ODS_C_OTHER);
    return value;
}

/* Compilers warn of a literal that rounds to infinity or to zero. */
static const char *float_in_range(const char *text)
{
    bool is_single = tolower((unsigned char)strchr(text, '\0')[-1]) == 'f';
    errno = 0;
    double value = is_single ? strtof(text, NULL) : strtod(text, NULL);
    if (errno == ERANGE && isinf(value))
        return "__builtin_inf()";
    return errno == ERANGE && value == 0 ? "0.0" : text;
}

static SnipValue translate_number(OdsModel *model, const char *text)
{
    bool is_hex = text[0] == '0' && tolower((unsigned char)text[1]) == 'x';
    if (*text != '\'' && strpbrk(text, is_hex ? ".pP" : ".eE"))
        return snip_value(float_in_range(text), ODS_C_FLOAT);
    bool is_unsigned = *text != '\'' && strpbrk(text, "uU");
    return (SnipValue){text, ods_map_c_type(model, is_unsigned ? "uint64_t" : "int64_t")};
}

static SnipValue translate_member(Translator *t, const SnipNode *node)
{
    OdsModel *model = t->model;
    SnipValue object = translate_exactly(t, part(node, 0), NULL);
    if (!object.text || !ods_c_is_identifier(node->text))
        return UNMAPPED;
    bool is_arrow = node->kind == NODE_ARROW;
    const char *text = ods_text(model, "%s%s%s", ods_c_operand(model, object.text, PREC_POSTFIX),
                                is_arrow ? "->" : ".", node->text);
    OdsCKind kind = object.type->kind;
    if (kind == ODS_C_BUILDER && is_arrow && ods_is_one_of(ods_str(node->text), "ctx loc"))
        return snip_value(text, *node->text == 'c' ? ODS_C_CONTEXT : ODS_C_ATTR);
    if ((kind == ODS_C_SLICE || kind == ODS_C_STRING) && !is_arrow) {
        if (ods_text_is(node->text, kind == ODS_C_SLICE ? "count" : "size"))
            return (SnipValue){text, ods_map_c_type(model, "size_t")};
        return ods_text_is(node->text, "data") ? snip_value(text, ODS_C_OTHER) : UNMAPPED;
    }
    return kind == ODS_C_OTHER ? snip_value(text, ODS_C_OTHER) : UNMAPPED;
}

SnipValue ods_range_element(OdsModel *model, SnipValue range, const char *index)
{
    SnipValue slice = ods_as_slice(model, range);
    if (!slice.text || !index || slice.type->element->kind == ODS_C_STRING)
        return UNMAPPED;
    return (SnipValue){ods_text(model, "ODS_AT(%s, %s)", slice.text, index), slice.type->element};
}

static SnipValue translate_index(Translator *t, const SnipNode *node)
{
    OdsModel *model = t->model;
    SnipValue object = translate_exactly(t, part(node, 0), NULL);
    SnipValue index =
        ods_convert_value(model, translate_exactly(t, part(node, 1), NULL), ods_c_type(ODS_C_INT));
    if (!snip_is(object, ODS_C_OTHER))
        return ods_range_element(model, object, index.text);
    return snip_value(ods_c_fill(model, "$0[$1]", (const char *[]){object.text, index.text}),
                      ODS_C_OTHER);
}

static SnipValue translate_cast(Translator *t, const SnipNode *node)
{
    OdsModel *model = t->model;
    const char *spelling = ods_trimmed(model, (OdsStr){node->text + 1, strlen(node->text) - 2});
    const OdsCType *type = ods_map_c_type(model, spelling);
    const SnipNode *operand = part(node, 0);
    if (operand->kind != NODE_LIST)
        return ods_force(model, translate_exactly(t, operand, type), type);
    CTexts members = {0};
    ODS_EACH(member, operand->parts)
        ODS_ARENA_PUSH(&model->arena, &members, translate_exactly(t, *member, NULL).text);
    const char *inside = ods_c_join(model, members, ", ");
    if (!inside || (!type && ods_classify_word(model, spelling) == WORD_UNKNOWN))
        return UNMAPPED;
    return (SnipValue){ods_text(model, "(%s){%s}", type ? type->c : spelling, inside),
                       type ? type : ods_c_type(ODS_C_OTHER)};
}

static bool is_arithmetic(SnipValue value)
{
    return snip_is(value, ODS_C_INT) || snip_is(value, ODS_C_FLOAT) || snip_is(value, ODS_C_ENUM) ||
           snip_is(value, ODS_C_BOOL) || (value.text && value.type == ods_c_type(ODS_C_OTHER));
}

static SnipValue translate_prefix(Translator *t, const SnipNode *node)
{
    OdsModel *model = t->model;
    char sign = *node->text;
    SnipValue value =
        translate_exactly(t, part(node, 0), sign == '!' ? ods_c_type(ODS_C_BOOL) : NULL);
    if (sign == '!')
        return snip_value(ods_c_not(model, ods_as_condition(model, value)), ODS_C_BOOL);
    if (!value.text)
        return UNMAPPED;
    bool is_c = value.type->kind == ODS_C_OTHER || t->is_plain_c;
    const char *text =
        ods_text(model, "%c%s", sign, ods_c_operand(model, value.text, PREC_POSTFIX));
    if (sign != '*' && sign != '&')
        return is_arithmetic(value) ? (SnipValue){text, value.type} : UNMAPPED;
    if (is_c)
        return snip_value(text, ODS_C_OTHER);
    /* A reference and an optional are both pointers here; an optional property is its value. */
    return ods_is_pointer(value.type) || sign == '*' ? value : UNMAPPED;
}

static const OdsCType *arithmetic_type(OdsModel *model, const OdsCType *a, const OdsCType *b)
{
    if (a->kind == ODS_C_OTHER || b->kind == ODS_C_OTHER)
        return ods_c_type(ODS_C_OTHER);
    if (a->kind == ODS_C_FLOAT || b->kind == ODS_C_FLOAT)
        return ods_c_type(ODS_C_FLOAT);
    if (a->kind == ODS_C_ENUM && a->enum_def == b->enum_def)
        return a;
    return a->is_signed && b->is_signed ? ods_c_type(ODS_C_INT) : ods_map_c_type(model, "uint64_t");
}

static SnipValue translate_binary(Translator *t, const SnipNode *node)
{
    OdsModel *model = t->model;
    const char *sign =
        *node->text == '>' && ods_has_suffix(node->text + 1, ">") ? ">>" : node->text;
    SnipValue left = translate_exactly(t, part(node, 0), NULL);
    SnipValue right = translate_exactly(t, part(node, 1), left.text ? left.type : NULL);
    if (!left.text && right.text && part(node, 0)->kind == NODE_CALL &&
        part(part(node, 0), 0)->kind == NODE_NAME && part(node, 0)->depth <= 3)
        left = translate_exactly(t, part(node, 0), right.type);
    if (ods_is_one_of(ods_str(sign), "== != < > <= >="))
        return ods_compare(model, left, sign, right);
    if (!is_arithmetic(left) || !is_arithmetic(right))
        return UNMAPPED;
    const OdsCType *type = arithmetic_type(model, left.type, right.type);
    const char *text = ods_c_binary(model, left.text, sign, right.text);
    /* A query answers 0 where C++ would have asserted, and that must not trap. */
    bool is_divisor_known = *right.text >= '1' && *right.text <= '9' && !strchr(right.text, ' ');
    if (strchr("/%", *sign) && type->kind == ODS_C_INT && !is_divisor_known)
        text = ods_text(model, "%s ? %s : 0", ods_as_condition(model, right), text);
    return (SnipValue){text, type};
}

const char *ods_join_conditions(Translator *t, const char *joint, CTexts conditions)
{
    OdsModel *model = t->model;
    CTexts ordered = {0}, hooked = {0};
    ODS_EACH(text, conditions) {
        bool is_hooked = t->hook_user && ods_calls_hook(model, *text);
        ODS_ARENA_PUSH(&model->arena, is_hooked ? &hooked : &ordered, *text);
    }
    ODS_EACH(text, hooked)
        ODS_ARENA_PUSH(&model->arena, &ordered, *text);
    return ods_c_logical(model, joint, ordered);
}

static SnipValue translate_logical(Translator *t, const SnipNode *node)
{
    CTexts conditions = {0};
    ODS_EACH(operand, node->parts)
        ODS_ARENA_PUSH(&t->model->arena, &conditions, ods_translate_condition(t, *operand));
    return snip_value(ods_join_conditions(t, node->text, conditions), ODS_C_BOOL);
}

static SnipValue translate_choice(Translator *t, const SnipNode *node, const OdsCType *hint)
{
    OdsModel *model = t->model;
    const char *condition =
        ods_as_condition(model, translate_exactly(t, part(node, 0), ods_c_type(ODS_C_BOOL)));
    SnipValue yes = translate_exactly(t, part(node, 1), hint);
    SnipValue no = translate_exactly(t, part(node, 2), hint);
    if (!condition || !yes.text || !no.text)
        return UNMAPPED;
    const OdsCType *type = yes.type->kind == ODS_C_OTHER ? no.type : yes.type;
    if (yes.type->kind == ODS_C_INT && no.type->kind == ODS_C_INT &&
        yes.type->is_signed != no.type->is_signed) {
        type = ods_c_type(ODS_C_INT);
        yes = ods_force(model, yes, type);
        no = ods_force(model, no, type);
    }
    yes = ods_convert_value(model, yes, type);
    no = ods_convert_value(model, no, type);
    if (!yes.text || !no.text)
        return UNMAPPED;
    if (ods_is_one_of(ods_str(condition), "true false"))
        return *condition == 't' ? yes : no;
    return (SnipValue){ods_text(model, "%s ? %s : %s", ods_c_operand(model, condition, PREC_OR),
                                ods_c_operand(model, yes.text, PREC_OR),
                                ods_c_operand(model, no.text, PREC_CHOICE)),
                       type};
}

/* Its type is void, so it can only be a statement. */
static SnipValue translate_assignment(Translator *t, const SnipNode *node)
{
    const SnipNode *target = part(node, 0);
    const OdsBinding *found = target->kind == NODE_NAME ? ods_find_variable(t, target->text) : NULL;
    if (!found || (size_t)(found - t->variables.data) < t->num_captured ||
        !ods_c_is_identifier(found->c))
        return UNMAPPED;
    SnipValue variable = {found->c, found->type};
    if (!ods_text_is(node->text, "=") && !is_arithmetic(variable))
        return UNMAPPED;
    if (node->parts.count == 1)
        return snip_value(ods_text(t->model, "%s%s", variable.text, node->text), ODS_C_VOID);
    /* A list made here would not outlive the block that it is assigned in. */
    SnipValue value = ods_translate_as(t, part(node, 1), variable.type);
    if (!value.text || (snip_is(value, ODS_C_SLICE) && strstr(value.text, "ODS_")))
        return UNMAPPED;
    return snip_value(ods_text(t->model, "%s %s %s", variable.text, node->text, value.text),
                      ODS_C_VOID);
}

static SnipValue translate_by_kind(Translator *t, const SnipNode *node, const OdsCType *hint)
{
    switch (node->kind) {
    case NODE_NAME:
        return translate_name(t, node->text, hint);
    case NODE_NUMBER:
        return translate_number(t->model, node->text);
    case NODE_STRING:
        return (SnipValue){node->text, &ods_literal_type};
    case NODE_LIST:
        return ods_make_slice(
            t->model, ods_translate_nodes(t, (SnipNodes){node->parts.data, node->parts.count}));
    case NODE_CALL:
        return ods_translate_call(t, node, hint);
    case NODE_MEMBER:
    case NODE_ARROW:
        return translate_member(t, node);
    case NODE_INDEX:
        return translate_index(t, node);
    case NODE_CAST:
        return translate_cast(t, node);
    case NODE_PREFIX:
        return translate_prefix(t, node);
    case NODE_BINARY:
        return translate_binary(t, node);
    case NODE_LOGICAL:
        return translate_logical(t, node);
    case NODE_CHOICE:
        return translate_choice(t, node, hint);
    case NODE_ASSIGN:
        return translate_assignment(t, node);
    default:
        return UNMAPPED;
    }
}

SnipValue ods_translate_node(Translator *t, const SnipNode *node, const OdsCType *hint)
{
    SnipValue value = translate_by_kind(t, node, hint);
    return value.text && strlen(value.text) <= MAX_EXPRESSION_SIZE ? value : UNMAPPED;
}
