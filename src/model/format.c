/* Reading a format: its stages, its tokens, and what ops share with types and attributes. */
#include "model/format_reader.h"
#include "support/strings.h"

static const char field[] = "assemblyFormat";

static const struct {
    const char *name;
    OdsElementKind kind;
    OdsPartKind part_kind;
} directives[] = {
    {.name = "attr-dict", ODS_FORMAT_ATTR_DICT},
    {.name = "attr-dict-with-keyword", ODS_FORMAT_ATTR_DICT},
    {.name = "custom", ODS_FORMAT_CUSTOM},
    {.name = "functional-type", ODS_FORMAT_FUNCTIONAL_TYPE},
    {.name = "oilist", ODS_FORMAT_OILIST},
    {.name = "operands", ODS_FORMAT_ALL, ODS_PART_OPERAND},
    {.name = "params", ODS_FORMAT_PARAMS},
    {.name = "prop-dict", ODS_FORMAT_PROP_DICT},
    {.name = "qualified", ODS_FORMAT_QUALIFIED},
    {.name = "ref", ODS_FORMAT_REF},
    {.name = "regions", ODS_FORMAT_ALL, ODS_PART_REGION},
    {.name = "results", ODS_FORMAT_ALL, ODS_PART_RESULT},
    {.name = "struct", ODS_FORMAT_STRUCT},
    {.name = "successors", ODS_FORMAT_ALL, ODS_PART_SUCCESSOR},
    {.name = "type", ODS_FORMAT_TYPE},
};

