#include "emit/out.h"

#include "model/c_names.h"

/* Stands for the #line that leads back from user code, until ods_number_lines knows the place. */
static const char line_to_number[] = "\n#line 0\n";

static const char *value_of(OdsVars vars, OdsStr hole)
{
    ODS_EACH(var, vars)
        if (var->name[0] == hole.data[0] && strncmp(var->name, hole.data, hole.size) == 0 &&
            !var->name[hole.size] && var->value)
            return var->value;
    fprintf(stderr, "odsgen: internal error: nothing fills ${%.*s}\n", ODS_FMT(hole));
    abort();
}

void ods_fill(OdsBuffer *to, const char *template, OdsVars vars)
{
    for (const char *dollar; (dollar = strchr(template, '$'));) {
        const char *close = dollar[1] == '{' ? strchr(dollar, '}') : NULL;
        ods_buffer_str(to, (OdsStr){template, (size_t)(dollar - template) + !close});
        if (close)
            ods_buffer_text(to, value_of(vars, (OdsStr){dollar + 2, (size_t)(close - dollar - 2)}));
        template = (close ? close : dollar) + 1;
    }
    ods_buffer_text(to, template);
}

/* Moves what `text` holds from `start` on into the arena: its end serves as scratch space. */
static const char *take_tail(OdsOut *out, size_t start)
{
    OdsStr all = ods_buffer_view(&out->text);
    out->text.size = start;
    return ods_arena_text(&out->model->arena, (OdsStr){all.data + start, all.size - start});
}

const char *ods_filled(OdsOut *out, const char *template, OdsVars vars)
{
    size_t start = out->text.size;
    ods_fill(&out->text, template, vars);
    return take_tail(out, start);
}

const char *ods_number(OdsOut *out, uint64_t value)
{
    return ods_decimal(out->model, value);
}

const char *ods_c_string(OdsOut *out, const char *text)
{
    return ods_string_literal(out->model, text);
}

/* The length of the blank at `c`. Marks that change the direction of text count as blanks, since
 * compilers warn of them. */
static size_t blank_size(const char *c)
{
    const unsigned char *u = (const unsigned char *)c;
    if (u[0] == 0xe2 && ((u[1] == 0x80 && u[2] >= 0xaa && u[2] <= 0xae) ||
                         (u[1] == 0x81 && u[2] >= 0xa6 && u[2] <= 0xa9)))
        return 3;
    return u[0] && u[0] <= ' ';
}

/* A space splits each pair that would open or close a comment, or begin a trigraph. */
static void write_comment_word(OdsBuffer *to, OdsStr word)
{
    for (size_t i = 0; i < word.size; i++) {
        char c = word.data[i], previous = i ? word.data[i - 1] : ' ';
        if ((previous == '*' && c == '/') || (previous == '/' && c == '*') ||
            (previous == '?' && c == '?'))
            ods_buffer_char(to, ' ');
        ods_buffer_char(to, c);
    }
}

void ods_emit_comment(OdsOut *out, const char *text)
{
    OdsBuffer *to = &out->text;
    size_t start = to->size, line_start = start;
    while (*text) {
        size_t size = 0;
        while (text[size] && !blank_size(text + size))
            size++;
        if (!size) {
            text += blank_size(text);
            continue;
        }
        if (to->size == start) {
            ods_buffer_text(to, "/*");
        } else if (to->size - line_start + size + strlen("  */") > ODS_LINE_WIDTH) {
            if (to->data[to->size - 1] == '\\')
                ods_buffer_text(to, " *");
            line_start = to->size + 1;
            ods_buffer_text(to, "\n *");
        }
        ods_buffer_char(to, ' ');
        write_comment_word(to, (OdsStr){text, size});
        text += size;
    }
    if (to->size != start)
        ods_buffer_text(to, " */\n");
}

