/* Records in the format of llvm-tblgen's -dump-json. */
#include "support/file.h"
#include "tablegen/record.h"

typedef struct {
    const TdRecords *td;
    OdsBuffer out;
    OdsBuffer text; /* what is about to be quoted */
} Json;

static void put(Json *json, const char *text)
{
    ods_buffer_text(&json->out, text);
}

/* The length of the UTF-8 sequence that starts a text, or 0 if it is malformed. */
static size_t character_size(const unsigned char *bytes, size_t room)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    size_t size = bytes[0] >= 0xF0 ? 4 : bytes[0] >= 0xE0 ? 3 : 2;
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4 || size > room)
        return 0;
    uint32_t code = bytes[0] & (0x7FU >> size);
    for (size_t i = 1; i < size; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return 0;
        code = code << 6 | (bytes[i] & 0x3FU);
    }
    return code >= least[size] && code <= 0x10FFFF && (code & ~0x7FFU) != 0xD800 ? size : 0;
}

static void write_string(Json *json, OdsStr text)
{
    static const char specials[] = "\"\\\t\n\r", escapes[] = "\"\\tnr";
    OdsBuffer *out = &json->out;
    ods_buffer_char(out, '"');
    for (size_t i = 0; i < text.size; i++) {
        const unsigned char *at = (const unsigned char *)text.data + i;
        if (*at >= 0x80) {
            size_t size = character_size(at, text.size - i);
            ods_buffer_str(out, size ? (OdsStr){text.data + i, size} : ods_str("\xEF\xBF\xBD"));
            i += size ? size - 1 : 0;
        } else if (*at >= ' ' && *at != '"' && *at != '\\') {
            ods_buffer_char(out, (char)*at);
        } else if (*at && strchr(specials, *at)) {
            ods_buffer_char(out, '\\');
            ods_buffer_char(out, escapes[strchr(specials, *at) - specials]);
        } else {
            ods_buffer_format(out, "\\u%04x", *at);
        }
    }
    ods_buffer_char(out, '"');
}

/* A comma, unless this is the first entry of its array or object. */
static void separate(Json *json)
{
    char last = json->out.data[json->out.size - 1];
    if (last != '[' && last != '{')
        ods_buffer_char(&json->out, ',');
}

static void write_entry(Json *json, const char *text)
{
    separate(json);
    write_string(json, ods_str(text));
}

static void write_key(Json *json, const char *key)
{
    write_entry(json, key);
    put(json, ":");
}

static void write_printed(Json *json, const char *key, const TdValue *value)
{
    write_key(json, key);
    json->text.size = 0;
    td_write_value(&json->text, value);
    write_string(json, ods_buffer_view(&json->text));
}

static void write_value(Json *json, const TdValue *value);

static void write_dag_members(Json *json, const TdValue *dag)
{
    put(json, "\"args\":[");
    for (size_t i = 0; i < td_dag_size(dag); i++) {
        put(json, i ? ",[" : "[");
        write_value(json, dag->items[TD_DAG_ARGS + i]);
        put(json, ",");
        write_value(json, td_dag_names(dag)[i]);
        put(json, "]");
    }
    put(json, "],\"kind\":\"dag\"");
    if (dag->items[TD_DAG_NAME]->kind == TD_STRING) {
        write_key(json, "name");
        write_value(json, dag->items[TD_DAG_NAME]);
    }
    write_key(json, "operator");
    write_value(json, dag->items[TD_DAG_OPERATOR]);
}

static void write_object(Json *json, const TdValue *value)
{
    const TdValue *variable = td_is_op(value, TD_OP_BIT) ? value->items[0] : value;
    if (!td_is_op(variable, TD_OP_FIELD))
        variable = NULL;
    put(json, "{");
    if (value->kind == TD_DEF) {
        write_printed(json, "def", value);
        put(json, ",\"kind\":\"def\"");
    } else if (value->kind == TD_DAG) {
        write_dag_members(json, value);
    } else if (variable && variable != value) {
        ods_buffer_format(&json->out, "\"index\":%lld,\"kind\":\"varbit\"",
                          (long long)value->as.integer);
    } else {
        put(json, variable ? "\"kind\":\"var\"" : "\"kind\":\"complex\"");
    }
    write_printed(json, "printable", value);
    if (variable)
        write_printed(json, "var", variable);
    put(json, "}");
}

