/* list:  step (`,` step)*
 * step:  NAME `(` list? `)`  |  NAME (`{` (KEY (`=` value)?)* `}`)?
 * value: text up to a space, or within quotes or braces */
#include "rewrite/pipeline.h"
#include "support/suggest.h"

/* Also stops a named pipeline that names itself. */
enum { MAX_PIPELINE_DEPTH = 100, MAX_PIPELINE_STEPS = 100000 };

static const char source_name[] = "<pipeline>";
static const char blanks[] = " \t\r\n";

typedef struct {
    OdsPipeline *pipeline;
    const char *text, *at;
    unsigned depth;
} Reader;

static ODS_PRINTF(3, 4) bool refuse(const Reader *r, const char *at, const char *format, ...)
{
    OdsContext *ctx = r->pipeline->ctx;
    OdsSource source = {.text = ods_str(r->text)};
    OdsPosition position = ods_source_position(&source, (size_t)(at - r->text));
    ods_source_free(&source);
    const OdsAttr *file = ods_string_attr(ctx, ods_str(source_name));
    ods_add_source(ctx, source_name, ods_str(r->text));
    va_list args;
    va_start(args, format);
    ods_vreport(ODS_ERROR, ods_file_loc(file, position.line, position.column), format, args);
    va_end(args);
    ods_remove_source(ctx, source_name);
    return false;
}

static bool refuse_name(const Reader *r, const char *what, const OdsSuggestion *name)
{
    if (name->best.data)
        return refuse(r, name->written.data, "unknown %s '%.*s'; did you mean '%s'?", what,
                      ODS_FMT(name->written), name->best.data);
    return refuse(r, name->written.data, "unknown %s '%.*s'", what, ODS_FMT(name->written));
}

static char peek(Reader *r)
{
    r->at += strspn(r->at, blanks);
    return *r->at;
}

static bool accept(Reader *r, char c)
{
    bool found = peek(r) == c;
    r->at += found;
    return found;
}

static OdsStr read_until(Reader *r, const char *stops)
{
    OdsStr word = {r->at, strcspn(r->at, stops)};
    r->at += word.size;
    return word;
}

static OdsStr read_name(Reader *r)
{
    peek(r);
    return read_until(r, " \t\r\n,(){}=");
}

static bool read_value(Reader *r, OdsStr *value)
{
    const char *start = r->at;
    if (*start != '{' && *start != '"' && *start != '\'') {
        *value = read_until(r, " \t\r\n}");
        return true;
    }
    char close = *start == '{' ? '}' : *start;
    for (unsigned open = 1; open;) {
        if (!*++r->at)
            return refuse(r, start, "this value lacks its closing %c", close);
        open += *r->at == close ? -1 : *r->at == *start;
    }
    *value = (OdsStr){start + 1, (size_t)(r->at++ - start) - 1};
    return true;
}

static bool read_option(Reader *r, OdsStep *step)
{
    OdsStr key = read_name(r), value = {r->at, 0};
    if (!key.size)
        return refuse(r, r->at, "expected an option or '}'");
    if (*r->at == '=' && (r->at++, !read_value(r, &value)))
        return false;
    OdsSuggestion suggestion = ods_suggestion(key);
    for (size_t i = 0; i < step->pass->num_options; i++) {
        const OdsOptionSpec *spec = &step->pass->options[i];
        if (ods_str_is(key, spec->name))
            return ods_set_pass_option(&r->pipeline->arena, spec, value, step->options) ||
                   refuse(r, value.data, "the option '%s' takes %s", spec->name,
                          ods_option_kind_text(spec->kind));
        ods_suggest(&suggestion, ods_str(spec->name));
    }
    return refuse_name(r, "option", &suggestion);
}

