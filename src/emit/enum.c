/* -gen-enum-decls and -gen-enum-defs. */
#include <inttypes.h>
#include <limits.h>

#include "emit/backends.h"
#include "model/enum.h"

static const char *storage_type(const OdsEnumDef *def)
{
    if (def->width <= 16)
        return def->width <= 8 ? "uint8_t" : "uint16_t";
    return def->width <= 32 ? "uint32_t" : "uint64_t";
}

static const char *value_text(OdsOut *out, const OdsEnumDef *def, uint64_t value)
{
    if (def->is_bit_enum || value > INT_MAX)
        return ods_text(out->model, "0x%" PRIx64, value);
    return ods_number(out, value);
}

/* In C an enumerator is an int. */
static bool needs_macros(const OdsEnumDef *def)
{
    ODS_EACH(entry, def->cases)
        if (entry->value > INT_MAX)
            return true;
    return false;
}

static void emit_constants(OdsOut *out, const OdsEnumDef *def)
{
    if (!def->cases.count)
        return;
    bool as_macros = needs_macros(def);
    if (!as_macros)
        ods_buffer_text(&out->text, "enum {\n");
    ODS_EACH(entry, def->cases)
        ods_emit(out,
                 as_macros ? "#define ${NAME} UINT${width}_C(${value})\n"
                           : "    ${NAME} = ${value},\n",
                 ODS_VARS({"NAME", entry->c_name}, {"width", def->width > 32 ? "64" : "32"},
                          {"value", value_text(out, def, entry->value)}));
    if (!as_macros)
        ods_buffer_text(&out->text, "};\n");
}

static void emit_info(OdsOut *out, const OdsEnumDef *def)
{
    ods_emit(out, "\nstatic inline const OdsEnumInfo *${enum}_enum(void)\n{\n",
             ODS_VARS({"enum", def->c_prefix}));
    if (def->cases.count) {
        ods_buffer_text(&out->text, "    static const OdsEnumCase cases[] = {\n");
        ODS_EACH(entry, def->cases)
            ods_emit(out, "        {${spelling}, ${NAME}},\n",
                     ODS_VARS({"spelling", ods_c_string(out, entry->spelling)},
                              {"NAME", entry->c_name}));
        ods_buffer_text(&out->text, "    };\n");
    }
    ods_emit(out,
             "    static const OdsEnumInfo info = {${name}, ${cases}, ${count}, ${separator}, "
             "${groups}, ${quoted}};\n"
             "    return &info;\n"
             "}\n\n",
             ODS_VARS({"name", ods_c_string(out, def->cpp_class)},
                      {"cases", def->cases.count ? "cases" : "NULL"},
                      {"count", ods_number(out, def->cases.count)},
                      {"separator", def->is_bit_enum ? ods_c_string(out, def->separator) : "NULL"},
                      {"groups", def->prints_groups ? "true" : "false"},
                      {"quoted", def->is_quoted ? "true" : "false"}));
}

static void emit_enum(OdsOut *out, const OdsEnumDef *def)
{
    OdsVars vars = ODS_VARS({"ENUM", def->c_macro}, {"Enum", def->c_type}, {"enum", def->c_prefix},
                            {"storage", storage_type(def)});
    ods_emit(out, "#ifndef ${ENUM}_ENUM_DECLARED\n#define ${ENUM}_ENUM_DECLARED\n", vars);
    ods_emit_comment(out, def->summary);
    ods_emit(out, "typedef ${storage} ${Enum};\n", vars);
    emit_constants(out, def);
    emit_info(out, def);
    ods_emit(out,
             def->is_bit_enum
                 ? "/* Lives as long as the context; NULL if a bit is no flag. */\n"
                   "static inline const char *${enum}_to_string(OdsContext *ctx, ${Enum} value)\n"
                   "{\n"
                   "    return ods_enum_to_text(ctx, ${enum}_enum(), value);\n"
                   "}\n\n"
                 : "/* NULL if the value is no case. */\n"
                   "static inline const char *${enum}_to_string(${Enum} value)\n"
                   "{\n"
                   "    return ods_enum_spelling(${enum}_enum(), value);\n"
                   "}\n\n",
             vars);
    ods_emit(out,
             "static inline bool ${enum}_from_string(OdsStr text, ${Enum} *value)\n"
             "{\n"
             "    uint64_t found;\n"
             "    if (!ods_enum_from_text(${enum}_enum(), text, &found))\n"
             "        return false;\n"
             "    *value = (${Enum})found;\n"
             "    return true;\n"
             "}\n"
             "#endif\n\n",
             vars);
}

void ods_emit_enum_decls(OdsOut *out)
{
    ODS_EACH(def, out->model->enums)
        emit_enum(out, *def);
}

void ods_emit_enum_defs(OdsOut *out)
{
    if (out->model->enums.count)
        ods_buffer_text(&out->text, "/* Enums are wholly in the header. */\n\n");
}
