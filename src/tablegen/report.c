/* Messages: their positions, source lines, include stacks and chains of instantiations. */
#include "support/colour.h"
#include "tablegen/record.h"

/* Of a long stack or chain, this many entries are shown at each end. */
enum { SHOWN_AT_EACH_END = 4 };

/* NULL for a zeroed span. */
static const TdInclusion *inclusion_at(const TdRecords *td, TdSpan span)
{
    if (!span.start || !td->inclusions.count)
        return NULL;
    size_t low = 0, high = td->inclusions.count;
    while (high - low > 1) {
        size_t middle = low + (high - low) / 2;
        if (td->inclusions.data[middle].start <= span.start)
            low = middle;
        else
            high = middle;
    }
    return &td->inclusions.data[low];
}

OdsStr td_source_text(const TdRecords *td, TdSpan span)
{
    const TdInclusion *inclusion = inclusion_at(td, span);
    if (!inclusion)
        return ods_str("");
    OdsStr text = inclusion->file->source.text;
    size_t offset = ODS_MIN(span.start - inclusion->start, text.size);
    return (OdsStr){text.data + offset, ODS_MIN(span.size, text.size - offset)};
}

TdLocation td_locate(const TdRecords *records, TdSpan span)
{
    const TdInclusion *inclusion = inclusion_at(records, span);
    if (!inclusion)
        return (TdLocation){0};
    OdsSource *source = &inclusion->file->source;
    OdsPosition position = ods_source_position(source, span.start - inclusion->start);
    return (TdLocation){source->name, position.line, position.column};
}

bool td_in_library(const TdRecords *records, TdSpan span)
{
    const TdInclusion *inclusion = inclusion_at(records, span);
    return inclusion && inclusion->is_library;
}

size_t td_error_count(const TdRecords *records)
{
    return records->error_count;
}

static bool is_shown(size_t index, size_t count)
{
    return index < SHOWN_AT_EACH_END || count - index <= SHOWN_AT_EACH_END;
}

static TdSpan includer(const TdRecords *td, TdSpan span)
{
    return inclusion_at(td, span)->included_at;
}

static void write_include_stack(OdsBuffer *out, const TdRecords *td, TdSpan span)
{
    size_t count = 0, index = 0;
    for (TdSpan at = includer(td, span); at.start; at = includer(td, at))
        count++;
    for (TdSpan at = includer(td, span); at.start; at = includer(td, at), index++) {
        if (is_shown(index, count)) {
            TdLocation location = td_locate(td, at);
            ods_buffer_format(out, "  included from %s:%u\n", location.file, location.line);
        } else if (index == SHOWN_AT_EACH_END) {
            ods_buffer_text(out, "  ...\n");
        }
    }
}

void td_vreport(TdRecords *records, TdSeverity severity, TdSpan span, const char *format,
                va_list args)
{
    static const char *const labels[] = {"error", "warning", "note"};
    bool in_colour = ods_shows_colour(records->diagnostics);
    OdsBuffer out = {0}, place = {0}, message = {0};
    TdLocation at = td_locate(records, span);
    if (at.file)
        ods_buffer_format(&place, "%s:%u:%u", at.file, at.line, at.column);
    ods_buffer_vformat(&message, format, args);
    ods_write_headline(&out, in_colour, ods_buffer_view(&place).data, labels[severity],
                       ods_buffer_view(&message).data);
    ods_buffer_free(&place);
    ods_buffer_free(&message);
    if (at.file) {
        OdsSource *source = &inclusion_at(records, span)->file->source;
        ods_quote_source(&out, in_colour, source, (OdsPosition){at.line, at.column}, span.size);
        if (severity != TD_NOTE)
            write_include_stack(&out, records, span);
    }
    fwrite(out.data, 1, out.size, records->diagnostics);
    ods_buffer_free(&out);
    records->error_count += severity == TD_ERROR;
}

#define REPORT(td, severity, span, format)                                                         \
    do {                                                                                           \
        va_list args;                                                                              \
        va_start(args, format);                                                                    \
        td_vreport(td, severity, span, format, args);                                              \
        va_end(args);                                                                              \
    } while (0)

void td_error(TdRecords *records, TdSpan span, const char *format, ...)
{
    REPORT(records, TD_ERROR, span, format);
}

void td_warning(TdRecords *records, TdSpan span, const char *format, ...)
{
    REPORT(records, TD_WARNING, span, format);
}

void td_note(TdRecords *records, TdSpan span, const char *format, ...)
{
    REPORT(records, TD_NOTE, span, format);
}

const TdOrigin *td_users_origin(const TdRecords *td, const TdOrigin *origin)
{
    while (origin && td_in_library(td, origin->span))
        origin = origin->outer;
    return origin;
}

