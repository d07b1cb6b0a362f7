/* Values and records as text, in the format of llvm-tblgen's -print-records. */
#include "tablegen/record.h"

enum { BRIEF_SIZE = 60 };

static void put(OdsBuffer *out, const char *text)
{
    ods_buffer_text(out, text);
}

static void write_between(OdsBuffer *out, const char *open, const TdValue *value, const char *close)
{
    put(out, open);
    td_write_value(out, value);
    put(out, close);
}

static void write_items(OdsBuffer *out, const TdValue *value)
{
    for (size_t i = 0; i < value->count; i++)
        write_between(out, i ? ", " : "", value->items[i], "");
}

static void write_dag_name(OdsBuffer *out, const TdValue *name)
{
    if (name->kind == TD_STRING) {
        put(out, ":$");
        ods_buffer_str(out, td_str(name));
    }
}

static void write_dag(OdsBuffer *out, const TdValue *dag)
{
    write_between(out, "(", dag->items[TD_DAG_OPERATOR], "");
    write_dag_name(out, dag->items[TD_DAG_NAME]);
    for (size_t i = 0; i < td_dag_size(dag); i++) {
        write_between(out, i ? ", " : " ", dag->items[TD_DAG_ARGS + i], "");
        write_dag_name(out, td_dag_names(dag)[i]);
    }
    put(out, ")");
}

static void write_variable(OdsBuffer *out, const TdVariable *variable)
{
    if (variable->owner) {
        put(out, variable->owner->text);
        put(out, variable->value->needs == TD_NEEDS_ARGUMENT ? ":" : "::");
    }
    put(out, variable->name->text);
}

static void write_class_use(OdsBuffer *out, const TdValue *use)
{
    const TdRecord *class = use->as.record;
    ods_buffer_format(out, "%s<", class->name->text);
    size_t written = 0, count = ODS_MIN(use->count, class->class->template.parameters.count);
    for (size_t i = 0; i < count; i++) {
        if (!use->items[i])
            continue;
        put(out, written++ ? ", " : "");
        if (i < td_positional_count(use)) {
            ods_buffer_uint(out, i);
        } else {
            const TdVariable *parameter = class->class->template.parameters.data[i];
            write_between(out, "\"", parameter->value, "\"");
        }
        write_between(out, ": ", use->items[i], "");
    }
    put(out, ">");
}

static void write_operands(OdsBuffer *out, const TdValue *call)
{
    const TdValue *const *items = call->items;
    switch (call->op) {
    case TD_OP_COND:
        for (size_t i = 0; i < call->count; i++)
            write_between(out, i % 2 ? ": " : i ? ", " : "", items[i], "");
        break;
    case TD_OP_FILTER:
    case TD_OP_FOREACH:
        write_between(out, "", items[TD_LOOP_ITEM], ", ");
        write_between(out, "", items[TD_LOOP_SEQUENCE], ", ");
        td_write_value(out, items[TD_LOOP_BODY]);
        break;
    case TD_OP_FOLDL:
        write_between(out, "", items[TD_LOOP_START], ", ");
        write_between(out, "", items[TD_LOOP_SEQUENCE], ", ");
        write_between(out, "", items[TD_LOOP_ACCUMULATOR], ", ");
        write_between(out, "", items[TD_LOOP_ITEM], ", ");
        td_write_value(out, items[TD_LOOP_BODY]);
        break;
    case TD_OP_LISTCONCAT:
    case TD_OP_STRCONCAT:
        for (size_t i = 0; i + 1 < call->count; i++) {
            if (i)
                ods_buffer_format(out, "!%s(", td_signatures[call->op].spelling);
            write_between(out, "", items[i], ", ");
        }
        td_write_value(out, items[call->count - 1]);
        ods_buffer_repeat(out, ')', call->count - 2);
        break;
    default:
        write_items(out, call);
    }
}

static void write_bang(OdsBuffer *out, const TdValue *call)
{
    const TdSignature *signature = &td_signatures[call->op];
    ods_buffer_format(out, "!%s", signature->spelling);
    if (signature->operands[0] == '<') {
        put(out, "<");
        td_write_type(out, call->as.type ? call->as.type : call->type);
        put(out, ">");
    }
    put(out, "(");
    write_operands(out, call);
    put(out, ")");
}

static void write_unresolved(OdsBuffer *out, const TdValue *value)
{
    switch (value->op) {
    case TD_OP_VARIABLE:
        write_variable(out, value->as.variable);
        break;
    case TD_OP_FIELD:
        put(out, value->as.name->text);
        break;
    case TD_OP_SELF_NAME:
        put(out, "NAME");
        break;
    case TD_OP_MEMBER:
        write_between(out, "", value->items[0], ".");
        put(out, value->as.name->text);
        break;
    case TD_OP_BIT:
        td_write_value(out, value->items[0]);
        ods_buffer_format(out, "{%lld}", (long long)value->as.integer);
        break;
    case TD_OP_ELEMENT:
    case TD_OP_SLICE:
        td_write_value(out, value->items[0]);
        write_between(out, "[", value->items[1], "]");
        break;
    case TD_OP_INTERVAL:
        td_write_value(out, value->items[0]);
        write_between(out, "...", value->items[1], "");
        break;
    case TD_OP_INSTANCE:
        write_class_use(out, value);
        break;
    default:
        write_bang(out, value);
    }
}

