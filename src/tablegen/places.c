/* Finds where the user wrote a value. Values are shared and carry no place, so this searches the
 * mentions in the text that made a record, the nearest text first. */
#include "tablegen/record.h"

TdSpan td_span(const TdRecord *record)
{
    if (!record)
        return (TdSpan){0};
    const TdOrigin *users = td_users_origin(record->td, record->origin);
    return (users ? users : record->origin)->span;
}

static const TdAssignment *own_assignment(const TdRecord *record, const TdName *field)
{
    const TdAssignment *assignment = record->assignments;
    while (assignment && assignment->field != field)
        assignment = assignment->earlier;
    return assignment;
}

static const TdAssignment *last_assignment(const TdRecord *record, const char *field)
{
    if (!td_has_field(record, field))
        return NULL;
    const TdName *name = td_find_name(record->td, ods_str(field));
    const TdAssignment *assignment = own_assignment(record, name);
    TdRecordList classes = record->shape->superclasses;
    for (size_t i = classes.count; !assignment && i--;)
        assignment = own_assignment(classes.data[i], name);
    return assignment;
}

TdSpan td_field_span(const TdRecord *record, const char *field)
{
    const TdAssignment *assignment = last_assignment(record, field);
    return assignment ? assignment->span : td_span(record);
}

/* A value is mentioned as itself, but an anonymous def by its class. */
static const void *subject_of(const TdValue *value)
{
    const TdRecord *def = td_as_def(value);
    if (def && def->origin->kind == TD_IN_CLASS_USE)
        return def->origin->name->class;
    return value;
}

typedef struct {
    const TdRecords *td;
    const void *subject;
    TdSpan users, librarys; /* the first mention found in each kind of file */
} Search;

static void search_range(Search *search, TdMentionRange range)
{
    for (uint32_t i = range.first; i < range.end && !search->users.start; i++) {
        const TdMention *mention = &search->td->mentions.data[i];
        if (mention->subject != search->subject)
            continue;
        if (!td_in_library(search->td, mention->span))
            search->users = mention->span;
        else if (!search->librarys.start)
            search->librarys = mention->span;
    }
}

static Search search(const TdRecord *record, const TdAssignment *assignment, const void *subject)
{
    Search found = {.td = record->td, .subject = subject};
    if (assignment) {
        search_range(&found, assignment->mentions);
        if (found.librarys.start)
            return found;
    }
    for (const TdOrigin *origin = record->origin; origin; origin = origin->outer)
        search_range(&found, origin->mentions);
    for (const TdOrigin *origin = record->origin; origin; origin = origin->outer) {
        TdRecordList classes = td_superclasses(origin->record);
        for (size_t i = classes.count; i-- && !found.users.start;)
            search_range(&found, classes.data[i]->origin->mentions);
    }
    return found;
}

static TdSpan place_of_field(const TdRecord *record, const char *field)
{
    TdSpan span = td_field_span(record, field), own = td_span(record);
    return td_in_library(record->td, span) && !td_in_library(record->td, own) ? own : span;
}

TdSpan td_value_span(const TdRecord *record, const char *field)
{
    if (!record)
        return (TdSpan){0};
    const TdValue *value = td_get(record, field);
    TdSpan span = search(record, last_assignment(record, field), subject_of(value)).users;
    return span.start ? span : place_of_field(record, field);
}

/* Where in a literal, or in several that adjoin, byte `offset` of its value is written. */
static size_t source_offset(OdsStr literal, size_t offset)
{
    if (literal.data[0] == '[')
        return 2 + offset;
    size_t at = 1;
    while (at + 1 < literal.size) {
        if (literal.data[at] == '"') {
            const char *next = memchr(literal.data + at + 1, '"', literal.size - at - 1);
            at = next ? (size_t)(next - literal.data) + 1 : literal.size;
        } else if (offset--) {
            at += literal.data[at] == '\\' ? 2 : 1;
        } else {
            break;
        }
    }
    return ODS_MIN(at, literal.size - 1);
}

TdSpan td_string_span(const TdRecord *record, const char *field, size_t offset, size_t size)
{
    const TdValue *value = td_get(record, field);
    if (td_kind(value) != TD_STRING || !value->as.literal.start)
        return td_value_span(record, field);
    Search found = search(record, last_assignment(record, field), value);
    TdSpan literal = found.users.start ? found.users : found.librarys;
    if (!literal.start)
        literal = value->as.literal;

    OdsStr text = td_source_text(record->td, literal);
    offset = ODS_MIN(offset, value->count);
    size_t start = source_offset(text, offset);
    size_t end = source_offset(text, offset + ODS_MIN(size, value->count - offset));
    return (TdSpan){literal.start + (uint32_t)start, (uint32_t)(end - start)};
}

TdSpan td_dag_arg_span(const TdRecord *record, const char *field, size_t index)
{
    const TdValue *dag = td_get_dag(record, field);
    if (index >= td_dag_args(dag).count)
        return td_value_span(record, field);
    const char *name = td_dag_arg_name(dag, index);
    const void *subject = subject_of(td_dag_args(dag).data[index]);
    if (name)
        subject = td_find_name(record->td, ods_str(name));
    TdSpan span = search(record, last_assignment(record, field), subject).users;
    return span.start ? span : td_value_span(record, field);
}

TdSpan td_reference_span(const TdRecord *record, const TdRecord *def)
{
    if (!record || !def)
        return (TdSpan){0};
    Search found = search(record, NULL, def->class ? def : subject_of(def->value));
    return found.users.start ? found.users : found.librarys;
}

TdSpan td_name_span(const TdRecord *record, const char *name)
{
    const TdName *subject = record && name ? td_find_name(record->td, ods_str(name)) : NULL;
    return subject ? search(record, NULL, subject).users : (TdSpan){0};
}
