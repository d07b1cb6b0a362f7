#include "ir/queries.h"
#include "support/colour.h"

OdsDiagnosticHandler ods_set_diagnostic_handler(OdsContext *ctx, OdsDiagnosticHandler handler)
{
    OdsDiagnosticHandler previous = ctx->handler;
    ctx->handler = handler;
    return previous;
}

void ods_ignore_diagnostic(void *data, const OdsDiagnostic *diagnostic)
{
    (void)data;
    (void)diagnostic;
}

void ods_add_source(OdsContext *ctx, const char *name, OdsStr text)
{
    ODS_PUSH(&ctx->sources, {.name = name, .text = text});
}

/* The newest of that name. */
static OdsSource *find_source(const OdsContext *ctx, const char *name)
{
    for (size_t i = ctx->sources.count; i-- > 0;)
        if (strcmp(ctx->sources.data[i].name, name) == 0)
            return &ctx->sources.data[i];
    return NULL;
}

void ods_remove_source(OdsContext *ctx, const char *name)
{
    OdsSource *source = find_source(ctx, name);
    if (!source)
        return;
    ods_source_free(source);
    memmove(source, source + 1, (size_t)(&ODS_LAST(&ctx->sources) - source) * sizeof *source);
    ctx->sources.count--;
}

const char *ods_severity_name(OdsSeverity severity)
{
    static const char names[][8] = {"error", "warning", "remark", "note"};
    return names[severity];
}

void ods_write_diagnostic(FILE *stream, const OdsDiagnostic *diagnostic)
{
    bool in_colour = ods_shows_colour(stream);
    OdsBuffer text = {0}, where = {0};
    const OdsLoc *place = ods_loc_find_file(diagnostic->loc);
    const char *file = ods_string_value(ods_loc_file(place)).data;
    OdsFileRange range = ods_loc_range(place);
    if (place)
        ods_buffer_format(&where, "%s:%u:%u", file, range.line, range.column);
    else if (!ods_attr_is(diagnostic->loc, ODS_ATTR_UNKNOWN_LOC))
        ods_buffer_text(&where, ods_attr_text(diagnostic->loc));
    ods_write_headline(&text, in_colour, ods_buffer_view(&where).data,
                       ods_severity_name(diagnostic->severity), diagnostic->message);
    ods_buffer_free(&where);

    OdsSource *source = place ? find_source(ods_attr_context(place), file) : NULL;
    if (source) {
        bool is_span = range.end_line == range.line && range.end_column > range.column;
        ods_quote_source(&text, in_colour, source, (OdsPosition){range.line, range.column},
                         is_span ? range.end_column - range.column : 1);
    }
    fwrite(text.data, 1, text.size, stream);
    ods_buffer_free(&text);
}

/* Frees the message. */
static void deliver(OdsSeverity severity, const OdsLoc *loc, OdsBuffer *message)
{
    OdsDiagnosticHandler handler = ods_attr_context(loc)->handler;
    OdsDiagnostic diagnostic = {severity, loc, ods_buffer_view(message).data};
    if (handler.report)
        handler.report(handler.data, &diagnostic);
    else
        ods_write_diagnostic(stderr, &diagnostic);
    ods_buffer_free(message);
}

void ods_vreport(OdsSeverity severity, const OdsLoc *loc, const char *format, va_list args)
{
    if (!loc)
        return;
    OdsBuffer message = {0};
    ods_buffer_vformat(&message, format, args);
    deliver(severity, loc, &message);
}

void ods_report(OdsSeverity severity, const OdsLoc *loc, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    ods_vreport(severity, loc, format, args);
    va_end(args);
}

bool ods_error(const OdsLoc *loc, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    ods_vreport(ODS_ERROR, loc, format, args);
    va_end(args);
    return false;
}

bool ods_note(const OdsLoc *loc, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    ods_vreport(ODS_NOTE, loc, format, args);
    va_end(args);
    return false;
}

bool ods_op_error(const OdsOp *op, const char *format, ...)
{
    OdsBuffer message = {0};
    ods_buffer_format(&message, "'%s' op ", op->kind->text.data);
    va_list args;
    va_start(args, format);
    ods_buffer_vformat(&message, format, args);
    va_end(args);
    deliver(ODS_ERROR, op->loc, &message);
    return false;
}

bool ods_unwritten_hook(OdsContext *ctx, const char *hook)
{
    return ods_error(ods_unknown_loc(ctx), "the hook %s is still a skeleton: write its body", hook);
}
