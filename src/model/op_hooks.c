#include "model/op_hooks.h"

#include "model/c_names.h"

static const char verifier_skeleton[] =
    "    /* TODO: report what is wrong with ods_op_error, and return false. */\n"
    "    return true;\n";
static const char namer_skeleton[] = "    /* TODO: suggest names to the namer. */\n";

const OdsOpHookShape ods_op_hook_shapes[ODS_NUM_OP_HOOKS] = {
    [ODS_OP_VERIFY] = {"verify", "bool", "OdsOp *op", "op", "hasVerifier", "verifier",
                       "Checks what its traits and constraints cannot say of ", verifier_skeleton},
    [ODS_OP_VERIFY_REGIONS] = {"verify_regions", "bool", "OdsOp *op", "op", "hasRegionVerifier",
                               NULL, "Checks, after the ops in them, the regions of ",
                               verifier_skeleton},
    [ODS_OP_VERIFY_SYMBOL_USES] = {"verify_symbol_uses", "bool", "OdsOp *op, OdsSymbols *symbols",
                                   "op, symbols", NULL, NULL, "Checks the symbols used by ",
                                   verifier_skeleton},
    [ODS_OP_PARSE] = {"parse", "bool", "OdsParser *p, OdsParsedOp *op", NULL,
                      "hasCustomAssemblyFormat", "parser", "Parses what follows the name of ",
                      "    return ods_unwritten_hook(ods_parser_context(p), __func__);\n"},
    [ODS_OP_PRINT] = {"print", "void", "OdsPrinter *p, OdsOp *op", "p, op",
                      "hasCustomAssemblyFormat", "printer", "Prints what follows the name of ",
                      "    ods_print(p, \" <TODO: \");\n"
                      "    ods_print(p, __func__);\n"
                      "    ods_print(p, \">\");\n"},
    [ODS_OP_NAME_RESULTS] = {"name_results", "void", "OdsOp *op, OdsNamer *namer", "op, namer",
                             NULL, "resultNamer", "Names the results of ", namer_skeleton},
    [ODS_OP_NAME_ARGUMENTS] = {"name_arguments", "void",
                               "OdsOp *op, OdsRegion *region, OdsNamer *namer", "op, region, namer",
                               NULL, "argumentNamer", "Names the arguments of a region of ",
                               namer_skeleton},
    [ODS_OP_NAME_BLOCKS] = {"name_blocks", "void", "OdsOp *op, OdsNamer *namer", "op, namer", NULL,
                            NULL, "Names the blocks of ", namer_skeleton},
    [ODS_OP_INFER_TYPES] =
        {"infer_types", "bool", "const OdsAdaptor *inputs, const OdsLoc *loc, OdsTypes *results",
         "inputs, loc, results", NULL, "typeInference",
         "Infers, from inputs that may be unverified, the result types of ",
         "    return ods_error(loc, \"the hook %s is not written yet\", __func__);\n"},
    [ODS_OP_VISIT_EFFECTS] =
        {"visit_effects", "void", "OdsOp *op, OdsEffectVisitor visitor", "op, visitor", NULL,
         "effectVisitor", "Visits the effects on memory of ",
         "    /* TODO: be exact. These two keep passes away from the op. */\n"
         "    visitor.visit(visitor.data, &(OdsEffect){.kind = ODS_READ});\n"
         "    visitor.visit(visitor.data, &(OdsEffect){.kind = ODS_WRITE});\n"},
    [ODS_OP_FOLD] = {"fold", "bool", "OdsOp *op, OdsAttrs constants, OdsFolded *results",
                     "op, constants, results", "hasFolder", "folder", "Folds ",
                     "    /* TODO: fill in the results and return true. */\n"
                     "    return false;\n"},
    [ODS_OP_CANONICALIZE] = {"canonicalize", "bool", "OdsRewriter *rewriter, OdsOp *op",
                             "rewriter, op", "hasCanonicalizeMethod", NULL, "Simplifies ",
                             "    /* TODO: rewrite the op and return true. */\n"
                             "    return false;\n"},
    [ODS_OP_ADD_CANONICALIZATIONS] = {"add_canonicalizations", "void", "OdsPatternSet *patterns",
                                      NULL, "hasCanonicalizer", NULL,
                                      "Adds the patterns that simplify ",
                                      "    /* TODO: add patterns. */\n"},
};

