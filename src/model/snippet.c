#include "model/snippet.h"

#include "model/snippet/translator.h"

OdsSnippetState *ods_snippet_state(OdsModel *model)
{
    if (!model->snippets)
        model->snippets = ODS_NEW(&model->arena, OdsSnippetState);
    return model->snippets;
}

void ods_free_snippets(OdsModel *model)
{
    OdsSnippetState *state = model->snippets;
    if (!state)
        return;
    ods_map_free(&state->c_types);
    ods_map_free(&state->idioms);
    ods_map_free(&state->functions);
    ods_map_free(&state->hooks_by_meaning);
    ods_map_free(&state->name_counts);
    ods_map_free(&state->own_defs);
    for (SnipPieceState *piece = state->pieces; piece < state->pieces + ODS_NUM_PIECES; piece++) {
        ods_map_free(&piece->helpers_by_definition);
        ods_map_free(&piece->conditions);
        ods_map_free(&piece->constraints);
        ods_map_free(&piece->rules);
    }
    model->snippets = NULL;
}

Translator ods_translator(OdsModel *model, const OdsSnippet *snippet)
{
    Translator t = {.model = model, .op = snippet->op, .returns = snippet->wanted};
    const char *context = snippet->context;
    if (snippet->op) {
        context = context ? context : "ods_op_context(op)";
        ODS_ARENA_PUSH(&model->arena, &t.variables,
                       (OdsBinding){"$_op", "op", ods_c_type(ODS_C_OP)});
    }
    if (context)
        ODS_ARENA_PUSH(&model->arena, &t.variables,
                       (OdsBinding){"$_ctxt", context, ods_c_type(ODS_C_CONTEXT)});
    ODS_EACH(binding, snippet->bindings) {
        const OdsCType *type = binding->type ? binding->type : ods_c_type(ODS_C_OTHER);
        ODS_ARENA_PUSH(&model->arena, &t.variables, (OdsBinding){binding->name, binding->c, type});
    }
    return t;
}

const OdsBinding *ods_find_variable(const Translator *t, const char *name)
{
    for (size_t i = t->variables.count; i-- > 0;)
        if (ods_text_is(t->variables.data[i].name, name))
            return &t->variables.data[i];
    return NULL;
}

const char *ods_fresh_variable(const Translator *t, const char *wish)
{
    const char *name = wish;
    for (unsigned number = 2;; number++) {
        bool is_taken = false;
        ODS_EACH(variable, t->variables)
            is_taken |= ods_c_count_uses(variable->c, name) > 0;
        if (!is_taken)
            return name;
        name = ods_text(t->model, "%s%u", wish, number);
    }
}

const char *ods_find_context(const Translator *t, SnipValues values)
{
    static const char *const readers[ODS_C_OTHER + 1] = {
        [ODS_C_TYPE] = "ods_type_context($0)",
        [ODS_C_ATTR] = "ods_attr_context($0)",
        [ODS_C_VALUE] = "ods_type_context(ods_value_type($0))",
        [ODS_C_OP] = "ods_op_context($0)",
        [ODS_C_REGION] = "ods_op_context(ods_region_parent($0))",
        [ODS_C_CONTEXT] = "$0",
        [ODS_C_BUILDER] = "$0->ctx",
    };
    const OdsBinding *context = ods_find_variable(t, "$_ctxt");
    if (context)
        return context->c;
    ODS_EACH(value, values)
        if (value->text && readers[value->type->kind])
            return ods_c_fill(t->model, readers[value->type->kind], &value->text);
    ODS_EACH(variable, t->variables)
        if (readers[variable->type->kind])
            return ods_c_fill(t->model, readers[variable->type->kind], &variable->c);
    return NULL;
}

SnipValue ods_translate_text(Translator *t, const char *text, const OdsCType *wanted)
{
    OdsModel *model = t->model;
    SnipTokens tokens = ods_scan_snippet(&model->arena, text);
    t->is_plain_c = ods_is_plain_c(t, tokens);
    const SnipNode *root = ods_parse_snippet(&model->arena, tokens, false);
    if (root && wanted && wanted->kind == ODS_C_BOOL)
        return (SnipValue){ods_translate_condition(t, root), wanted};
    if (root)
        return ods_translate_as(t, root, wanted);
    /* C has more than the grammar does, such as designated initialisers. */
    const char *c = t->is_plain_c && tokens.count ? ods_pass_through(t, text, tokens) : NULL;
    if (!c)
        return UNMAPPED;
    c = ods_text(model, strstr(c, "//") ? "(%s\n)" : "(%s)", ods_trimmed(model, ods_str(c)));
    return (SnipValue){c, wanted ? wanted : ods_c_type(ODS_C_OTHER)};
}

