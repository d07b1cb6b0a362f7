/* -gen-pass-decls and -gen-pass-doc. */
#include "model/pass.h"
#include "emit/backends.h"
#include "emit/markdown.h"
#include "model/c_names.h"

static void emit_structs(OdsOut *out, const OdsPassDef *pass)
{
    if (pass->options.count) {
        ods_buffer_text(&out->text, "typedef struct {\n");
        ODS_EACH(option, pass->options)
            ods_emit(out, "    ${type} ${name};\n",
                     ODS_VARS({"type", option->c_type}, {"name", option->c_name}));
        ods_emit(out, "} ${Pass}Options;\n\n", ODS_VARS({"Pass", pass->c_type}));
    }
    if (pass->statistics.count) {
        ods_buffer_text(&out->text, "typedef struct {\n");
        ODS_EACH(statistic, pass->statistics)
            ods_emit(out, "    uint64_t ${name};\n", ODS_VARS({"name", statistic->c_name}));
        ods_emit(out, "} ${Pass}Statistics;\n\n", ODS_VARS({"Pass", pass->c_type}));
    }
}

static void emit_hook(OdsOut *out, const OdsPassDef *pass)
{
    const char *arguments = "op";
    if (pass->options.count)
        arguments = ODS_JOIN(out->model, arguments, ", (const ", pass->c_type, "Options *)options");
    if (pass->statistics.count)
        arguments = ODS_JOIN(out->model, arguments, ", (", pass->c_type, "Statistics *)statistics");
    ods_write_declaration(&out->text, pass->hook.returns, pass->hook.name, pass->hook.parameters);
    ods_buffer_char(&out->text, '\n');
    ods_write_function(
        &out->text, "static inline bool", ODS_JOIN(out->model, pass->c_name, "_entry"),
        "OdsOp *op, const void *options, uint64_t *statistics",
        ods_str(ODS_JOIN(out->model, "    return ", pass->c_name, "(", arguments, ");\n")));
}

static const char *string_or_null(OdsOut *out, const char *text)
{
    return text && *text ? ods_c_string(out, text) : "NULL";
}

static void emit_tables(OdsOut *out, const OdsPassDef *pass)
{
    OdsVars vars = ODS_VARS({"pass", pass->c_name});
    if (pass->options.count) {
        ods_emit(out, "static const OdsOptionSpec ${pass}_options[] = {\n", vars);
        ODS_EACH(option, pass->options)
            ods_emit(out,
                     "    {${name}, ${kind}, offsetof(${Pass}Options, ${member}), ${initial},\n"
                     "     ${help}},\n",
                     ODS_VARS({"name", ods_c_string(out, option->name)}, {"kind", option->kind},
                              {"Pass", pass->c_type}, {"member", option->c_name},
                              {"initial", string_or_null(out, option->initial)},
                              {"help", ods_c_string(out, option->description)}));
        ods_buffer_text(&out->text, "};\n\n");
    }
    if (pass->statistics.count) {
        ods_emit(out, "static const char *const ${pass}_statistics[] = {\n", vars);
        ODS_EACH(statistic, pass->statistics)
            ods_emit(out, "    ${name},\n", ODS_VARS({"name", ods_c_string(out, statistic->name)}));
        ods_buffer_text(&out->text, "};\n\n");
    }
}

static const char *if_any(OdsOut *out, const OdsPassDef *pass, size_t count, const char *text,
                          const char *otherwise)
{
    return count ? ods_filled(out, text, ODS_VARS({"pass", pass->c_name}, {"Pass", pass->c_type}))
                 : otherwise;
}