/* The parameters with the op's own struct or adaptor in the place of the runtime's. */
static const char *typed_parameters(OdsOpReader *reader, const OdsOpHookShape *shape)
{
    const char *generic = "OdsOp *", *suffix = " ", *at = strstr(shape->parameters, generic);
    if (!at) {
        generic = "const OdsAdaptor *";
        suffix = "Adaptor ";
        at = strstr(shape->parameters, generic);
    }
    return ods_text(reader->model, "%.*s%s%s%s", (int)(at - shape->parameters), shape->parameters,
                    reader->op->c_type, suffix, at + strlen(generic));
}

void ods_add_op_hook(OdsOpReader *reader, OdsOpHookKind kind)
{
    OdsModel *model = reader->model;
    OdsOpDef *op = reader->op;
    const OdsOpHookShape *shape = &ods_op_hook_shapes[kind];
    if (op->hooks[kind].name)
        return;
    OdsHook hook = {
        .name = ODS_JOIN(model, op->c_prefix, "_", shape->member),
        .returns = shape->returns,
        .parameters = shape->arguments ? typed_parameters(reader, shape) : shape->parameters,
        .purpose = ODS_JOIN(model, shape->purpose, op->name, "."),
        .skeleton = shape->skeleton,
    };
    op->hooks[kind] = (OdsOpHook){ods_add_hook(model, hook), shape->arguments != NULL};
}

static bool belongs_to_runtime(const OdsModel *model, const char *function)
{
    const char *prefix = model->dialect->c_prefix;
    return strncmp(function, "ods_", 4) == 0 && strncmp(function, prefix, strlen(prefix)) != 0;
}

bool ods_use_shared_hook(OdsOpReader *reader, OdsOpHookKind kind)
{
    OdsModel *model = reader->model;
    const TdRecord *record = reader->op->record;
    const OdsOpHookShape *shape = &ods_op_hook_shapes[kind];
    const char *name = shape->shared_field ? td_get_text(record, shape->shared_field) : "";
    if (!*name)
        return false;
    reader->op->hooks[kind].name = name;
    OdsHook hook = {
        name, shape->returns, shape->parameters,
        ODS_JOIN(model, shape->purpose, "each op whose ", shape->shared_field, " it is."),
        .skeleton = shape->skeleton};
    if (!ods_is_identifier(name))
        td_error(model->records, td_value_span(record, shape->shared_field),
                 "the %s of %s must be the name of a C function", shape->shared_field,
                 reader->what);
    else if (!belongs_to_runtime(model, name) && strcmp(ods_add_hook(model, hook), name) != 0)
        td_error(model->records, td_value_span(record, shape->shared_field),
                 "'%s' cannot be the %s of %s: that name has another use", name,
                 shape->shared_field, reader->what);
    return true;
}

/* The body of a C++ method that the op defines in its .td, without blanks; NULL if it has none. */
static const char *inline_body(OdsOpReader *reader, const char *method)
{
    const char *at = strstr(td_get_text(reader->op->record, "extraClassDefinition"), method);
    if (!at)
        at = strstr(td_get_text(reader->op->record, "extraClassDeclaration"), method);
    if (!at || *(at += strcspn(at, "{;")) != '{')
        return NULL;
    size_t size = strcspn(++at, "}");
    char *body = ods_arena_alloc(&reader->model->arena, size + 1), *end = body;
    for (size_t i = 0; i < size; i++)
        if (!strchr(" \t\r\n", at[i]))
            *end++ = at[i];
    *end = '\0';
    return body;
}

/* The string in a body of one statement, `opening` ... "string" `closing`; otherwise NULL. */
static const char *only_string(OdsModel *model, const char *body, const char *opening,
                               const char *closing)
{
    if (!body || strncmp(body, opening, strlen(opening)) != 0)
        return NULL;
    const char *start = body + strcspn(body, "\";");
    const char *end = *start == '"' ? strchr(++start, '"') : NULL;
    if (!end || strcmp(end + 1, closing) != 0)
        return NULL;
    return ods_arena_text(&model->arena, (OdsStr){start, (size_t)(end - start)});
}

