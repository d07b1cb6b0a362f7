/* Printing a whole text: an op with its aliases and resources, or one type or attribute. */
#include "ir/storage.h"
#include "text/printer.h"

/* Frees all but the output. */
static void finish(OdsPrinter *p)
{
    ods_ids_free(&p->ids);
    ods_map_free(&p->aliases.seen);
    free(p->aliases.named.data);
    ods_name_table_free(&p->aliases.table);
    ods_map_free(&p->distinct_ids);
    ods_map_free(&p->resources_seen);
    ods_arena_free(&p->arena);
}

/* The op from which values are numbered. */
static OdsOp *naming_root(OdsOp *op, bool is_local)
{
    while (ods_op_parent(op) && !(is_local && ods_op_has_trait(op, ODS_TRAIT_ISOLATED_FROM_ABOVE)))
        op = ods_op_parent(op);
    return op;
}

static bool verify_quietly(OdsOp *op)
{
    OdsContext *ctx = ods_op_context(op);
    OdsDiagnosticHandler handler =
        ods_set_diagnostic_handler(ctx, (OdsDiagnosticHandler){.report = ods_ignore_diagnostic});
    bool is_valid = ods_verify(op);
    ods_set_diagnostic_handler(ctx, handler);
    return is_valid;
}

static void choose_aliases(OdsPrinter *p, OdsOp *op)
{
    ods_mark_plain_blocks(op);
    p->is_collecting = true;
    p->holds++;
    ods_print_op(p, op);
    p->holds--;
    p->is_collecting = false;
    p->out.size = 0;
    ods_name_aliases(p);
}

static OdsBuffer print_whole(OdsOp *op, FILE *stream, unsigned flags)
{
    bool is_local = flags & ODS_PRINT_LOCAL_SCOPE;
    OdsOp *root = naming_root(op, is_local);
    if (!(flags & (ODS_PRINT_GENERIC | ODS_PRINT_VERIFIED)) && !verify_quietly(root))
        flags |= ODS_PRINT_GENERIC;

    OdsPrinter p = {.stream = stream, .flags = flags, .default_dialect = "builtin"};
    bool is_file = !is_local && op == root;
    if (is_file)
        choose_aliases(&p, op);
    ods_assign_ids(&p.ids, root, flags & ODS_PRINT_GENERIC, op == root);
    ods_print_alias_definitions(&p, false);
    ods_print_op(&p, op);
    ods_put_char(&p, '\n');
    ods_print_alias_definitions(&p, true);
    if (is_file)
        ods_print_metadata(&p, ods_op_context(op));
    finish(&p);
    return p.out;
}

void ods_op_print(OdsOp *op, FILE *stream, unsigned flags)
{
    OdsBuffer rest = print_whole(op, stream, flags);
    fwrite(rest.data, 1, rest.size, stream);
    ods_buffer_free(&rest);
}

char *ods_op_text(OdsOp *op, unsigned flags)
{
    OdsBuffer text = print_whole(op, NULL, flags);
    ods_buffer_view(&text);
    return text.data;
}

/* Uniqued, so that asking for one text again and again costs no memory. */
static const char *keep_text(OdsPrinter *p, OdsContext *ctx)
{
    const OdsAttr *text = ods_string_attr(ctx, ods_buffer_view(&p->out));
    finish(p);
    ods_buffer_free(&p->out);
    return ods_stored_string(text).data;
}

const char *ods_type_text(const OdsType *type)
{
    if (!type || type->text.size)
        return type ? type->text.data : "<null>";
    OdsPrinter p = {0};
    ods_print_type(&p, type);
    return keep_text(&p, type->node.ctx);
}

const char *ods_attr_text(const OdsAttr *attr)
{
    if (!attr)
        return "<null>";
    OdsPrinter p = {0};
    ods_print_attr(&p, attr);
    return keep_text(&p, ods_attr_context(attr));
}

const char *ods_types_text(OdsTypes types)
{
    OdsContext *ctx = NULL;
    for (size_t i = 0; i < types.count && !ctx; i++)
        ctx = ods_type_context(types.data[i]);
    if (!ctx)
        return types.count ? "(<null>)" : "()";
    OdsPrinter p = {0};
    ods_put_char(&p, '(');
    ods_print_types(&p, types);
    ods_put_char(&p, ')');
    return keep_text(&p, ctx);
}
