#include "model/enum.h"

#include <inttypes.h>

#include "model/c_names.h"
#include "model/cpp_class.h"

/* Where the user listed a case. */
static TdSpan case_span(const OdsEnumDef *def, const TdRecord *record)
{
    TdSpan span =
        td_is_anonymous(record) ? td_span(record) : td_reference_span(def->record, record);
    return span.size ? span : td_span(def->record);
}

/* The bits of a value that fits the width, be it read as signed or as unsigned. */
static bool truncate_to_width(int64_t value, unsigned width, uint64_t *bits)
{
    uint64_t mask = UINT64_MAX >> (64 - width);
    *bits = (uint64_t)value & mask;
    return value < 0 ? ~(uint64_t)value <= mask >> 1 : (uint64_t)value <= mask;
}

/* Keeps `entry` under the text, and returns what was there. */
static const OdsEnumCaseDef *remember(OdsModel *model, OdsMap *seen, const char *text,
                                      const OdsEnumCaseDef *entry)
{
    void **slot = ods_map_slot(seen, ods_intern(&model->names, ods_str(text)));
    const OdsEnumCaseDef *earlier = *slot;
    *slot = (void *)entry;
    return earlier;
}

typedef struct {
    OdsMap c_names, spellings, values;
} SeenCases;

static void check_case(OdsModel *model, const OdsEnumDef *def, const TdRecord *record,
                       const OdsEnumCaseDef *entry, SeenCases *seen)
{
    const OdsEnumCaseDef *earlier = remember(model, &seen->c_names, entry->c_name, entry);
    if (earlier && strcmp(earlier->symbol, entry->symbol) == 0) {
        td_error(model->records, case_span(def, record), "enum '%s' has two cases called '%s'",
                 def->cpp_class, entry->symbol);
        return;
    }
    if (earlier) {
        td_error(model->records, case_span(def, record),
                 "cases '%s' and '%s' of enum '%s' are both %s in C; rename one", earlier->symbol,
                 entry->symbol, def->cpp_class, entry->c_name);
        return;
    }
    ods_claim_name(model, entry->c_name, td_span(record),
                   ods_text(model, "case '%s' of enum '%s'", entry->symbol, def->cpp_class));

    earlier = remember(model, &seen->spellings, entry->spelling, entry);
    if (earlier)
        td_error(model->records, case_span(def, record),
                 "cases '%s' and '%s' of enum '%s' are both spelt \"%s\"", earlier->symbol,
                 entry->symbol, def->cpp_class, entry->spelling);

    /* A flag may have two names, as when a group holds just one. */
    if (def->is_bit_enum)
        return;
    earlier = remember(model, &seen->values, ods_text(model, "%" PRIu64, entry->value), entry);
    if (earlier)
        td_error(model->records, case_span(def, record),
                 "cases '%s' and '%s' of enum '%s' both have the value %" PRIu64, earlier->symbol,
                 entry->symbol, def->cpp_class, entry->value);
}

static void read_cases(OdsModel *model, OdsEnumDef *def)
{
    TdRecordList records = td_get_defs(def->record, "enumerants");
    def->cases.data = ODS_NEW_ARRAY(&model->arena, OdsEnumCaseDef, records.count);
    def->cases.count = def->cases.capacity = records.count;

    SeenCases seen = {0};
    for (size_t i = 0; i < records.count; i++) {
        const TdRecord *record = records.data[i];
        OdsEnumCaseDef *entry = &def->cases.data[i];
        entry->symbol = td_get_text(record, "symbol");
        entry->spelling = td_get_text(record, "str");
        entry->c_name =
            ods_text(model, "%s_%s", def->c_macro, ods_upper_case(model, entry->symbol));
        int64_t value = td_get_int(record, "value", 0);
        if (truncate_to_width(value, def->width, &entry->value))
            check_case(model, def, record, entry, &seen);
        else
            td_error(model->records, case_span(def, record),
                     "case '%s' is %" PRId64 ", which does not fit the %u bits of enum '%s'",
                     entry->symbol, value, def->width, def->cpp_class);
    }
    ods_map_free(&seen.c_names);
    ods_map_free(&seen.spellings);
    ods_map_free(&seen.values);
}

static void claim_names(OdsModel *model, const OdsEnumDef *def)
{
    const char *name = td_is_anonymous(def->record) ? def->cpp_class : td_name(def->record);
    ods_claim_family(model, "",
                     ODS_TEXTS(def->c_type, ODS_JOIN(model, def->c_prefix, "_enum"),
                               ODS_JOIN(model, def->c_prefix, "_to_string"),
                               ODS_JOIN(model, def->c_prefix, "_from_string"),
                               ODS_JOIN(model, def->c_macro, "_ENUM_DECLARED")),
                     td_span(def->record), ODS_JOIN(model, "enum '", name, "'"));
}

static OdsEnumDef *read_enum(OdsModel *model, const TdRecord *record)
{
    OdsEnumDef *def = ODS_NEW(&model->arena, OdsEnumDef);
    def->record = record;
    def->cpp_class = td_get_text(record, "className");
    def->c_type = ods_class_type(model, record, def->cpp_class);
    def->c_prefix = ods_class_prefix(model, record, def->cpp_class);
    def->c_macro = ods_upper_case(model, def->c_prefix);
    claim_names(model, def);
    def->summary = td_get_text(record, "summary");

    int64_t width = td_get_int(record, "bitwidth", 32);
    if (width < 1 || width > 64) {
        td_record_error(record, "enum '%s' has %" PRId64 " bits, and may have 1 to 64",
                        def->cpp_class, width);
        width = 64;
    }
    def->width = (unsigned)width;

    def->is_bit_enum = td_is_a(record, "BitEnumBase") || td_has_field(record, "separator");
    if (def->is_bit_enum) {
        def->separator =
            td_get_string(record, "separator") ? td_get_text(record, "separator") : "|";
        def->prints_groups = td_get_bit(record, "printBitEnumPrimaryGroups");
        def->is_quoted = td_get_bit(record, "printBitEnumQuoted");
    }
    read_cases(model, def);
    return def;
}

const OdsEnumDef *ods_enum_def(OdsModel *model, const TdRecord *record)
{
    const OdsEnumDef *def = ods_map_get(&model->enum_defs, record);
    if (def)
        return def;

    /* Records that differ only in what an attribute makes of them are one enum. */
    const char *name = ods_cpp_class_name(model, record);
    const TdRecord *first = ods_find_cpp_class(model, &model->enum_defs, "EnumInfo", ods_str(name));
    if (first != record && td_get(first, "enumerants") == td_get(record, "enumerants") &&
        strcmp(ods_cpp_class_name(model, first), name) == 0) {
        def = ods_enum_def(model, first);
    } else {
        OdsEnumDef *read = read_enum(model, record);
        ODS_ARENA_PUSH(&model->arena, &model->enums, read);
        def = read;
    }
    ods_map_put(&model->enum_defs, record, def);
    return def;
}

const OdsEnumDef *ods_find_enum(OdsModel *model, OdsStr cpp_name)
{
    const TdRecord *record = ods_find_cpp_class(model, &model->enum_defs, "EnumInfo", cpp_name);
    return record ? ods_enum_def(model, record) : NULL;
}

void ods_read_enums(OdsModel *model)
{
    ODS_EACH(record, td_defs_of(model->records, "EnumInfo"))
        if (!model->dialect || ods_output_defines(model, *record))
            ods_enum_def(model, *record);
}
