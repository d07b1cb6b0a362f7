/* Comments, and the directives #define, #ifdef, #ifndef, #else and #endif. */
#include "tablegen/reader.h"

typedef enum { NO_DIRECTIVE, DEFINE, IFDEF, IFNDEF, ELSE, ENDIF } Directive;

static const char *const spellings[] = {NULL, "#define", "#ifdef", "#ifndef", "#else", "#endif"};

const char *td_scan_comment(const char *at)
{
    size_t depth = 0;
    while ((at = strpbrk(at, "/*"))) {
        if (at[0] == '/' && at[1] == '*') {
            depth++;
            at++;
        } else if (at[0] == '*' && at[1] == '/') {
            at++;
            if (--depth == 0)
                return at + 1;
        }
        at++;
    }
    return NULL;
}

static bool starts_comment(const char *at)
{
    return at[0] == '/' && (at[1] == '/' || at[1] == '*');
}

/* Passes blanks and closed block comments. */
static const char *skip_blanks(const char *at)
{
    for (;;) {
        at += strspn(at, " \t");
        const char *end = at[0] == '/' && at[1] == '*' ? td_scan_comment(at) : NULL;
        if (!end)
            return at;
        at = end;
    }
}

static Directive directive_at(const char *at)
{
    for (Directive directive = DEFINE; *at == '#' && directive <= ENDIF; directive++) {
        size_t size = strlen(spellings[directive]);
        if (strncmp(at, spellings[directive], size) == 0 &&
            (strchr(" \t\n", at[size]) || starts_comment(at + size)))
            return directive;
    }
    return NO_DIRECTIVE;
}

static bool is_c_include(const char *at)
{
    size_t size = strlen("#include");
    return strncmp(at, "#include", size) == 0 && strspn(at + size, " \t\"<");
}

/* Whether no token stands before `at` on its line. */
static bool begins_line(const TdReader *reader, const char *at)
{
    size_t last_end = reader->span.start + reader->span.size - reader->start;
    if (reader->span.start < reader->start || last_end > (size_t)(at - reader->text))
        return true;
    return memchr(reader->text + last_end, '\n', (size_t)(at - reader->text) - last_end);
}

/* The #else or #endif that ends a region which is left out, or the end of the file. */
static const char *skip_region(TdFile *file, const char *from)
{
    if (file->skip_from == from)
        return file->skip_to;
    const char *at = from;
    for (size_t depth = 0; *(at += strcspn(at, "\n"));) {
        at = skip_blanks(at + 1);
        Directive directive = directive_at(at);
        if (depth == 0 && (directive == ELSE || directive == ENDIF))
            break;
        depth += directive == IFDEF || directive == IFNDEF;
        depth -= directive == ENDIF;
    }
    file->skip_from = from;
    return file->skip_to = at;
}

static TdName *read_macro(TdReader *reader, const char **at, TdSpan directive)
{
    const char *name = *at + strspn(*at, " \t");
    size_t size = strspn(name, "_0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
    if (!size || (*name >= '0' && *name <= '9'))
        td_fail(reader->td, directive, "this directive needs the name of a macro");
    *at = name + size;
    return td_intern(reader->td, (OdsStr){name, size});
}

static TdConditional *open_conditional(TdReader *reader, Directive directive, TdSpan span)
{
    if (reader->conditionals.count == ODS_LAST(&reader->open).outer_conditionals)
        td_fail(reader->td, span, "no #ifdef or #ifndef goes with this %s", spellings[directive]);
    return &ODS_LAST(&reader->conditionals);
}

/* Returns whether the text after the directive is read. */
static bool obey(TdReader *reader, Directive directive, TdName *macro, TdSpan span, bool is_read)
{
    switch (directive) {
    case DEFINE:
        if (macro->is_macro)
            td_warning(reader->td, span, "macro '%s' is already defined", macro->text);
        return macro->is_macro = true;
    case IFDEF:
    case IFNDEF:
        ODS_ARENA_PUSH(&reader->td->arena, &reader->conditionals, (TdConditional){span, false});
        return macro->is_macro == (directive == IFDEF);
    case ELSE: {
        TdConditional *conditional = open_conditional(reader, directive, span);
        if (conditional->has_else)
            td_fail(reader->td, span, "this condition already has an #else");
        conditional->has_else = true;
        return !is_read;
    }
    default:
        open_conditional(reader, directive, span);
        reader->conditionals.count--;
        return true;
    }
}

const char *td_scan_directive(TdReader *reader, const char *at)
{
    if (is_c_include(at))
        td_fail(reader->td, td_span_of(reader, at, 1),
                "TableGen's 'include' is written without '#'");
    Directive directive = directive_at(at);
    if (!directive || !begins_line(reader, at))
        return NULL;
    for (bool is_read = true; directive; directive = directive_at(at)) {
        TdSpan span = td_span_of(reader, at, strlen(spellings[directive]));
        at += span.size;
        TdName *macro = directive <= IFNDEF ? read_macro(reader, &at, span) : NULL;
        at = skip_blanks(at);
        if (*at && *at != '\n' && !starts_comment(at))
            td_fail(reader->td, td_span_of(reader, at, strcspn(at, "\n")),
                    "only a comment may follow %s on its line", spellings[directive]);
        is_read = obey(reader, directive, macro, span, is_read);
        if (is_read)
            break;
        at = skip_region(ODS_LAST(&reader->open).inclusion.file, at);
    }
    return at;
}