OdsCode ods_translate_expression(OdsModel *model, const OdsSnippet *snippet)
{
    if (!snippet->text)
        return (OdsCode){0};
    Translator t = ods_translator(model, snippet);
    SnipValue value = ods_translate_text(&t, snippet->text, snippet->wanted);
    OdsCode code = ods_finish_code(model, value.type == &ods_empty_type ? UNMAPPED : value);
    if (code.text && t.is_plain_c)
        code.span = snippet->span;
    return code;
}

static SnipNodes first_statements(const SnipNode *block, size_t count)
{
    return (SnipNodes){block->parts.data, count};
}

OdsCode ods_translate_body(OdsModel *model, const OdsSnippet *snippet)
{
    if (!snippet->text)
        return (OdsCode){0};
    Translator t = ods_translator(model, snippet);
    SnipTokens tokens = ods_scan_snippet(&model->arena, snippet->text);
    t.is_plain_c = ods_is_plain_c(&t, tokens);
    const char *c = t.is_plain_c ? ods_pass_through(&t, snippet->text, tokens) : NULL;
    if (c)
        return (OdsCode){.text = c, .type = snippet->wanted, .span = snippet->span};
    const SnipNode *block = ods_parse_snippet(&model->arena, tokens, true);
    if (!block)
        return (OdsCode){0};
    size_t first_local = t.variables.count;
    CTexts lines = ods_translate_statements(&t, first_statements(block, block->parts.count));
    const char *text = ods_join_statements(&t, lines, first_local, "");
    bool must_return = t.returns && t.returns->kind != ODS_C_VOID;
    if (text && must_return && !ods_c_count_uses(text, "return"))
        return (OdsCode){0};
    return ods_finish_code(model, (SnipValue){text, t.returns});
}

/* The call that ends the block, and how many of its arguments say only where to build. */
static const SnipNode *forwarding_call(const SnipNode *block, size_t *skipped)
{
    const SnipNode *call = block && block->parts.count ? ODS_LAST(&block->parts) : NULL;
    if (call && call->kind == NODE_RETURN && call->parts.count)
        call = call->parts.data[0];
    if (!call || call->kind != NODE_CALL || call->parts.data[0]->kind != NODE_NAME)
        return NULL;
    const char *callee = call->parts.data[0]->text;
    bool is_build = ods_text_is(callee, "build");
    *skipped = is_build ? 2 : 1;
    if (!is_build && !ods_is_one_of(ods_str(callee), "$_get Base::get"))
        return NULL;
    return call->parts.count > *skipped ? call : NULL;
}

bool ods_translate_forwarding(OdsModel *model, const OdsSnippet *snippet, OdsForwarding *call)
{
    Translator t = ods_translator(model, snippet);
    SnipTokens tokens = ods_scan_snippet(&model->arena, snippet->text ? snippet->text : "");
    const SnipNode *block = ods_parse_snippet(&model->arena, tokens, true);
    size_t skipped, first_local = t.variables.count;
    const SnipNode *last = forwarding_call(block, &skipped);
    if (!last)
        return false;
    CTexts lines = ods_translate_statements(&t, first_statements(block, block->parts.count - 1));
    SnipValues values = ods_translate_nodes(
        &t, (SnipNodes){last->parts.data + 1 + skipped, last->parts.count - 1 - skipped});
    CTexts texts = {0};
    ODS_EACH(value, values)
        ODS_ARENA_PUSH(&model->arena, &texts, value->text);
    const char *later = ods_c_join(model, texts, ", ");
    const char *before = later ? ods_join_statements(&t, lines, first_local, later) : NULL;
    if (!before)
        return false;
    OdsCode *arguments = ODS_NEW_ARRAY(&model->arena, OdsCode, values.count);
    for (size_t i = 0; i < values.count; i++)
        arguments[i] = ods_finish_code(model, values.data[i]);
    *call = (OdsForwarding){ods_finish_code(model, snip_value(before, ODS_C_VOID)),
                            {arguments, values.count}};
    return true;
}

OdsCode ods_convert_code(OdsModel *model, OdsCode code, const OdsCType *wanted)
{
    SnipValue value = {code.text, code.type ? code.type : ods_c_type(ODS_C_OTHER)};
    return ods_finish_code(model, ods_convert_value(model, value, wanted));
}
