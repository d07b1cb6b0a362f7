/* -gen-hooks */
#include "emit/backends.h"
#include "model/c_names.h"
#include "model/pass.h"
#include "model/skeleton.h"

static void include_dialect(OdsOut *out, const OdsDialectDef *dialect, bool is_shipped)
{
    ods_emit(out,
             is_shipped ? "#include <ods/dialects/${name}-dialect.h>\n"
                        : "#include \"${name}-dialect.h\"\n",
             ODS_VARS({"name", dialect->name}));
}

/* The prototypes of the patterns' hooks may name the types of any dialect that they use. */
static void include_used_dialects(OdsOut *out, const OdsModel *patterns)
{
    const OdsDialectDef *own = out->model->dialect;
    ODS_EACH(used, patterns->used_dialects) {
        const OdsDialectDef *dialect = (*used)->dialect;
        if (!own || own->record != dialect->record)
            include_dialect(out, dialect,
                            td_in_library(patterns->records, td_span(dialect->record)));
    }
}

static void emit_opening(OdsOut *out)
{
    OdsModel *model = out->model;
    const char *owner = model->dialect
                            ? ODS_JOIN(model, "the ", model->dialect->name, " dialect needs")
                            : "these passes or patterns need";
    ods_emit_comment(
        out, ODS_JOIN(model, "What ", owner, " written by hand. This file is yours to edit."));
    if (model->dialect)
        include_dialect(out, model->dialect, false);
    if (model->pattern_model && model->pattern_model->hooks.count)
        include_used_dialects(out, model->pattern_model);
    if (model->passes.count)
        ods_emit(
            out, "#include \"${name}passes.h\" /* from -gen-pass-decls */\n",
            ODS_VARS({"name", model->group_name ? ODS_JOIN(model, model->group_name, "-") : ""}));
    ods_buffer_char(&out->text, '\n');
}

static void emit_skeleton(OdsOut *out, const OdsHook *hook)
{
    if (ods_is_written(out->model, hook->name))
        return;
    ods_emit_comment(out, hook->purpose ? hook->purpose : "");
    if (hook->original && !ods_is_blank(hook->original))
        ods_emit_comment(out, ODS_JOIN(out->model, "In C++: ", hook->original));
    ods_write_function(&out->text, hook->returns, hook->name, hook->parameters,
                       ods_str(hook->skeleton ? hook->skeleton : ""));
}

void ods_emit_hooks(OdsOut *out)
{
    const OdsModel *model = out->model;
    if (!model->wants_missing_hooks)
        emit_opening(out);
    ODS_EACH(hook, model->hooks)
        emit_skeleton(out, *hook);
    if (model->pattern_model)
        ODS_EACH(hook, model->pattern_model->hooks)
            emit_skeleton(out, *hook);
    ODS_EACH(pass, model->passes)
        if (!(*pass)->pipeline)
            emit_skeleton(out, &(*pass)->hook);
    /* The text is to be added to a file, whose last line may lack its end. */
    if (model->wants_missing_hooks && out->text.size)
        ods_buffer_char(&out->shared, '\n');
}