static const OdsPassInfo *find_pass(const Reader *r, OdsStr name)
{
    ODS_EACH(pass, r->pipeline->ctx->passes)
        if (ods_str_is(name, (*pass)->name))
            return *pass;
    OdsSuggestion suggestion = ods_suggestion(name);
    ODS_EACH(pass, r->pipeline->ctx->passes)
        ods_suggest(&suggestion, ods_str((*pass)->name));
    refuse_name(r, "pass", &suggestion);
    return NULL;
}

static bool read_list(Reader *r, char end, OdsSteps *steps);

static bool read_pass(Reader *r, OdsStr name, OdsStep *step)
{
    OdsArena *arena = &r->pipeline->arena;
    const OdsPassInfo *pass = step->pass = find_pass(r, name);
    if (!pass)
        return false;
    step->options = ods_arena_zeroed(arena, pass->options_size);
    step->statistics = ODS_NEW_ARRAY(arena, uint64_t, pass->num_statistics);
    for (const OdsOptionSpec *spec = pass->options;
         spec && spec != pass->options + pass->num_options; spec++)
        if (spec->initial &&
            !ods_set_pass_option(arena, spec, ods_str(spec->initial), step->options))
            return refuse(r, name.data, "the default of the option '%s' is not %s", spec->name,
                          ods_option_kind_text(spec->kind));
    if (accept(r, '{'))
        while (!accept(r, '}'))
            if (!read_option(r, step))
                return false;
    if (pass->run)
        return true;
    step->pass = NULL;
    step->is_anchor = true;
    Reader named = {r->pipeline, pass->pipeline, pass->pipeline, r->depth};
    return read_list(&named, '\0', &step->nested);
}

static bool read_step(Reader *r, OdsSteps *steps)
{
    OdsArena *arena = &r->pipeline->arena;
    OdsStr name = read_name(r);
    if (!name.size)
        return refuse(r, r->at, "expected the name of a pass or of an op");
    if (++r->pipeline->num_steps > MAX_PIPELINE_STEPS)
        return refuse(r, name.data, "the pipeline is longer than the limit of %d steps",
                      MAX_PIPELINE_STEPS);
    OdsStep *step = ODS_NEW(arena, OdsStep);
    ODS_ARENA_PUSH(arena, steps, step);
    if (!accept(r, '('))
        return read_pass(r, name, step);
    step->op_name = ods_str_is(name, "any") ? NULL : ods_arena_text(arena, name);
    return read_list(r, ')', &step->nested);
}

static bool read_list(Reader *r, char end, OdsSteps *steps)
{
    if (++r->depth > MAX_PIPELINE_DEPTH)
        return refuse(r, r->at, "the pipeline nests deeper than the limit of %d",
                      MAX_PIPELINE_DEPTH);
    if (peek(r) != end) {
        do {
            if (!read_step(r, steps))
                return false;
        } while (accept(r, ','));
    }
    r->depth--;
    return accept(r, end) || refuse(r, r->at, end ? "expected ',' or ')'" : "expected ','");
}

static bool add(OdsPipeline *pipeline, const char *text, bool is_anchored)
{
    Reader reader = {pipeline, text, text, 0};
    OdsStep *whole = ODS_NEW(&pipeline->arena, OdsStep);
    if (!read_list(&reader, '\0', &whole->nested))
        return false;
    if (is_anchored) {
        if (whole->nested.count != 1 || whole->nested.data[0]->pass ||
            whole->nested.data[0]->is_anchor)
            return refuse(&reader, text,
                          "name the op that the pipeline runs on: builtin.module(%s)", text);
        whole = whole->nested.data[0];
    }
    whole->is_anchor = true;
    ODS_ARENA_PUSH(&pipeline->arena, &pipeline->steps, whole);
    return true;
}

bool ods_pipeline_add(OdsPipeline *pipeline, const char *text)
{
    return add(pipeline, text, false);
}

bool ods_pipeline_add_anchored(OdsPipeline *pipeline, const char *text)
{
    return add(pipeline, text, true);
}