/* Past the next && or || that stands outside brackets and literals, or at the end. */
static const char *end_of_term(const char *c)
{
    char quote = 0;
    for (int depth = 0; *c; c++) {
        if (quote && *c == '\\' && c[1])
            c++;
        else if (*c == quote)
            quote = 0;
        else if (quote)
            continue;
        else if (*c == '"' || *c == '\'')
            quote = *c;
        else if (!depth && (*c == '&' || *c == '|') && c[1] == *c)
            return c + 2;
        else
            depth += (*c == '(') - (*c == ')');
    }
    return c;
}

const char *ods_wrap_condition(OdsOut *out, const char *condition, size_t column)
{
    if (column + strlen(condition) < ODS_LINE_WIDTH || strchr(condition, '\n'))
        return condition;
    size_t start = out->text.size, width = column;
    for (const char *term = condition, *end; *term; term = end) {
        end = end_of_term(term);
        if (term != condition && width + (size_t)(end - term) >= ODS_LINE_WIDTH) {
            ods_buffer_char(&out->text, '\n');
            ods_buffer_repeat(&out->text, ' ', width = column);
            term += *term == ' ';
        }
        ods_buffer_str(&out->text, (OdsStr){term, (size_t)(end - term)});
        width += (size_t)(end - term);
    }
    return take_tail(out, start);
}

/* A helper is made after those it calls, so the depth is that of the snippet, which is bounded. */
static void write_helper(OdsOut *out, const OdsHelper *helper)
{
    const OdsName *name = ods_intern(&out->model->names, ods_str(helper->name));
    if (ods_map_get(&out->written_helpers, name))
        return;
    ods_map_put(&out->written_helpers, name, helper);
    ODS_EACH(called, helper->helpers)
        write_helper(out, *called);
    ods_buffer_text(&out->shared, helper->definition);
    if (ods_buffer_view(&out->shared).data[out->shared.size - 1] != '\n')
        ods_buffer_char(&out->shared, '\n');
    ods_buffer_char(&out->shared, '\n');
}

const char *ods_use_code(OdsOut *out, OdsCode code)
{
    ODS_EACH(helper, code.helpers)
        write_helper(out, *helper);
    if (!code.text || !code.span.size || td_in_library(out->model->records, code.span))
        return code.text;
    TdLocation place = td_locate(out->model->records, code.span);
    if (!place.file)
        return code.text;
    return ODS_JOIN(out->model, "\n#line ", ods_number(out, place.line), " ",
                    ods_c_string(out, place.file), "\n", code.text, line_to_number);
}

void ods_number_lines(OdsBuffer *file, const char *file_literal)
{
    const char *at = ods_buffer_view(file).data, *mark = strstr(at, line_to_number);
    if (!mark)
        return;
    OdsBuffer numbered = {0};
    for (size_t line = 1; mark; mark = strstr(at, line_to_number)) {
        if (mark == at || mark[-1] != '\n')
            mark++;
        for (const char *c = at; c != mark; c++)
            line += *c == '\n';
        ods_buffer_str(&numbered, (OdsStr){at, (size_t)(mark - at)});
        ods_buffer_format(&numbered, "#line %zu ", ++line);
        ods_buffer_text(&numbered, file_literal);
        ods_buffer_char(&numbered, '\n');
        at = strchr(mark + 1, '\n') + 1;
    }
    ods_buffer_text(&numbered, at);
    ods_buffer_free(file);
    *file = numbered;
}

static bool is_word_character(char c)
{
    return c == '_' || (c >= '0' && c <= '9') || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z');
}

/* Reads one parameter's name, and leaves *at after its comma. */
static OdsStr next_parameter(const char **at)
{
    const char *start = *at, *c = start + strcspn(start, ",(["), *end = NULL;
    for (int depth = 0; *c && (depth || *c != ','); c++) {
        if (!end && (*c == ')' || *c == '['))
            end = c; /* of a pointer to a function, or an array */
        depth += (*c == '(') - (*c == ')');
    }
    end = end ? end : c;
    *at = *c ? c + 1 : c;
    const char *name = end;
    while (name != start && is_word_character(name[-1]))
        name--;
    return (OdsStr){name, (size_t)(end - name)};
}

