#include "model/cpp_class.h"

#include "model/c_names.h"

typedef struct Namesake {
    const TdRecord *record;
    const char *qualified;
    struct Namesake *next;
} Namesake;

const char *ods_after_prefix(const char *text, const char *prefix)
{
    size_t size = strlen(prefix);
    return strncmp(text, prefix, size) == 0 ? text + size : NULL;
}

bool ods_has_suffix(const char *text, const char *suffix)
{
    size_t size = strlen(text), tail = strlen(suffix);
    return size >= tail && strcmp(text + size - tail, suffix) == 0;
}

static const char *unrooted(const char *name)
{
    return name + strspn(name, ":");
}

const char *ods_cpp_class_name(OdsModel *model, const TdRecord *record)
{
    const char *scope = td_get_text(record, "cppNamespace");
    const char *name = td_get_string(record, "cppInterfaceName");
    if (td_is_a(record, "AttrOrTypeDef")) {
        scope = td_get_text(td_get_def(record, "dialect"), "cppNamespace");
        name = td_get_text(record, "cppClassName");
    } else if (!name) {
        name = td_get_text(record, "className");
    }
    return unrooted(ods_text(model, "%s::%s", scope, name));
}

bool ods_in_dialect_namespace(const OdsModel *model, const char *qualified)
{
    if (!model->dialect)
        return false;
    const char *scope = unrooted(td_get_text(model->dialect->record, "cppNamespace"));
    const char *rest = ods_after_prefix(qualified, scope);
    /* All of the base library lies in the builtin dialect's namespace. */
    return rest && *rest == ':' && strcmp(scope, "mlir") != 0;
}

bool ods_output_defines(OdsModel *model, const TdRecord *record)
{
    return !td_in_library(model->records, td_span(record)) ||
           ods_in_dialect_namespace(model, ods_cpp_class_name(model, record));
}

static OdsStr last_component(OdsStr name)
{
    size_t start = name.size;
    while (start && name.data[start - 1] != ':')
        start--;
    return (OdsStr){name.data + start, name.size - start};
}

static void fill_index(OdsModel *model, OdsMap *index, const char *td_class)
{
    ods_map_put(index, index, index);
    TdRecordList records = td_defs_of(model->records, td_class);
    /* Backwards, so that each list is in order of definition. */
    for (size_t i = records.count; i--;) {
        if (td_is_a(records.data[i], "DeclareInterfaceMethods"))
            continue;
        Namesake *entry = ODS_NEW(&model->arena, Namesake);
        entry->record = records.data[i];
        entry->qualified = ods_cpp_class_name(model, entry->record);
        void **first = ods_map_slot(
            index, ods_intern(&model->names, last_component(ods_str(entry->qualified))));
        entry->next = *first;
        *first = entry;
    }
}

const TdRecord *ods_find_cpp_class(OdsModel *model, OdsMap *index, const char *td_class,
                                   OdsStr cpp_name)
{
    if (!ods_map_get(index, index))
        fill_index(model, index, td_class);
    while (cpp_name.size && *cpp_name.data == ':')
        cpp_name = (OdsStr){cpp_name.data + 1, cpp_name.size - 1};

    const OdsName *key = ods_names_find(&model->names, last_component(cpp_name));
    const TdRecord *found = NULL;
    for (const Namesake *entry = key ? ods_map_get(index, key) : NULL; entry; entry = entry->next) {
        size_t size = strlen(entry->qualified);
        if (size < cpp_name.size)
            continue;
        const char *tail = entry->qualified + size - cpp_name.size;
        bool is_whole = size == cpp_name.size;
        if (memcmp(tail, cpp_name.data, cpp_name.size) != 0 || !(is_whole || tail[-1] == ':'))
            continue;
        if (ods_in_dialect_namespace(model, entry->qualified))
            return entry->record;
        if (!found || is_whole)
            found = entry->record;
    }
    return found;
}

static const char *namespace_prefix(OdsModel *model, const TdRecord *record)
{
    const char *scope = unrooted(td_get_text(record, "cppNamespace"));
    return *scope ? ods_namespace_prefix(model, scope) : "";
}

const char *ods_class_prefix(OdsModel *model, const TdRecord *record, const char *class_name)
{
    const char *prefix = namespace_prefix(model, record), *own = ods_snake_case(model, class_name);
    if (*own < 'a' || *own > 'z')
        td_record_error(record, "the name \"%s\" must begin with a letter", class_name);
    return ODS_JOIN(model, prefix, *prefix ? "_" : "", own);
}

const char *ods_class_type(OdsModel *model, const TdRecord *record, const char *class_name)
{
    const char *prefix = namespace_prefix(model, record);
    return ods_text(model, "%s%s", *prefix ? ods_camel_case(model, prefix) : "",
                    ods_camel_case(model, class_name));
}
