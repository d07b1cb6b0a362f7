/* What stands behind a custom<>: a directive of the runtime, or two hooks. */
#include "model/c_names.h"
#include "model/format_reader.h"

/* The parameters of a pair of hooks, after the fixed ones. */
typedef struct {
    OdsModel *model;
    const char *parse, *print;
    const char *key; /* their types alone, which is what makes two uses of a name one directive */
    const char *left_out;
} Signature;

static const char *declare(OdsModel *model, const char *type, const char *name)
{
    return ODS_JOIN(model, ", ", type, type[strlen(type) - 1] == '*' ? "" : " ", name);
}

static const char *pointer_to(OdsModel *model, const char *type)
{
    return ODS_JOIN(model, type, type[strlen(type) - 1] == '*' ? "*" : " *");
}

/* Either type may be NULL, where that hook has no use for the argument. */
static void add(Signature *s, const char *parsed, const char *printed, const char *name)
{
    while (ods_mentions(ods_str(s->parse), ods_str(name)) ||
           ods_mentions(ods_str(s->print), ods_str(name)))
        name = ODS_JOIN(s->model, name, "_");
    if (parsed)
        s->parse = ODS_JOIN(s->model, s->parse, declare(s->model, parsed, name));
    if (printed)
        s->print = ODS_JOIN(s->model, s->print, declare(s->model, printed, name));
    s->key = ODS_JOIN(s->model, s->key, ",", parsed ? parsed : "", ";", printed ? printed : "");
}

static void add_part(Signature *s, const OdsElement *argument, bool is_ref)
{
    static const struct {
        const char *parsed, *one, *many;
    } types[] = {
        [ODS_PART_OPERAND] = {"OdsValueNames", "OdsValue *", "OdsValues"},
        [ODS_PART_RESULT] = {"OdsTypes", "const OdsType *", "OdsTypes"}, /* serves all types */
        [ODS_PART_ATTR] = {"const OdsAttr *", "const OdsAttr *", NULL},
        [ODS_PART_REGION] = {"OdsRegions", "OdsRegion *", "OdsRegions"},
        [ODS_PART_SUCCESSOR] = {"OdsBlocks", "OdsBlock *", "OdsBlocks"},
    };
    bool is_type = argument->kind == ODS_FORMAT_TYPE;
    const OdsElement *named = is_type ? argument->children.data[0] : argument;
    const OdsPart *part = named->part;
    OdsPartKind kind = is_type ? ODS_PART_RESULT : named->part_kind;
    bool is_one = part && part->multiplicity <= ODS_ZERO_OR_ONE;
    const char *name =
        is_type ? ODS_JOIN(s->model, named->text, is_one ? "_type" : "_types") : named->text;
    name = ods_variable_name(s->model, name);
    add(s, is_ref ? types[kind].parsed : pointer_to(s->model, types[kind].parsed),
        is_one ? types[kind].one : types[kind].many, name);
    if (part && part->part_sizes && !is_type)
        add(s, is_ref ? "const OdsAttr *" : "const OdsAttr **", "const OdsAttr *",
            ODS_JOIN(s->model, name, "_sizes"));
}

static void add_param(Signature *s, const OdsParamDef *param, bool is_ref)
{
    const char *type = param->type->kind == ODS_C_ENUM ? "uint64_t" : param->type->c;
    add(s, is_ref ? type : pointer_to(s->model, type), type, param->c_name);
}

static void add_string(OdsFormatReader *reader, Signature *s, OdsElement *string)
{
    OdsSnippet snippet = {.text = string->text, .context = "ctx"};
    string->code = ods_translate_expression(s->model, &snippet);
    if (string->code.text && string->code.type && string->code.type->kind != ODS_C_VOID &&
        string->code.type->kind != ODS_C_OTHER) {
        add(s, string->code.type->c, string->code.type->c, "argument");
        return;
    }
    string->code = (OdsCode){0};
    s->key = ODS_JOIN(s->model, s->key, ",", ods_spell(reader, string));
    s->left_out = ODS_JOIN(s->model, s->left_out, " The argument ", ods_spell(reader, string),
                           " has no counterpart in C, and is not passed.");
}

static void add_argument(OdsFormatReader *reader, Signature *s, OdsElement *argument)
{
    bool is_ref = argument->kind == ODS_FORMAT_REF;
    argument = is_ref ? argument->children.data[0] : argument;
    if (argument->param)
        add_param(s, argument->param, is_ref);
    else if (argument->kind == ODS_FORMAT_STRING)
        add_string(reader, s, argument);
    else if (argument->kind == ODS_FORMAT_ATTR_DICT || argument->kind == ODS_FORMAT_PROP_DICT)
        add(s, "OdsParsedOp *", "OdsInts", "dictionary");
    else
        add_part(s, argument, is_ref);
}