static void name_results_as_declared(OdsModel *model, OdsOpDef *op)
{
    const char **names = ODS_NEW_ARRAY(&model->arena, const char *, op->results.count);
    ODS_EACH(result, op->results) {
        names[(*result)->index] = (*result)->name;
        if (*(*result)->name)
            op->result_names = (TdTextList){names, op->results.count};
    }
}

static void read_result_names(OdsOpReader *reader)
{
    OdsModel *model = reader->model;
    OdsOpDef *op = reader->op;
    op->result_names = td_get_strings(op->record, "resultNames");
    if (op->result_names.count && op->result_names.count != op->results.count)
        td_error(model->records, td_value_span(op->record, "resultNames"),
                 "%s needs one of resultNames for each of its results: %zu, not %zu", reader->what,
                 op->results.count, op->result_names.count);
    if (op->result_names.count || op->hooks[ODS_OP_NAME_RESULTS].name)
        return;
    const char *body = inline_body(reader, "getAsmResultNames");
    const char *name = only_string(model, body, "setNameFn(", ");");
    if (name && op->results.count == 1)
        op->result_names = (TdTextList){ods_arena_copy(&model->arena, &name, sizeof name), 1};
    else if (body || ods_declares_method(op, "OpAsmOpInterface", "getAsmResultNames"))
        ods_add_op_hook(reader, ODS_OP_NAME_RESULTS);
    else if (op->results.count > 1 && !ods_find_mlir_interface(op, "OpAsmOpInterface"))
        name_results_as_declared(model, op);
}

static void read_asm_interface(OdsOpReader *reader)
{
    OdsOpDef *op = reader->op;
    read_result_names(reader);
    op->default_dialect = td_get_string(op->record, "defaultDialect");
    if (!op->default_dialect || !*op->default_dialect)
        op->default_dialect =
            only_string(reader->model, inline_body(reader, "getDefaultDialect"), "return", ";");
    if (!ods_find_mlir_interface(op, "OpAsmOpInterface"))
        return;
    if (!op->default_dialect && ods_declares_method(op, "OpAsmOpInterface", "getDefaultDialect"))
        ods_omit_from_op(reader, "getDefaultDialect (set defaultDialect instead)");
    if (ods_declares_method(op, "OpAsmOpInterface", "getAsmBlockArgumentNames"))
        ods_add_op_hook(reader, ODS_OP_NAME_ARGUMENTS);
    if (ods_declares_method(op, "OpAsmOpInterface", "getAsmBlockNames"))
        ods_add_op_hook(reader, ODS_OP_NAME_BLOCKS);
}

static void check_syntax_hooks(OdsOpReader *reader)
{
    const OdsOpDef *op = reader->op;
    bool parses = op->hooks[ODS_OP_PARSE].name, prints = op->hooks[ODS_OP_PRINT].name;
    if (parses != prints)
        td_error(reader->model->records, td_value_span(op->record, parses ? "parser" : "printer"),
                 "%s needs both a parser and a printer, or neither", reader->what);
}

void ods_read_op_hooks(OdsOpReader *reader)
{
    OdsOpDef *op = reader->op;
    /* A format overrides the custom syntax that an op's class asks for. */
    bool has_format = td_get_string(op->record, "assemblyFormat") != NULL;
    for (OdsOpHookKind kind = 0; kind < ODS_NUM_OP_HOOKS; kind++) {
        const char *flag = ods_op_hook_shapes[kind].flag_field;
        if (has_format && (kind == ODS_OP_PARSE || kind == ODS_OP_PRINT))
            continue;
        if (!op->hooks[kind].name && !ods_use_shared_hook(reader, kind) && flag &&
            td_get_bit(op->record, flag))
            ods_add_op_hook(reader, kind);
    }
    if (ods_find_mlir_interface(op, "SymbolUserOpInterface"))
        ods_add_op_hook(reader, ODS_OP_VERIFY_SYMBOL_USES);
    read_asm_interface(reader);
    check_syntax_hooks(reader);
}