void ods_emit_member(OdsOut *out, const char *member, const char *value)
{
    if (value)
        ods_emit(out, "    .${member} = ${value},\n",
                 ODS_VARS({"member", member}, {"value", value}));
}

const char *ods_gap_after(const char *type)
{
    return type[strlen(type) - 1] == '*' ? "" : " ";
}

/* The parameters are wrapped, and line up under the first. */
static void write_prototype(OdsBuffer *to, const char *returns, const char *name,
                            const char *parameters)
{
    size_t line_start = to->size;
    while (line_start && to->data[line_start - 1] != '\n')
        line_start--;
    ods_buffer_text(to, returns);
    ods_buffer_text(to, ods_gap_after(returns));
    ods_buffer_text(to, name);
    ods_buffer_text(to, *parameters ? "(" : "(void");
    size_t indent = to->size - line_start;
    bool lines_up = indent < ODS_LINE_WIDTH * 2 / 3;
    for (const char *at = parameters; *at;) {
        const char *start = at;
        next_parameter(&at);
        bool overflows = to->size - line_start + (size_t)(at - start) + 2 > ODS_LINE_WIDTH;
        if (overflows && (start != parameters || !lines_up)) {
            ods_buffer_char(to, '\n');
            line_start = to->size;
            ods_buffer_repeat(to, ' ', lines_up ? indent : 4);
            start += *start == ' ';
        }
        ods_buffer_str(to, (OdsStr){start, (size_t)(at - start)});
    }
    ods_buffer_char(to, ')');
}

void ods_write_declaration(OdsBuffer *to, const char *returns, const char *name,
                           const char *parameters)
{
    write_prototype(to, returns, name, parameters);
    ods_buffer_text(to, ";\n");
}

void ods_write_function(OdsBuffer *to, const char *returns, const char *name,
                        const char *parameters, OdsStr body)
{
    write_prototype(to, returns, name, parameters);
    ods_buffer_text(to, "\n{\n");
    while (*parameters) {
        OdsStr parameter = next_parameter(&parameters);
        if (parameter.size && !ods_str_is(parameter, "void") && !ods_mentions(body, parameter))
            ods_buffer_format(to, "    (void)%.*s;\n", ODS_FMT(parameter));
    }
    if (body.size && body.data[0] == '\n')
        body = (OdsStr){body.data + 1, body.size - 1};
    ods_buffer_str(to, body);
    if (body.size && body.data[body.size - 1] != '\n')
        ods_buffer_char(to, '\n');
    ods_buffer_text(to, "}\n\n");
}

/* Pieces are generated apart and compiled together, so each has names of its own. */
static const char *unique_name(OdsOut *out, const char *stem)
{
    static const char *const suffixes[ODS_NUM_PIECES] = {
        "_in_dialect", "_in_enums", "_in_interfaces", "_in_types", "_in_attrs", "", "_in_patterns"};
    OdsModel *model = out->model;
    if (out->piece == ODS_PIECE_OPS && strstr(stem, "_in_"))
        for (size_t piece = 0; piece < ODS_PIECE_OPS; piece++)
            if (strstr(stem, suffixes[piece]))
                stem = ODS_JOIN(model, stem, "_in_ops");
    stem = ODS_JOIN(model, stem, suffixes[out->piece]);

    /* Each name leads to the last number tried after it, so equal stems cost no search. */
    const OdsName *first = ods_intern(&model->names, ods_str(stem)), *name = first;
    size_t *tried = ods_map_get(&out->shared_names, first);
    while (ods_map_get(&out->shared_names, name) || ods_map_get(&out->written_helpers, name) ||
           ods_is_claimed(model, name->text)) {
        if (!tried)
            ods_map_put(&out->shared_names, first, tried = ODS_NEW(&model->arena, size_t));
        const char *numbered = ODS_JOIN(model, stem, "_", ods_number(out, ++*tried + 1));
        name = ods_intern(&model->names, ods_str(numbered));
    }
    ods_map_put(&out->shared_names, name, ODS_NEW(&model->arena, size_t));
    return name->text;
}