static bool is_blank(char c)
{
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

static const char *on_one_line(OdsModel *model, OdsStr text)
{
    char *line = ods_arena_alloc(&model->arena, text.size + 1);
    size_t size = 0;
    for (size_t i = 0; i < text.size; i++) {
        if (is_blank(text.data[i]))
            continue;
        if (size && is_blank(text.data[i - 1]))
            line[size++] = ' ';
        line[size++] = text.data[i];
    }
    line[size] = '\0';
    return line;
}

const char *ods_spell(OdsFormatReader *reader, const OdsElement *element)
{
    if (element->kind == ODS_FORMAT_CUSTOM)
        return ODS_JOIN(reader->model, "custom<", element->text, ">");
    if (element->param)
        return ODS_JOIN(reader->model, "$", element->param->name); /* `params` may stand for it */
    return on_one_line(reader->model, (OdsStr){reader->source + element->offset, element->size});
}

const char *ods_format_slice(OdsFormatReader *reader, uint32_t offset, uint32_t size)
{
    return ods_arena_text(&reader->model->arena, (OdsStr){reader->source + offset, size});
}

void ods_format_report(OdsFormatReader *reader, TdSeverity severity, OdsFormatSpan span,
                       const char *message, ...)
{
    TdSpan place = span.size ? td_string_span(reader->record, field, span.offset, span.size)
                             : td_value_span(reader->record, field);
    reader->failed |= severity == TD_ERROR;
    va_list args;
    va_start(args, message);
    td_vreport(reader->model->records, severity, place, message, args);
    va_end(args);
}

void ods_report_repeat(OdsFormatReader *reader, const OdsElement *element, const OdsElement *first,
                       const char *what)
{
    ods_element_error(reader, element, "%s is in the format twice", what);
    ods_format_report(reader, TD_NOTE, ods_element_span(first), "it is first shown here");
}

void ods_report_unknown_variable(OdsFormatReader *reader, OdsElement *variable,
                                 const OdsSuggestion *suggestion)
{
    const char *advice = ods_did_you_mean(&reader->model->arena, suggestion, "$");
    ods_element_error(reader, variable, "'%s' has no %s called '%s'%s",
                      reader->op ? reader->op->name : reader->def->name,
                      reader->op ? "part" : "parameter", variable->text, advice);
    variable->kind = ODS_FORMAT_INVALID;
}

OdsElement *ods_new_element(OdsFormatReader *reader, OdsElementKind kind, OdsFormatSpan span,
                            const char *text)
{
    OdsElement *element = ODS_NEW(&reader->model->arena, OdsElement);
    element->kind = kind;
    element->offset = span.offset;
    element->size = span.size;
    element->text = text;
    return element;
}

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_"

bool ods_is_format_keyword(const char *text)
{
    return *text && strchr(LETTERS, *text) && !text[strspn(text, LETTERS "0123456789$.")];
}

static bool is_punctuation(const char *text)
{
    return (text[0] && !text[1] && strchr(":,=<>()[]{}?+-*/|", text[0])) ||
           strcmp(text, "->") == 0 || strcmp(text, "...") == 0;
}

OdsElement *ods_literal_element(OdsFormatReader *reader, OdsFormatSpan span)
{
    const char *text = ods_format_slice(reader, span.offset + 1, span.size - 2);
    /* TableGen has already read the escape in a "string", but not in a code block. */
    if (strcmp(text, "\\n") == 0)
        text = "\n";
    if (!*text || strcmp(text, " ") == 0 || strcmp(text, "\n") == 0)
        return ods_new_element(reader, ODS_FORMAT_SPACING, span, text);
    OdsElement *literal = ods_new_element(reader, ODS_FORMAT_LITERAL, span, text);
    if (!is_punctuation(text) && !ods_is_format_keyword(text))
        ods_element_error(reader, literal,
                          "a literal is one keyword or one punctuation mark, not %s",
                          ods_spell(reader, literal));
    return literal;
}

OdsElement *ods_string_element(OdsFormatReader *reader, OdsFormatSpan span)
{
    char *text = ods_arena_alloc(&reader->model->arena, span.size), *to = text;
    const char *end = reader->source + span.offset + span.size - 1;
    for (const char *from = reader->source + span.offset + 1; from != end; from++) {
        if (from[0] == '\\' && (from[1] == '"' || from[1] == '\\'))
            from++;
        *to++ = *from;
    }
    *to = '\0';
    return ods_new_element(reader, ODS_FORMAT_STRING, span, text);
}

static bool names_variable(const OdsFormatReader *reader, const char *name)
{
    if (reader->op)
        return ods_find_part(reader->op, name) != NULL;
    ODS_EACH(param, reader->def->params)
        if (strcmp(param->name, name) == 0)
            return true;
    return false;
}

OdsElement *ods_directive_element(OdsFormatReader *reader, OdsFormatSpan span)
{
    OdsStr word = {reader->source + span.offset, span.size};
    for (size_t i = 0; i < ODS_COUNT(directives); i++) {
        if (ods_str_is(word, directives[i].name)) {
            OdsElement *known =
                ods_new_element(reader, directives[i].kind, span, directives[i].name);
            known->part_kind = directives[i].part_kind;
            return known;
        }
    }

    const char *text = ods_format_slice(reader, span.offset, span.size);
    OdsSuggestion suggestion = ods_suggestion(word);
    for (size_t i = 0; i < ODS_COUNT(directives); i++)
        ods_suggest(&suggestion, ods_str(directives[i].name));
    const char *meant = names_variable(reader, text) ? ODS_JOIN(reader->model, "$", text)
                        : suggestion.best.data       ? suggestion.best.data
                                                     : NULL;
    OdsElement *unknown = ods_new_element(reader, ODS_FORMAT_INVALID, span, text);
    if (meant)
        ods_element_error(reader, unknown, "unknown directive '%s'; did you mean '%s'?", text,
                          meant);
    else
        ods_element_error(reader, unknown, "unknown directive '%s'; a keyword is written `%s`",
                          text, text);
    return unknown;
}

bool ods_check_arity(OdsFormatReader *reader, OdsElement *directive, size_t count)
{
    if (directive->children.count == count)
        return true;
    ods_element_error(reader, directive, "'%s' takes %zu argument%s, not %zu", directive->text,
                      count, ods_plural(count), directive->children.count);
    directive->kind = ODS_FORMAT_INVALID;
    return false;
}

void ods_unwrap_qualified(OdsFormatReader *reader, OdsElement *element)
{
    while (element->kind == ODS_FORMAT_QUALIFIED && ods_check_arity(reader, element, 1)) {
        bool has_caret = element->has_caret;
        *element = *element->children.data[0];
        element->has_caret = has_caret;
        element->is_qualified = true;
        if (element->kind != ODS_FORMAT_VARIABLE && element->kind != ODS_FORMAT_TYPE &&
            element->kind != ODS_FORMAT_PARAMS && element->kind != ODS_FORMAT_INVALID)
            ods_element_error(reader, element, "'qualified' takes a variable or a type()");
    }
}

static void look_for_anchor(OdsFormatReader *reader, OdsElement *group, OdsElements branch)
{
    ODS_EACH(each, branch) {
        OdsElement *element = *each;
        if (!element->has_caret)
            continue;
        element->has_caret = false; /* any that stays is out of place */
        if (group->anchor) {
            ods_element_error(reader, element, "this group already has the anchor '%s'",
                              ods_spell(reader, group->anchor));
        } else {
            group->anchor = element;
            group->anchor_is_in_otherwise = branch.data == group->otherwise.data;
        }
    }
}

bool ods_find_anchor(OdsFormatReader *reader, OdsElement *group)
{
    look_for_anchor(reader, group, group->children);
    look_for_anchor(reader, group, group->otherwise);
    if (!group->anchor)
        ods_element_error(reader, group,
                          "this optional group has no anchor; put '^' after the element that "
                          "decides whether it is printed");
    else if (!ods_first_parsed(group->children))
        ods_element_error(reader, group, "this optional group opens with nothing to parse");
    return group->anchor != NULL;
}

const OdsElement *ods_first_parsed(OdsElements elements)
{
    ODS_EACH(element, elements)
        if ((*element)->kind != ODS_FORMAT_SPACING && (*element)->kind != ODS_FORMAT_GAP)
            return *element;
    return NULL;
}

const OdsPart *ods_typed_part(const OdsElement *type)
{
    return type->children.data[0]->part;
}

bool ods_part_may_be_absent(const OdsPart *part)
{
    return part->multiplicity != ODS_ONE || part->kind == ODS_PART_REGION ||
           (part->attr &&
            (part->attr->default_value.text || part->attr->syntax == ODS_SYNTAX_UNIT));
}

void ods_collect_values(OdsModel *model, const OdsElement *element, OdsElements *values)
{
    if (element->kind == ODS_FORMAT_VARIABLE || element->kind == ODS_FORMAT_ALL)
        ODS_ARENA_PUSH(&model->arena, values, (OdsElement *)element);
    if (element->kind == ODS_FORMAT_REF)
        return;
    ODS_EACH(child, element->children)
        ods_collect_values(model, *child, values);
    ODS_EACH(child, element->otherwise)
        ods_collect_values(model, *child, values);
}

static const OdsFormat *read_format(OdsFormatReader *reader)
{
    reader->source = td_get_string(reader->record, field);
    if (!reader->source)
        return NULL;
    reader->format = ODS_NEW(&reader->model->arena, OdsFormat);
    reader->format->text = on_one_line(reader->model, ods_str(reader->source));
    if (!ods_parse_format(reader))
        return NULL;
    if (reader->op)
        ods_bind_op_format(reader);
    else
        ods_bind_def_format(reader);
    if (!reader->failed)
        ods_analyse_format(reader);
    return reader->failed ? NULL : reader->format;
}

const OdsFormat *ods_read_op_format(OdsModel *model, const OdsOpDef *op)
{
    return read_format(&(OdsFormatReader){.model = model, .record = op->record, .op = op});
}

const OdsFormat *ods_read_def_format(OdsModel *model, const OdsDef *def)
{
    return read_format(&(OdsFormatReader){.model = model, .record = def->record, .def = def});
}

const char *ods_format_text(const OdsFormat *format)
{
    return format->text;
}

void ods_refuse_element(OdsFormatReader *reader, OdsElement *element, const char *reason)
{
    ods_element_error(reader, element, "'%s' %s", ods_spell(reader, element), reason);
    element->kind = ODS_FORMAT_INVALID;
    reader->has_lost_names = true;
}
