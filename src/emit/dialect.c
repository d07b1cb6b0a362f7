/* -gen-dialect-decls and -gen-dialect-defs */
#include "emit/backends.h"
#include "model/def.h"
#include "model/op.h"

void ods_emit_dialect_decls(OdsOut *out)
{
    const OdsDialectDef *dialect = out->model->dialect;
    ods_emit_comment(out, ODS_JOIN(out->model, "The ", dialect->name, " dialect, for ",
                                   "ods_context_add_dialect. ", dialect->summary));
    ods_emit(out, "extern const OdsDialectInfo ${dialect}_dialect;\n\n",
             ODS_VARS({"dialect", dialect->c_prefix}));
    ods_emit_hook_decls(out);
}

typedef struct {
    const char *name, *c_prefix;
} Entry;
typedef ODS_VEC(Entry) Entries;

static int compare_entries(const void *a, const void *b)
{
    return strcmp(((const Entry *)a)->name, ((const Entry *)b)->name);
}

/* The runtime searches each list by name. Leaves `entries` empty. */
static void emit_list(OdsOut *out, const char *member, const char *type, Entries *entries)
{
    if (!entries->count)
        return;
    qsort(entries->data, entries->count, sizeof *entries->data, compare_entries);
    OdsBuffer rows = {0};
    ods_buffer_text(&rows, "{\n");
    ODS_EACH(entry, *entries)
        ods_fill(&rows, "    &${prefix}_info,\n", ODS_VARS({"prefix", entry->c_prefix}));
    ods_buffer_char(&rows, '}');
    const char *list = ods_share_constant(out, member, type, ods_buffer_view(&rows));
    ods_emit(out,
             "    .${member} = ${list},\n"
             "    .num_${member} = ODS_COUNT(${list}),\n",
             ODS_VARS({"member", member}, {"list", list}));
    ods_buffer_free(&rows);
    entries->count = 0;
}

void ods_emit_dialect_defs(OdsOut *out)
{
    const OdsModel *model = out->model;
    OdsVars vars = ODS_VARS({"dialect", model->dialect->c_prefix},
                            {"name", ods_c_string(out, model->dialect->name)});
    ods_emit(out,
             "const OdsDialectInfo ${dialect}_dialect = {\n"
             "    .abi_version = ODS_ABI_VERSION,\n"
             "    .name = ${name},\n",
             vars);
    Entries entries = {0};
    ODS_EACH(op, model->ops)
        ODS_PUSH(&entries, (Entry){(*op)->name, (*op)->c_prefix});
    emit_list(out, "ops", "OdsOpInfo *const[]", &entries);
    ODS_EACH(type, model->types)
        ODS_PUSH(&entries, (Entry){(*type)->name, (*type)->c_prefix});
    emit_list(out, "types", "OdsTypeInfo *const[]", &entries);
    ODS_EACH(attr, model->attrs)
        ODS_PUSH(&entries, (Entry){(*attr)->name, (*attr)->c_prefix});
    emit_list(out, "attrs", "OdsAttrInfo *const[]", &entries);
    free(entries.data);
    ODS_EACH(hook, model->dialect_hooks)
        ods_emit(out, "    .${member} = ${hook},\n",
                 ODS_VARS({"member", hook->member}, {"hook", hook->hook}));
    ods_emit(out,
             "};\n"
             "\n"
             "ODS_EXPORT_PLUGIN(${dialect}_dialect)\n"
             "\n",
             vars);
}