void td_write_value(OdsBuffer *out, const TdValue *value)
{
    switch ((TdKind)value->kind) {
    case TD_UNSET:
        put(out, "?");
        break;
    case TD_BIT:
    case TD_INT:
        ods_buffer_int(out, value->as.integer);
        break;
    case TD_BITS:
        put(out, "{ ");
        for (size_t i = value->count; i--;)
            write_between(out, "", value->items[i], i ? ", " : "");
        put(out, " }");
        break;
    case TD_STRING:
        put(out, td_is_code(value) ? "[{" : "\"");
        ods_buffer_str(out, td_str(value));
        put(out, td_is_code(value) ? "}]" : "\"");
        break;
    case TD_LIST:
        put(out, "[");
        write_items(out, value);
        put(out, "]");
        break;
    case TD_DAG:
        write_dag(out, value);
        break;
    case TD_DEF:
        put(out, value->as.record->name->text);
        break;
    case TD_UNRESOLVED:
        write_unresolved(out, value);
        break;
    }
}

const char *td_brief(TdRecords *td, const TdValue *value)
{
    td->text.size = 0;
    const TdRecord *def = td_as_def(value);
    if (def && def->origin->kind == TD_IN_CLASS_USE)
        ods_buffer_format(&td->text, "%s<...>", def->origin->name->text);
    else
        td_write_value(&td->text, value);
    OdsStr text = ods_buffer_view(&td->text);
    size_t size = ODS_MIN(strcspn(text.data, "\n"), BRIEF_SIZE);
    while (size && (text.data[size] & 0xC0) == 0x80)
        size--;
    const char *quote = def || value->kind == TD_UNRESOLVED ? "'" : "";
    return ods_arena_format(&td->scratch, "%s%.*s%s%s", quote, (int)size, text.data,
                            size < text.size ? "..." : "", quote);
}

static void write_declared_type(OdsBuffer *out, const TdType *type, const TdValue *value)
{
    if (value->kind == TD_STRING && td_is_code(value))
        put(out, "code");
    else
        td_write_type(out, type);
    put(out, " ");
}

static void write_template(OdsBuffer *out, const TdTemplate *template)
{
    for (size_t i = 0; i < template->parameters.count; i++) {
        const TdVariable *parameter = template->parameters.data[i];
        put(out, i ? ", " : "<");
        write_declared_type(out, parameter->value->type, parameter->default_value);
        write_variable(out, parameter);
        write_between(out, " = ", parameter->default_value, "");
    }
    put(out, template->parameters.count ? ">" : "");
}

static void write_fields(OdsBuffer *out, const TdRecord *record, bool marked)
{
    for (size_t i = 0; i < record->shape->count; i++) {
        const TdField *field = &record->shape->fields[i];
        if (field->may_stay_unresolved != marked)
            continue;
        put(out, marked ? "  field " : "  ");
        write_declared_type(out, field->type, record->values[i]);
        put(out, field->name->text);
        write_between(out, " = ", record->values[i], ";\n");
    }
}

void td_write_record(OdsBuffer *out, const TdRecord *record)
{
    put(out, record->name->text);
    if (record->class)
        write_template(out, &record->class->template);
    put(out, record->shape->superclasses.count ? " {\t//" : " {");
    ODS_EACH(class, record->shape->superclasses) {
        put(out, " ");
        put(out, (*class)->name->text);
    }
    put(out, "\n");
    write_fields(out, record, true);
    write_fields(out, record, false);
    put(out, "}\n");
}

static int by_name(const void *a, const void *b)
{
    const TdRecord *const *left = a, *const *right = b;
    return strcmp((*left)->name->text, (*right)->name->text);
}

const TdRecord **td_sorted_by_name(TdRecordList records)
{
    const TdRecord **sorted = ods_alloc(records.count + 1, sizeof *sorted);
    for (size_t i = 0; i < records.count; i++)
        sorted[i] = records.data[i];
    qsort(sorted, records.count, sizeof *sorted, by_name);
    return sorted;
}

static void print_section(FILE *out, const char *title, const char *keyword, TdRecordList records)
{
    fprintf(out, "------------- %s -----------------\n", title);
    const TdRecord **sorted = td_sorted_by_name(records);
    OdsBuffer text = {0};
    for (size_t i = 0; i < records.count; i++) {
        text.size = 0;
        put(&text, keyword);
        td_write_record(&text, sorted[i]);
        fwrite(text.data, 1, text.size, out);
    }
    ods_buffer_free(&text);
    free(sorted);
}

void td_print_records(const TdRecords *records, FILE *out)
{
    print_section(out, "Classes", "class ",
                  (TdRecordList){records->classes.data, records->classes.count});
    print_section(out, "Defs", "def ", td_defs(records));
}