static void note_origin(TdRecords *td, const TdOrigin *origin)
{
    static const char *const phrases[] = {[TD_IN_DEF] = "in def",
                                          [TD_IN_CLASS] = "in class",
                                          [TD_IN_CLASS_USE] = "in this use of class",
                                          [TD_IN_DEFM] = "in this use of multiclass"};
    if (origin->kind == TD_IN_DEF && origin->record->is_anonymous)
        td_note(td, origin->span, "in this anonymous def");
    else
        td_note(td, origin->span, "%s '%s'", phrases[origin->kind], origin->name->text);
}

/* Leaves out the link that the message already points at. */
static void note_chain(TdRecords *td, const TdOrigin *origin, TdSpan shown)
{
    size_t count = 0;
    for (const TdOrigin *link = origin; link; link = link->outer)
        count++;
    for (size_t index = 0; origin; origin = origin->outer, index++) {
        if (is_shown(index, count) && origin->span.start != shown.start)
            note_origin(td, origin);
        else if (!is_shown(index, count) && index == SHOWN_AT_EACH_END)
            td_note(td, (TdSpan){0}, "%zu more instantiations", count - 2 * index);
    }
}

void td_note_instantiations(const TdRecord *record)
{
    if (record)
        note_chain(record->td, record->origin, td_span(record));
}

void td_record_error(const TdRecord *record, const char *format, ...)
{
    REPORT(record->td, TD_ERROR, td_span(record), format);
    td_note_instantiations(record);
}

/* A fault in the very statement being read needs no note to say which statement that is. */
static bool is_in_own_text(const TdRecords *td, const TdOrigin *origin, TdSpan span)
{
    return origin && !origin->outer && origin->kind != TD_IN_CLASS_USE &&
           inclusion_at(td, span) == inclusion_at(td, origin->span) &&
           span.start >= origin->span.start;
}

ODS_PRINTF(3, 0) static void complain(TdRecords *td, TdSpan span, const char *format, va_list args)
{
    if (td->has_stopped)
        return;
    const TdOrigin *origin = td->now.origin;
    const TdOrigin *users = td_in_library(td, span) ? td_users_origin(td, origin) : NULL;
    td_vreport(td, TD_ERROR, users ? users->span : span, format, args);
    if (users)
        td_note(td, span, "found here, in the library");
    if (!is_in_own_text(td, origin, span))
        note_chain(td, origin, users ? users->span : span);
    td_check_error_limit(td);
}

void td_check_error_limit(TdRecords *td)
{
    if (td->error_count >= TD_MAX_ERRORS && !td->has_stopped) {
        td_note(td, (TdSpan){0}, "stopping at the limit of %d errors", TD_MAX_ERRORS);
        td->has_stopped = true;
    }
}

#define COMPLAIN(td, span, format)                                                                 \
    do {                                                                                           \
        va_list args;                                                                              \
        va_start(args, format);                                                                    \
        complain(td, span, format, args);                                                          \
        va_end(args);                                                                              \
    } while (0)

void td_complain(TdRecords *td, TdSpan span, const char *format, ...)
{
    COMPLAIN(td, span, format);
}

void td_fail(TdRecords *td, TdSpan span, const char *format, ...)
{
    COMPLAIN(td, span, format);
    td_abandon(td);
}

const TdValue *td_refuse(TdRecords *td, const char *format, ...)
{
    if (td->now.is_undecided)
        return NULL;
    COMPLAIN(td, td->now.site, format);
    td_abandon(td);
}

void td_exceed(TdRecords *td, const char *quantity, long limit)
{
    td_complain(td, td->now.site, "%s exceeds the limit of %ld", quantity, limit);
    td->has_stopped = true;
    td_abandon(td);
}

const char *td_hint(TdRecords *td, const OdsSuggestion *suggestion)
{
    return ods_did_you_mean(&td->scratch, suggestion, "");
}

OdsSuggestion td_suggest_name(const TdRecords *td, OdsStr written, bool (*fits)(const TdName *))
{
    OdsSuggestion suggestion = ods_suggestion(written);
    ODS_EACH(name, td->all_names)
        if (fits(*name))
            ods_suggest(&suggestion, td_name_str(*name));
    return suggestion;
}

bool td_is_casualty(const TdRecords *td, OdsStr name)
{
    const TdName *known = td_find_name(td, name);
    if (known && known->is_broken)
        return true;
    ODS_EACH(prefix, td->broken_prefixes)
        if ((*prefix)->size <= name.size && !memcmp((*prefix)->text, name.data, (*prefix)->size))
            return true;
    return false;
}