/* Where the name of the shared thing with this content is kept. */
static void **slot_for_content(OdsOut *out, const char *type, const char *parameters, OdsStr body)
{
    size_t start = out->shared.size;
    ods_buffer_text(&out->shared, type);
    ods_buffer_char(&out->shared, '\0');
    ods_buffer_text(&out->shared, parameters);
    ods_buffer_char(&out->shared, '\0');
    ods_buffer_str(&out->shared, body);
    OdsStr content = {out->shared.data + start, out->shared.size - start};
    out->shared.size = start;
    return ods_map_slot(&out->shared_by_content, ods_intern(&out->model->names, content));
}

const char *ods_share_function(OdsOut *out, const char *stem, const char *returns,
                               const char *parameters, OdsStr body)
{
    void **slot = slot_for_content(out, returns, parameters, body);
    if (!*slot) {
        *slot = (void *)unique_name(out, stem);
        ods_buffer_text(&out->shared, "static ");
        ods_write_function(&out->shared, returns, *slot, parameters, body);
    }
    return *slot;
}

const char *ods_share_constant(OdsOut *out, const char *stem, const char *type, OdsStr initializer)
{
    void **slot = slot_for_content(out, type, "=", initializer);
    if (*slot)
        return *slot;
    *slot = (void *)unique_name(out, stem);
    size_t size = strcspn(type, "[");
    ods_buffer_text(&out->shared, "static const ");
    ods_buffer_str(&out->shared, (OdsStr){type, size});
    ods_fill(&out->shared,
             " ${name}${brackets} = ", ODS_VARS({"name", *slot}, {"brackets", type + size}));
    ods_buffer_str(&out->shared, initializer);
    ods_buffer_text(&out->shared, ";\n\n");
    return *slot;
}

const char *ods_inline_macro(OdsModel *model)
{
    return ods_upper_case(model, ODS_JOIN(model, model->dialect->c_prefix, "_inline"));
}

void ods_emit_inline(OdsOut *out, const char *template, OdsVars vars)
{
    if (!out->inline_macro)
        out->inline_macro = ods_inline_macro(out->model);
    ods_buffer_text(&out->text, out->inline_macro);
    ods_buffer_char(&out->text, ' ');
    ods_emit(out, template, vars);
}

static void declare_hooks(OdsOut *out, bool are_public, const char *opening, const char *closing)
{
    size_t start = out->text.size;
    ODS_EACH(each, out->model->hooks) {
        const OdsHook *hook = *each;
        if (hook->piece != out->piece || hook->is_public != are_public)
            continue;
        if (out->text.size == start)
            ods_buffer_text(&out->text, opening);
        ods_emit_comment(out, hook->purpose ? hook->purpose : "");
        ods_write_declaration(&out->text, hook->returns, hook->name, hook->parameters);
    }
    if (out->text.size != start)
        ods_buffer_text(&out->text, closing);
}

void ods_emit_hook_decls(OdsOut *out)
{
    declare_hooks(out, false,
                  "/* Hooks: you write these. `odsgen -gen-hooks` gives a skeleton. */\n"
                  "#pragma GCC visibility push(hidden)\n\n",
                  "\n#pragma GCC visibility pop\n\n");
    declare_hooks(out, true, "/* Hooks that your dialect's users call too. */\n\n", "\n");
}

void ods_out_finish(OdsOut *out, OdsBuffer *file)
{
    ods_buffer_str(file, ods_buffer_view(&out->shared));
    ods_buffer_free(&out->shared);
    ods_buffer_str(file, ods_buffer_view(&out->text));
    ods_buffer_free(&out->text);
    ods_map_free(&out->shared_by_content);
    ods_map_free(&out->shared_names);
    ods_map_free(&out->written_helpers);
}
