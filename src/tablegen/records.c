/* Reading records and values. */
#include "tablegen/records.h"

#include "support/hash.h"
#include "tablegen/record.h"

/* Callers pass the same few literals again and again, so the address is a good guess. */
static const TdName *name_for(const TdRecords *td, const char *text)
{
    const TdName **recent =
        (const TdName **)&td->recent_names[ods_hash_pointer(0, text) % TD_NAME_CACHE_SIZE];
    if (!*recent || strcmp((*recent)->text, text) != 0)
        *recent = td_intern((TdRecords *)td, ods_str(text));
    return *recent;
}

/* For what is worked out on first need. */
static OdsArena *arena_of(const TdRecords *td)
{
    return (OdsArena *)&td->arena;
}

TdTextList td_files(const TdRecords *records)
{
    return (TdTextList){records->paths.data, records->paths.count};
}

TdRecordList td_defs(const TdRecords *records)
{
    return (TdRecordList){records->defs.data, records->defs.count};
}

TdRecordList td_defs_of(const TdRecords *records, const char *class_name)
{
    const TdRecord *class = td_find_class(records, class_name);
    if (!class)
        return (TdRecordList){0};
    if (!class->class->defs.data) {
        size_t count = 0;
        ODS_EACH(def, records->defs)
            count += td_derives(*def, class);
        const TdRecord **defs = ods_arena_alloc(arena_of(records), count * sizeof *defs);
        class->class->defs = (TdRecordList){defs, count};
        ODS_EACH(def, records->defs)
            if (td_derives(*def, class))
                *defs++ = *def;
    }
    return class->class->defs;
}

const TdRecord *td_find_def(const TdRecords *records, const char *name)
{
    return td_def_named(td_find_name(records, ods_str(name)));
}

const TdRecord *td_find_class(const TdRecords *records, const char *name)
{
    return name_for(records, name)->class;
}

const char *td_name(const TdRecord *record)
{
    return record ? record->name->text : "";
}

bool td_is_anonymous(const TdRecord *record)
{
    return record && record->is_anonymous;
}

size_t td_index(const TdRecord *def)
{
    return def ? def->index : 0;
}

TdRecordList td_superclasses(const TdRecord *record)
{
    return record ? record->shape->superclasses : (TdRecordList){0};
}

bool td_is_a(const TdRecord *record, const char *class_name)
{
    const TdRecord *class = record ? td_find_class(record->td, class_name) : NULL;
    return class && td_derives(record, class);
}

static ptrdiff_t find_field(const TdRecord *record, const char *field)
{
    return record ? td_field_index(record->shape, name_for(record->td, field)) : TD_NO_FIELD;
}

const TdValue *td_get(const TdRecord *record, const char *field)
{
    ptrdiff_t index = find_field(record, field);
    if (index == TD_NO_FIELD || record->values[index]->kind == TD_UNSET)
        return NULL;
    return record->values[index];
}

bool td_has_field(const TdRecord *record, const char *field)
{
    return find_field(record, field) != TD_NO_FIELD;
}

const char *td_get_string(const TdRecord *record, const char *field)
{
    return td_as_string(td_get(record, field));
}

const char *td_get_text(const TdRecord *record, const char *field)
{
    const char *text = td_get_string(record, field);
    return text ? text : "";
}

bool td_get_bit(const TdRecord *record, const char *field)
{
    return td_get_int(record, field, 0) != 0;
}

int64_t td_get_int(const TdRecord *record, const char *field, int64_t otherwise)
{
    return td_as_int(td_get(record, field), otherwise);
}

const TdRecord *td_get_def(const TdRecord *record, const char *field)
{
    return td_as_def(td_get(record, field));
}

TdValueList td_get_list(const TdRecord *record, const char *field)
{
    return td_as_list(td_get(record, field));
}

const TdValue *td_get_dag(const TdRecord *record, const char *field)
{
    const TdValue *value = td_get(record, field);
    return td_kind(value) == TD_DAG ? value : NULL;
}

TdRecordList td_get_defs(const TdRecord *record, const char *field)
{
    TdValueList list = td_get_list(record, field);
    if (!list.count)
        return (TdRecordList){0};
    const TdRecord **defs = ods_arena_alloc(arena_of(record->td), list.count * sizeof *defs);
    size_t count = 0;
    ODS_EACH(item, list)
        if ((*item)->kind == TD_DEF)
            defs[count++] = (*item)->as.record;
    return (TdRecordList){defs, count};
}

TdTextList td_get_strings(const TdRecord *record, const char *field)
{
    TdValueList list = td_get_list(record, field);
    if (!list.count)
        return (TdTextList){0};
    const char **texts = ods_arena_alloc(arena_of(record->td), list.count * sizeof *texts);
    size_t count = 0;
    ODS_EACH(item, list)
        if ((*item)->kind == TD_STRING)
            texts[count++] = td_str(*item).data;
    return (TdTextList){texts, count};
}

TdKind td_kind(const TdValue *value)
{
    return value ? value->kind : TD_UNSET;
}

const char *td_as_string(const TdValue *value)
{
    return td_as_str(value).data;
}

OdsStr td_as_str(const TdValue *value)
{
    return td_kind(value) == TD_STRING ? td_str(value) : (OdsStr){0};
}

int64_t td_as_int(const TdValue *value, int64_t otherwise)
{
    int64_t integer;
    return value && td_known_int(value, &integer) ? integer : otherwise;
}

const TdRecord *td_as_def(const TdValue *value)
{
    return td_kind(value) == TD_DEF ? value->as.record : NULL;
}

TdValueList td_as_list(const TdValue *value)
{
    return td_kind(value) == TD_LIST ? (TdValueList){value->items, value->count} : (TdValueList){0};
}

const TdRecord *td_dag_operator(const TdValue *dag)
{
    return td_kind(dag) == TD_DAG ? td_as_def(dag->items[TD_DAG_OPERATOR]) : NULL;
}

const char *td_dag_name(const TdValue *dag)
{
    return td_kind(dag) == TD_DAG ? td_as_string(dag->items[TD_DAG_NAME]) : NULL;
}

TdValueList td_dag_args(const TdValue *dag)
{
    if (td_kind(dag) != TD_DAG)
        return (TdValueList){0};
    return (TdValueList){dag->items + TD_DAG_ARGS, td_dag_size(dag)};
}

const char *td_dag_arg_name(const TdValue *dag, size_t index)
{
    return index < td_dag_args(dag).count ? td_as_string(td_dag_names(dag)[index]) : NULL;
}

const char *td_value_text(const TdRecords *records, const TdValue *value)
{
    OdsBuffer out = {0};
    td_write_value(&out, value ? value : records->unset);
    const char *text = ods_arena_text(arena_of(records), ods_buffer_view(&out));
    ods_buffer_free(&out);
    return text;
}