static const OdsDirective *add_hooks(OdsFormatReader *reader, const Signature *s, const char *name,
                                     const char *what, const char *original)
{
    OdsModel *model = reader->model;
    const char *key = ODS_JOIN(model, reader->op ? "op " : "def ", name, s->key);
    void **known = ods_map_slot(&model->directives, ods_intern(&model->names, ods_str(key)));
    if (*known)
        return *known;
    OdsDirective *directive = ODS_NEW(&model->arena, OdsDirective);
    *known = directive;

    const char *prefix = model->dialect->c_prefix, *parse, *print;
    for (unsigned variant = 1;; variant++) {
        const char *suffix = variant == 1 ? "" : ods_text(model, "_%u", variant);
        parse = ODS_JOIN(model, prefix, "_parse_", name, suffix);
        print = ODS_JOIN(model, prefix, "_print_", name, suffix);
        if (!ods_is_claimed(model, parse) && !ods_is_claimed(model, print))
            break;
    }
    const char *owner = reader->op ? reader->op->name : reader->def->name;
    const char *use = ODS_JOIN(model, what, ", as in ", owner, ".", s->left_out);
    directive->parse = ods_add_hook(
        model, (OdsHook){.name = parse,
                         .returns = "bool",
                         .parameters = ODS_JOIN(model, "OdsParser *p", s->parse),
                         .purpose = ODS_JOIN(model, "Parses ", use),
                         .original = original,
                         .skeleton = ODS_JOIN(model, "    return ods_unwritten_hook(",
                                              "ods_parser_context(p), \"", parse, "\");\n")});
    directive->print = ods_add_hook(
        model, (OdsHook){.name = print,
                         .returns = "void",
                         .parameters = ODS_JOIN(model, "OdsPrinter *p",
                                                reader->op ? ", OdsOp *op" : "", s->print),
                         .purpose = ODS_JOIN(model, "Prints ", use),
                         .skeleton = "    ods_print(p, \"TODO\");\n"});
    return directive;
}

static bool is_dense_array(const OdsElement *argument)
{
    return ods_element_is_part(argument, ODS_PART_ATTR) &&
           argument->part->attr->syntax == ODS_SYNTAX_DENSE_ARRAY;
}

static bool is_operand_list(const OdsElement *argument)
{
    return ods_element_is_part(argument, ODS_PART_OPERAND) &&
           argument->part->multiplicity == ODS_MANY;
}

/* What a string such as "AsmParser::Delimiter::Paren" names; NULL for any other argument. */
static const char *brackets_named(const OdsElement *argument)
{
    static const char *const delimiters[][2] = {
        {"None", ""}, {"Paren", "()"}, {"Square", "[]"}, {"LessGreater", "<>"}, {"Braces", "{}"}};
    if (argument->kind != ODS_FORMAT_STRING)
        return NULL;
    for (size_t i = 0; i < ODS_COUNT(delimiters); i++)
        if (strcmp(ods_unqualified(argument->text), delimiters[i][0]) == 0)
            return delimiters[i][1];
    return NULL;
}

/* (operands, integers [, scalable flags] [, types, or "{}"] [, brackets]) */
static const char *index_list_brackets(OdsElements arguments)
{
    OdsElement **next = arguments.data, **end = next + arguments.count;
    if (arguments.count < 2 || !is_operand_list(next[0]) || !is_dense_array(next[1]))
        return NULL;
    next += 2;
    if (next != end && is_dense_array(*next))
        next++;
    if (next != end && ((*next)->kind == ODS_FORMAT_TYPE
                            ? ods_typed_part(*next) == arguments.data[0]->part
                            : (*next)->kind == ODS_FORMAT_STRING && !brackets_named(*next)))
        next++;
    return next == end ? "[]" : next + 1 == end ? brackets_named(*next) : NULL;
}

static bool is_dimension_list(OdsElements arguments)
{
    if (arguments.count != 1)
        return false;
    const OdsParamDef *param = arguments.data[0]->param;
    return param ? strcmp(param->type->c, "OdsInts") == 0 : is_dense_array(arguments.data[0]);
}

/* NULL unless MLIR gives every dialect this directive, with such arguments. */
static const OdsDirective *find_in_runtime(OdsModel *model, const OdsElement *custom)
{
    OdsDirective directive = {0};
    if (strcmp(custom->text, "DynamicIndexList") == 0 &&
        (directive.brackets = index_list_brackets(custom->children)) != NULL)
        directive.kind = ODS_DIRECTIVE_INDEX_LIST;
    else if (strcmp(custom->text, "DimensionList") == 0 && is_dimension_list(custom->children))
        directive.kind = ODS_DIRECTIVE_DIMENSION_LIST;
    else
        return NULL;
    return ods_arena_copy(&model->arena, &directive, sizeof directive);
}

void ods_bind_directive(OdsFormatReader *reader, OdsElement *custom)
{
    OdsModel *model = reader->model;
    custom->directive = find_in_runtime(model, custom);
    if (custom->directive)
        return;
    Signature s = {model, "", "", "", ""};
    ODS_EACH(argument, custom->children)
        add_argument(reader, &s, *argument);
    custom->directive = add_hooks(reader, &s, ods_snake_case(model, custom->text),
                                  ODS_JOIN(model, "custom<", custom->text, ">"), NULL);
}

void ods_bind_param_parser(OdsFormatReader *reader, OdsElement *variable)
{
    OdsModel *model = reader->model;
    const OdsParamDef *param = variable->param;
    const char *parser = td_get_text(param->record, "parser");
    if (!*parser || param->type->kind == ODS_C_ENUM)
        return;
    Signature s = {model, "", "", "", ""};
    add_param(&s, param, false);
    const char *name = td_is_anonymous(param->record)
                           ? ODS_JOIN(model, reader->def->cpp_class, "_", param->name)
                           : td_name(param->record);
    variable->directive = add_hooks(reader, &s, ods_snake_case(model, name),
                                    ODS_JOIN(model, "the parameter ", param->name), parser);
}