static void write_value(Json *json, const TdValue *value)
{
    switch (value->kind) {
    case TD_UNSET:
        put(json, "null");
        break;
    case TD_BIT:
    case TD_INT:
        ods_buffer_int(&json->out, value->as.integer);
        break;
    case TD_STRING:
        write_string(json, td_str(value));
        break;
    case TD_BITS:
    case TD_LIST:
        put(json, "[");
        for (size_t i = 0; i < value->count; i++) {
            separate(json);
            write_value(json, value->items[i]);
        }
        put(json, "]");
        break;
    default:
        write_object(json, value);
    }
}

static void write_locations(Json *json, const TdRecord *def)
{
    put(json, ",\"!locs\":[");
    const TdOrigin *origin = def->origin;
    do {
        TdLocation at = td_locate(json->td, origin->span);
        json->text.size = 0;
        ods_buffer_format(&json->text, "%s:%u", ods_base_name(at.file), at.line);
        write_entry(json, ods_buffer_view(&json->text).data);
    } while (def->origin->kind == TD_IN_DEF && (origin = origin->outer));
    put(json, "]");
}

static int by_field_name(const void *a, const void *b)
{
    const TdField *const *left = a, *const *right = b;
    return strcmp((*left)->name->text, (*right)->name->text);
}

static void write_fields(Json *json, const TdRecord *def)
{
    const TdShape *shape = def->shape;
    const TdField **fields = ods_alloc(shape->count + 1, sizeof *fields);
    for (size_t i = 0; i < shape->count; i++)
        fields[i] = &shape->fields[i];
    qsort(fields, shape->count, sizeof *fields, by_field_name);
    for (size_t i = 0; i < shape->count; i++) {
        write_key(json, fields[i]->name->text);
        write_value(json, def->values[fields[i] - shape->fields]);
    }
    free(fields);
}

static void write_def(Json *json, const TdRecord *def)
{
    put(json, ",");
    write_string(json, td_name_str(def->name));
    put(json, def->is_anonymous ? ":{\"!anonymous\":true" : ":{\"!anonymous\":false");
    put(json, ",\"!fields\":[");
    for (size_t i = 0; i < def->shape->count; i++)
        if (def->shape->fields[i].may_stay_unresolved)
            write_entry(json, def->shape->fields[i].name->text);
    put(json, "]");
    write_locations(json, def);
    write_key(json, "!name");
    write_string(json, td_name_str(def->name));
    put(json, ",\"!superclasses\":[");
    ODS_EACH(class, def->shape->superclasses)
        write_entry(json, (*class)->name->text);
    put(json, "]");
    write_fields(json, def);
    put(json, "}");
}

static void write_instances(Json *json, const TdRecord **defs)
{
    const TdRecords *td = json->td;
    OdsArena arena = {0};
    ODS_VEC(const char *) *names = ODS_NEW_ARRAY(&arena, __typeof__(*names), td->classes.count);
    for (size_t i = 0; i < td->defs.count; i++)
        ODS_EACH(class, defs[i]->shape->superclasses)
            ODS_ARENA_PUSH(&arena, &names[(*class)->index], defs[i]->name->text);

    const TdRecord **classes =
        td_sorted_by_name((TdRecordList){td->classes.data, td->classes.count});
    put(json, "\"!instanceof\":{");
    for (size_t i = 0; i < td->classes.count; i++) {
        write_key(json, classes[i]->name->text);
        put(json, "[");
        ODS_EACH(name, names[classes[i]->index])
            write_entry(json, *name);
        put(json, "]");
    }
    put(json, "}");
    free(classes);
    ods_arena_free(&arena);
}

static void flush(Json *json, FILE *out)
{
    fwrite(json->out.data, 1, json->out.size, out);
    json->out.size = 0;
}

void td_dump_json(const TdRecords *records, FILE *out)
{
    Json json = {.td = records};
    const TdRecord **defs = td_sorted_by_name(td_defs(records));
    put(&json, "{");
    write_instances(&json, defs);
    put(&json, ",\"!tablegen_json_version\":1");
    for (size_t i = 0; i < records->defs.count; i++) {
        flush(&json, out);
        write_def(&json, defs[i]);
    }
    put(&json, "}\n");
    flush(&json, out);
    free(defs);
    ods_buffer_free(&json.out);
    ods_buffer_free(&json.text);
}
