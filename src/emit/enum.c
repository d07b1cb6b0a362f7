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

static OdsVars vars_of(OdsOut *out, const OdsEnumDef *def)
{
    const OdsVar vars[] = {
        {"ENUM", def->c_macro},
        {"Enum", def->c_type},
        {"enum", def->c_prefix},
        {"storage", storage_type(def)},
        {"ctx", def->is_bit_enum ? "OdsContext *ctx, " : ""},
        {"spell", def->is_bit_enum ? "ods_enum_to_text(ctx, " : "ods_enum_spelling("}};
    OdsVar *kept = ODS_NEW_ARRAY(&out->model->arena, OdsVar, ODS_COUNT(vars));
    return (OdsVars){memcpy(kept, vars, sizeof vars), ODS_COUNT(vars)};
}

static void declare_enum(OdsOut *out, const OdsEnumDef *def)
{
    OdsVars vars = vars_of(out, def);
    ods_emit(out, "#ifndef ${ENUM}_ENUM_DECLARED\n#define ${ENUM}_ENUM_DECLARED\n", vars);
    ods_emit_comment(out, def->summary);
    ods_emit(out, "typedef ${storage} ${Enum};\n", vars);
    emit_constants(out, def);
    ods_emit(out, "\nconst OdsEnumInfo *${enum}_enum(void);\n", vars);
    ods_emit_comment(out, def->is_bit_enum
                              ? "Lives as long as the context; NULL if a bit is no flag."
                              : "NULL if the value is no case.");
    ods_emit(out,
             "const char *${enum}_to_string(${ctx}${Enum} value);\n"
             "bool ${enum}_from_string(OdsStr text, ${Enum} *value);\n"
             "#endif\n\n",
             vars);
}

static void define_info(OdsOut *out, const OdsEnumDef *def)
{
    ods_emit(out, "__attribute__((weak)) const OdsEnumInfo *${enum}_enum(void)\n{\n",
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

static void define_enum(OdsOut *out, const OdsEnumDef *def)
{
    define_info(out, def);
    ods_emit(out,
             "__attribute__((weak)) const char *${enum}_to_string(${ctx}${Enum} value)\n"
             "{\n"
             "    return ${spell}${enum}_enum(), value);\n"
             "}\n"
             "\n"
             "__attribute__((weak)) bool ${enum}_from_string(OdsStr text, ${Enum} *value)\n"
             "{\n"
             "    uint64_t found;\n"
             "    if (!ods_enum_from_text(${enum}_enum(), text, &found))\n"
             "        return false;\n"
             "    *value = (${Enum})found;\n"
             "    return true;\n"
             "}\n"
             "\n",
             vars_of(out, def));
}

void ods_emit_enum_decls(OdsOut *out)
{
    ODS_EACH(def, out->model->enums)
        declare_enum(out, *def);
}

void ods_emit_enum_defs(OdsOut *out)
{
    if (out->model->enums.count)
        ods_buffer_text(&out->text,
                        "/* Weak, since each dialect that uses an enum defines it. */\n\n");
    ODS_EACH(def, out->model->enums)
        define_enum(out, *def);
}