static void emit_descriptor(OdsOut *out, const OdsPassDef *pass)
{
    size_t options = pass->options.count, statistics = pass->statistics.count;
    ods_emit(out,
             "static const OdsPassInfo ${pass}_info = {\n"
             "    ${name}, ${summary},\n"
             "    ${op}, ${interface},\n"
             "    ${options}, ${statistics}, ${num_options}, ${size}, ${num_statistics},\n"
             "    ${run}, ${pipeline},\n"
             "};\n\n",
             ODS_VARS({"pass", pass->c_name}, {"name", ods_c_string(out, pass->name)},
                      {"summary", ods_c_string(out, pass->summary)},
                      {"op", string_or_null(out, pass->op_name)},
                      {"interface", string_or_null(out, pass->interface_name)},
                      {"options", if_any(out, pass, options, "${pass}_options", "NULL")},
                      {"statistics", if_any(out, pass, statistics, "${pass}_statistics", "NULL")},
                      {"num_options", ods_number(out, options)},
                      {"size", if_any(out, pass, options, "sizeof(${Pass}Options)", "0")},
                      {"num_statistics", ods_number(out, statistics)},
                      {"run", if_any(out, pass, !pass->pipeline, "${pass}_entry", "NULL")},
                      {"pipeline", pass->pipeline ? ods_c_string(out, pass->pipeline) : "NULL"}));
}

void ods_emit_pass_decls(OdsOut *out)
{
    OdsModel *model = out->model;
    ods_emit_comment(out, "You write the function that each pass declares. It returns false after "
                          "reporting an error, and stays private to your program or library.");
    ods_buffer_text(&out->text, "#pragma GCC visibility push(hidden)\n\n");
    ODS_EACH(pass, model->passes) {
        ods_emit_comment(out, ODS_JOIN(model, "--", (*pass)->name, ": ", (*pass)->summary));
        ods_buffer_char(&out->text, '\n');
        emit_structs(out, *pass);
        if (!(*pass)->pipeline)
            emit_hook(out, *pass);
        emit_tables(out, *pass);
        emit_descriptor(out, *pass);
    }
    ods_buffer_text(&out->text, "#pragma GCC visibility pop\n\n");

    OdsBuffer body = {0};
    ODS_EACH(pass, model->passes)
        ods_fill(&body, "    ods_context_add_pass(ctx, &${pass}_info);\n",
                 ODS_VARS({"pass", (*pass)->c_name}));
    const char *group = model->group_name ? model->group_name : "";
    ods_write_function(&out->text, "static inline void",
                       ods_snake_case(model, ODS_JOIN(model, "add ", group, " passes")),
                       "OdsContext *ctx", ods_buffer_view(&body));
    ods_buffer_free(&body);
}

static void document_pass(OdsOut *out, const OdsPassDef *pass)
{
    ods_emit(
        out, "### ${flag}\n\n${summary}\n\n",
        ODS_VARS({"flag", ods_markdown_code(out, ODS_JOIN(out->model, "--", pass->name), false)},
                 {"summary", ods_markdown_text(out, pass->summary)}));
    ods_emit_description(out, pass->description);
    const char *runs = pass->pipeline  ? pass->pipeline
                       : pass->op_name ? pass->op_name
                                       : pass->interface_name;
    if (runs)
        ods_emit(out, "${verb} ${what}.\n\n",
                 ODS_VARS({"verb", pass->pipeline ? "Runs" : "Runs on"},
                          {"what", ods_markdown_code(out, runs, false)}));
    if (pass->options.count)
        ods_buffer_text(&out->text, "| Option | Default | Meaning |\n|---|---|---|\n");
    ODS_EACH(option, pass->options)
        ods_emit(out, "| ${name} | ${initial} | ${meaning} |\n",
                 ODS_VARS({"name", ods_markdown_code(out, option->name, true)},
                          {"initial", ods_markdown_code(out, option->initial, true)},
                          {"meaning", ods_markdown_text(out, option->description)}));
    ods_buffer_text(&out->text, pass->options.count ? "\n" : "");
    if (pass->statistics.count)
        ods_buffer_text(&out->text, "| Statistic | Meaning |\n|---|---|\n");
    ODS_EACH(statistic, pass->statistics)
        ods_emit(out, "| ${name} | ${meaning} |\n",
                 ODS_VARS({"name", ods_markdown_code(out, statistic->name, true)},
                          {"meaning", ods_markdown_text(out, statistic->description)}));
    ods_buffer_text(&out->text, pass->statistics.count ? "\n" : "");
}

void ods_emit_pass_doc(OdsOut *out)
{
    ODS_EACH(pass, out->model->passes)
        document_pass(out, *pass);
}
