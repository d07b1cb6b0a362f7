/* Parsing a whole text: a module, or one type or attribute. */
#include "support/file.h"
#include "text/parser.h"

static const char module_name[] = "builtin.module";

static OdsParser *create_parser(OdsContext *ctx, const char *name, OdsStr text, unsigned first_line)
{
    OdsParser *p = ods_alloc_zeroed(1, sizeof *p);
    p->ctx = ctx;
    p->start = text.size ? text.data : "";
    p->end = p->start + text.size;
    p->size = text.size;
    p->file = ods_string_attr(ctx, ods_str(name));
    ods_set_cursor(p, p->start, first_line);
    p->frame.default_dialect = "builtin";
    ods_resume_at(p, p->start);
    return p;
}

static void destroy_parser(OdsParser *p)
{
    ods_scopes_free(&p->scopes);
    free(p->regions.data);
    ods_set_free(&p->op_names);
    ods_set_free(&p->aliases);
    ods_set_free(&p->distincts);
    ods_map_free(&p->deferred);
    ods_arena_free(&p->scratch);
    ods_arena_free(&p->kept);
    free(p);
}

/* These errors quote no line, since there may be none to read. */
static bool check_is_text(OdsParser *p, const char *name)
{
    static const char bytecode_magic[] = "ML\xEFR";
    size_t magic_size = sizeof bytecode_magic - 1;
    const OdsLoc *file = ods_file_loc(p->file, 0, 0);
    if (p->size >= magic_size && memcmp(p->start, bytecode_magic, magic_size) == 0)
        return ods_error(file,
                         "this is MLIR bytecode, not text; turn it into text with "
                         "'mlir-opt %s -o text.mlir'",
                         strcmp(name, "<stdin>") == 0 ? "FILE" : name);
    if (ods_is_utf16((OdsStr){p->start, p->size}))
        return ods_error(file, "this file is UTF-16; save it as UTF-8");
    if (p->size > ODS_LARGEST_FILE)
        return ods_error(file, "this file is past the limit of %zu bytes", ODS_LARGEST_FILE);
    return true;
}

static bool parse_top_level(OdsParser *p, OdsBlock *block)
{
    OdsScopeMark scope = ods_scope_begin(p);
    for (bool ok = true; ok;) {
        switch (p->token.kind) {
        case ODS_TOKEN_END:
            return ods_scope_end(p, scope, true);
        case ODS_TOKEN_ATTR_NAME:
        case ODS_TOKEN_TYPE_NAME:
            ok = ods_parse_alias_definition(p);
            break;
        case ODS_TOKEN_METADATA_BEGIN:
            ok = ods_parse_metadata(p);
            break;
        default:
            ok = ods_parse_op(p, block);
        }
    }
    return false;
}

/* Takes the file's one module out of `top`, or makes one of all that is there. */
static OdsOp *take_module(OdsParser *p, OdsRegion *top)
{
    OdsOp *first = top->first->first;
    if (first && !first->next && ods_op_is_named(first, module_name)) {
        ods_op_detach(first);
        return first;
    }
    if (p->scopes.deepest > ODS_MAX_REGION_DEPTH) {
        ods_regions_too_deep(p, 0);
        return NULL;
    }
    return ods_op_create_flat(&(OdsFlatOp){.kind = ods_op_kind_named(p->ctx, ods_str(module_name)),
                                           .loc = ods_file_loc(p->file, 0, 0),
                                           .regions = {&top, 1},
                                           .num_regions = 1});
}

static OdsOp *parse_module(OdsParser *p)
{
    OdsRegion top = {0};
    ods_block_move(ods_block_create(p->ctx), &top, NULL);
    OdsOp *module = parse_top_level(p, top.first) ? take_module(p, &top) : NULL;
    ods_region_clear(&top);
    if (module && !ods_resolve_deferred_locs(p, module)) {
        ods_op_erase(module);
        return NULL;
    }
    return module;
}

OdsOp *ods_parse_module_with(OdsContext *ctx, const OdsParseOptions *options)
{
    const char *name = options->name ? options->name : "<text>";
    OdsStr text = ods_without_byte_order_mark(options->text);
    if (!options->first_line)
        ods_add_source(ctx, name, text);

    OdsParser *p = create_parser(ctx, name, text, ODS_MAX(options->first_line, 1));
    OdsOp *module = check_is_text(p, name) ? parse_module(p) : NULL;
    destroy_parser(p);
    if (module && !options->skip_verifier && !ods_verify(module)) {
        ods_op_erase(module);
        module = NULL;
    }

    if (!options->first_line)
        ods_remove_source(ctx, name);
    return module;
}

OdsOp *ods_parse_module(OdsContext *ctx, const char *name, const char *text, size_t size)
{
    return ods_parse_module_with(ctx, &(OdsParseOptions){.name = name, .text = {text, size}});
}

/* Reads a type if `type` is not NULL, and otherwise an attribute. */
static bool parse_alone(OdsContext *ctx, const char *text, const OdsType **type,
                        const OdsAttr **attr)
{
    const char *name = type ? "<type>" : "<attribute>";
    ods_add_source(ctx, name, ods_str(text));
    OdsParser *p = create_parser(ctx, name, ods_str(text), 1);
    bool ok = check_is_text(p, name) &&
              (type ? ods_parse_type(p, type) : ods_parse_attr(p, NULL, attr)) &&
              (ods_at_token(p, ODS_TOKEN_END) || ods_expected_here(p, "the end of the text"));
    destroy_parser(p);
    ods_remove_source(ctx, name);
    return ok;
}

const OdsType *ods_type_from_text(OdsContext *ctx, const char *text)
{
    const OdsType *type;
    return parse_alone(ctx, text, &type, NULL) ? type : NULL;
}

const OdsAttr *ods_attr_from_text(OdsContext *ctx, const char *text)
{
    const OdsAttr *attr;
    return parse_alone(ctx, text, NULL, &attr) ? attr : NULL;
}
