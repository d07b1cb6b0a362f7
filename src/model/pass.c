#include "model/pass.h"

#include <ctype.h>

#include "model/c_names.h"
#include "model/c_type.h"
#include "model/cpp_class.h"
#include "model/op_reader.h"

static bool is_word(const char *text)
{
    return *text && *text != '-' && !text[strcspn(text, " \t\r\n,(){}='\"")];
}

static const char *read_word(OdsModel *model, const TdRecord *record)
{
    const char *word = td_get_text(record, "argument");
    if (!is_word(word))
        td_error(model->records, td_value_span(record, "argument"),
                 "'%s' cannot be written in a pipeline; use a name such as 'tile-size'", word);
    return word;
}

static const char *read_member(OdsModel *model, const TdRecord *record, const char *owner)
{
    const char *name = td_get_text(record, "cppName");
    const char *member = ods_variable_name(model, name);
    ods_claim_name(model, ODS_JOIN(model, owner, ".", member), td_span(record),
                   ods_text(model, "the member '%s'", name));
    return member;
}

/* Defaults are C++: a string is quoted, and an integer may have a suffix. */
static const char *read_default(OdsModel *model, const TdRecord *option, OdsCKind kind)
{
    const char *text = td_get_text(option, "defaultValue");
    size_t size = strlen(text),
           digits = (*text == '-') + strspn(text + (*text == '-'), "0123456789");
    if (size >= 2 && *text == '"' && text[size - 1] == '"')
        return ods_arena_text(&model->arena, (OdsStr){text + 1, size - 2});
    if (kind == ODS_C_INT && digits && isdigit((unsigned char)text[digits - 1]) &&
        !text[digits + strspn(text + digits, "uUlL")])
        return ods_arena_text(&model->arena, (OdsStr){text, digits});
    bool is_truth =
        !strcmp(text, "true") || !strcmp(text, "false") || (size == 1 && strchr("01", *text));
    if (size && (kind == ODS_C_INT || (kind == ODS_C_BOOL && !is_truth)))
        td_error(model->records, td_value_span(option, "defaultValue"),
                 "the default '%s' must be %s", text,
                 kind == ODS_C_INT ? "an integer" : "true or false");
    return text;
}

static OdsOptionDef read_option(OdsModel *model, const OdsPassDef *pass, const TdRecord *record)
{
    const OdsCType *type = ods_map_c_type(model, td_get_text(record, "type"));
    OdsCKind kind = type ? type->kind : ODS_C_STRING;
    OdsOptionDef option = {
        .name = read_word(model, record),
        .c_name = read_member(model, record, ODS_JOIN(model, pass->c_type, "Options")),
        .description = td_get_text(record, "description"),
        .c_type = "OdsStr",
        .kind = "ODS_OPTION_STRING",
        .initial = read_default(model, record, kind),
    };
    if (td_is_a(record, "ListOption")) {
        option.c_type = kind == ODS_C_INT ? "OdsInts" : "OdsStrs";
        option.kind = kind == ODS_C_INT ? "ODS_OPTION_INTS" : "ODS_OPTION_STRINGS";
    } else if (kind == ODS_C_INT || kind == ODS_C_BOOL) {
        option.c_type = kind == ODS_C_INT ? "int64_t" : "bool";
        option.kind = kind == ODS_C_INT ? "ODS_OPTION_INT" : "ODS_OPTION_BOOL";
    }
    return option;
}

static void read_anchor(OdsModel *model, const TdRecord *record, OdsPassDef *pass)
{
    const char *base = td_get_text(record, "baseClass"), *open = strchr(base, '<');
    if (!open || open[1] == '>')
        return;
    const char *anchor = ods_arena_text(&model->arena, (OdsStr){open + 1, strcspn(open + 1, ">")});
    static const char *const prefixes[] = {"::", "mlir::"};
    for (size_t i = 0; i < ODS_COUNT(prefixes); i++)
        if (strncmp(anchor, prefixes[i], strlen(prefixes[i])) == 0)
            anchor += strlen(prefixes[i]);
    if (td_is_a(record, "InterfacePass"))
        pass->interface_name = anchor;
    else if (!(pass->op_name = ods_op_name_without_record(model, anchor)))
        td_error(model->records, td_span(record),
                 "'%s' does not say which dialect's op it is; write the op's whole name", anchor);
}

/* It takes only the structs that the pass has. */
static OdsHook hook_of(OdsModel *model, const OdsPassDef *pass)
{
    const char *parameters = "OdsOp *op";
    if (pass->options.count)
        parameters = ODS_JOIN(model, parameters, ", const ", pass->c_type, "Options *options");
    if (pass->statistics.count)
        parameters = ODS_JOIN(model, parameters, ", ", pass->c_type, "Statistics *statistics");
    return (OdsHook){
        .name = pass->c_name,
        .returns = "bool",
        .parameters = parameters,
        .purpose = ODS_JOIN(model, "Runs --", pass->name, "; false after reporting an error."),
        .skeleton = "    return ods_unwritten_hook(ods_op_context(op), __func__);\n",
    };
}

static OdsPassDef *read_pass(OdsModel *model, const TdRecord *record)
{
    OdsPassDef *pass = ODS_NEW(&model->arena, OdsPassDef);
    pass->name = read_word(model, record);
    const char *words =
        ods_snake_case(model, td_is_anonymous(record) ? pass->name : td_name(record));
    const char *last = strrchr(words, '_');
    pass->c_name = last && !strcmp(last, "_pass") ? words : ODS_JOIN(model, words, "_pass");
    pass->c_type = ods_camel_case(model, pass->c_name);
    const char *what = ods_text(model, "the pass '%s'", pass->name);
    ods_claim_name(model, pass->c_name, td_span(record), what);
    ods_claim_name(model, ODS_JOIN(model, "--", pass->name), td_span(record), what);
    pass->summary = td_get_text(record, "summary");
    pass->description = td_get_text(record, "description");
    pass->pipeline = td_get_string(record, "pipeline");
    read_anchor(model, record, pass);

    ODS_EACH(option, td_get_defs(record, "options"))
        ODS_ARENA_PUSH(&model->arena, &pass->options, read_option(model, pass, *option));
    ODS_EACH(statistic, td_get_defs(record, "statistics"))
        ODS_ARENA_PUSH(&model->arena, &pass->statistics,
                       {td_get_text(*statistic, "name"),
                        read_member(model, *statistic, ODS_JOIN(model, pass->c_type, "Statistics")),
                        td_get_text(*statistic, "description")});
    pass->hook = hook_of(model, pass);
    return pass;
}

void ods_read_passes(OdsModel *model)
{
    ODS_EACH(record, td_defs_of(model->records, "PassBase"))
        ODS_ARENA_PUSH(&model->arena, &model->passes, read_pass(model, *record));
}
