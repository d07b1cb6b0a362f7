/* The parts of a printer that are the same for ops, types and attributes, and their spacing. */
#include "emit/format_writer.h"

#include "model/c_names.h"
#include "model/enum.h"
#include "model/snippet/c_text.h"

const char *ods_code_text(OdsOut *out, OdsCode code)
{
    code.span = (TdSpan){0}; /* a #line would keep equal functions from being shared */
    return code.text ? ods_use_code(out, code) : "NULL";
}

const char *ods_enum_info(OdsOut *out, const OdsEnumDef *def)
{
    return ODS_JOIN(out->model, def->c_prefix, "_enum()");
}

const char *ods_either(OdsModel *model, const char *a, const char *b)
{
    return a && b ? ODS_JOIN(model, a, " || ", b) : a ? a : b;
}

const char *ods_negated(OdsModel *model, const char *condition)
{
    int depth = 0;
    for (const char *c = condition; *c; c++) {
        if (*c == '"')
            c = strchr(c + 1, '"') ? strchr(c + 1, '"') : c;
        depth += (*c == '(') - (*c == ')');
        if (*c == ' ' && depth <= 0)
            return ODS_JOIN(model, "!(", condition, ")");
    }
    return *condition == '!' ? condition + 1 : ODS_JOIN(model, "!", condition);
}

OdsStr ods_with_context(OdsModel *model, const char *context, const char *body)
{
    if (strstr(body, "ctx") && ods_mentions(ods_str(body), ods_str("ctx")))
        body = ODS_JOIN(model, "    OdsContext *ctx = ", context, ";\n", body);
    return ods_str(body);
}

OdsPrinterWriter ods_printer_writer(OdsOut *out)
{
    return (OdsPrinterWriter){
        .out = out, .model = out->model, .pending = "", .depth = 1, .spacing.is_due = true};
}

void ods_write_text(OdsPrinterWriter *w, const char *text)
{
    w->pending = *w->pending ? ODS_JOIN(w->model, w->pending, text) : text;
}

static void write_line(OdsPrinterWriter *w, const char *before, const char *text, const char *after)
{
    ods_buffer_repeat(&w->body, ' ', 4 * w->depth);
    ods_buffer_text(&w->body, before);
    ods_buffer_text(&w->body, text);
    ods_buffer_text(&w->body, after);
}

static void flush(OdsPrinterWriter *w)
{
    if (*w->pending)
        write_line(w, "ods_print(p, ", ods_c_string(w->out, w->pending), ");\n");
    w->pending = "";
}

void ods_write_statement(OdsPrinterWriter *w, const char *statement)
{
    flush(w);
    write_line(w, "", statement, ";\n");
}

void ods_write_if(OdsPrinterWriter *w, const char *condition)
{
    flush(w);
    write_line(w, "if (", condition, ") {\n");
    w->depth++;
}

static void close_block(OdsPrinterWriter *w, const char *line)
{
    flush(w);
    w->depth--;
    write_line(w, "", line, "\n");
}

void ods_write_else(OdsPrinterWriter *w)
{
    close_block(w, "} else {");
    w->depth++;
}

void ods_write_end(OdsPrinterWriter *w)
{
    close_block(w, "}");
}

static bool is_word(const char *literal)
{
    return *literal == '_' || ((*literal | ' ') >= 'a' && (*literal | ' ') <= 'z');
}

static bool is_one_of(const char *literal, const char *marks)
{
    return !literal[1] && strchr(marks, *literal);
}

static bool wants_space(OdsSpacing spacing, const char *literal)
{
    if (!spacing.is_due)
        return spacing.endings & (is_word(literal)  ? ODS_IN_WORD
                                  : *literal == '-' ? ODS_IN_NAME
                                                    : 0);
    return !is_one_of(literal, spacing.after_punctuation ? ">)}]," : "<>(){}[],");
}

void ods_write_literal(OdsPrinterWriter *w, const OdsElement *element)
{
    const char *text = element->text;
    OdsSpacing *spacing = &w->spacing;
    if (element->kind == ODS_FORMAT_GAP) {
        ods_space_value(w, NULL);
        *spacing = (OdsSpacing){.after_punctuation = true};
    } else if (element->kind == ODS_FORMAT_LITERAL) {
        if (wants_space(*spacing, text))
            ods_write_text(w, " ");
        else if (*text == '<' && (spacing->endings & ODS_IN_VALUE))
            ods_write_statement(w, "ods_end_dialect_name(p)");
        ods_write_text(w, text);
        *spacing =
            (OdsSpacing){!is_one_of(text, "<({["), !is_word(text), is_word(text) ? ODS_IN_WORD : 0};
    } else if (*text == '\n') {
        ods_write_statement(w, "ods_print_newline(p)");
        spacing->endings = 0;
    } else {
        ods_write_text(w, text);
        bool holds_next = !*text || (spacing->after_punctuation && !w->is_for_op); /* as in MLIR */
        *spacing = (OdsSpacing){false, holds_next, *text ? 0 : spacing->endings};
    }
}

/* The endings that a value would run into, and its own. */
typedef struct {
    unsigned runs_into, endings;
} Edges;

static Edges attr_edges(const OdsWritten *written)
{
    static const struct {
        const char *storage_class;
        Edges edges;
    } classes[] = {
        {"ArrayAttr", {0, 0}},
        {"DictionaryAttr", {0, 0}},
        {"FlatSymbolRefAttr", {0, ODS_IN_WORD}},
        {"FloatAttr", {ODS_IN_WORD | ODS_IN_NUMBER, ODS_IN_WORD}}, /* it may be in hex */
        {"IntegerAttr", {ODS_IN_WORD | ODS_IN_NUMBER, ODS_IN_NUMBER}},
        {"StringAttr", {0, 0}},
        {"SymbolRefAttr", {0, ODS_IN_WORD}},
    };
    Edges edges = {written->name ? 0 : ODS_IN_WORD | ODS_IN_NUMBER, ODS_IN_WORD};
    for (size_t i = 0; written->storage_class && i < ODS_COUNT(classes); i++)
        if (strcmp(written->storage_class, classes[i].storage_class) == 0)
            edges = classes[i].edges;
    if (edges.endings && written->kind == ODS_WRITTEN_ATTR)
        edges.endings = ODS_IN_WORD; /* of its type */
    return edges;
}

static Edges edges_of(const OdsWritten *written)
{
    switch (written->kind) {
    case ODS_WRITTEN_BARE_FLAGS:
    case ODS_WRITTEN_BOOL:
    case ODS_WRITTEN_ENUM:
    case ODS_WRITTEN_TYPE:
    case ODS_WRITTEN_UNIT:
        return (Edges){ODS_IN_WORD, ODS_IN_WORD};
    case ODS_WRITTEN_FLOAT:
        return (Edges){ODS_IN_WORD | ODS_IN_NUMBER, ODS_IN_WORD};
    case ODS_WRITTEN_INT:
        return (Edges){ODS_IN_WORD | ODS_IN_NUMBER, ODS_IN_NUMBER};
    case ODS_WRITTEN_STRIPPED_ATTR: /* its own printer sees to the space before it */
        return (Edges){0, written->enum_def ? ODS_IN_WORD : 0};
    case ODS_WRITTEN_SYMBOL_NAME:
        return (Edges){0, ODS_IN_WORD};
    case ODS_WRITTEN_ATTR:
    case ODS_WRITTEN_UNTYPED_ATTR:
        return attr_edges(written);
    default:
        return (Edges){0, 0};
    }
}

void ods_space_value(OdsPrinterWriter *w, const OdsWritten *written)
{
    Edges edges = written ? edges_of(written) : (Edges){0, 0};
    if (w->spacing.is_due || !w->spacing.after_punctuation ||
        (w->spacing.endings & edges.runs_into))
        ods_write_text(w, " ");
    w->spacing = (OdsSpacing){.is_due = true, .endings = edges.endings | ODS_IN_VALUE};
}

const char *ods_print_written(OdsOut *out, const OdsWritten *written, const char *value)
{
    static const char *const calls[] = {
        [ODS_WRITTEN_BOOL] = "ods_print_bool(p, ${value})",
        [ODS_WRITTEN_INT] = "ods_print_int(p, ${value})",
        [ODS_WRITTEN_FLOAT] = "ods_print_double(p, ${value})",
        [ODS_WRITTEN_STRING] = "ods_print_string(p, ${value})",
        [ODS_WRITTEN_ENUM] = "ods_print_enum(p, ${enum}, ${value})",
        [ODS_WRITTEN_BARE_FLAGS] = "ods_print_bare_flags(p, ${enum}, ${value})",
        [ODS_WRITTEN_TYPE] = "ods_print_type(p, ${value})",
        [ODS_WRITTEN_ATTR] = "ods_print_attr(p, ${value})",
        [ODS_WRITTEN_UNTYPED_ATTR] = "ods_print_attr_without_type(p, ${value})",
        [ODS_WRITTEN_STRIPPED_TYPE] = "ods_print_stripped_type(p, ${value})",
        [ODS_WRITTEN_STRIPPED_ATTR] = "ods_print_stripped_attr(p, ${value})",
        [ODS_WRITTEN_UNIT] = "ods_print(p, \"unit\")",
        [ODS_WRITTEN_SYMBOL_NAME] = "ods_print_symbol_name(p, ods_string_value(${value}))",
        [ODS_WRITTEN_DENSE_ARRAY] = "ods_print_stripped_attr(p, ${value})",
        [ODS_WRITTEN_AFFINE_MAP] = "ods_print_affine_map(p, ${value})",
    };
    return ods_filled(
        out, calls[written->kind],
        ODS_VARS({"value", value},
                 {"enum", written->enum_def ? ods_enum_info(out, written->enum_def) : NULL}));
}

const char *ods_finish_printer(OdsPrinterWriter *w)
{
    flush(w);
    return ods_keep_buffer(w->model, &w->body);
}

OdsSyntaxFunctions ods_emit_op_syntax(OdsOut *out, const OdsOpDef *op)
{
    const char *parse = ods_emit_op_parser(out, op);
    return (OdsSyntaxFunctions){parse, ods_emit_op_printer(out, op)};
}
