#include "model/skeleton.h"

#include <ctype.h>

#include "model/pass.h"
#include "model/pattern.h"

static bool main_file_defines(const OdsModel *model, TdTextList classes)
{
    ODS_EACH(class_name, classes)
        ODS_EACH(def, td_defs_of(model->records, *class_name))
            if (ods_is_in_main_file(model, *def))
                return true;
    return false;
}

/* In a model apart, as -gen-rewriters reads them, so that their hooks have the same names. */
static void read_pattern_hooks(OdsModel *model)
{
    OdsModel *own = model->pattern_model = ODS_NEW(&model->arena, OdsModel);
    *own = (OdsModel){.records = model->records,
                      .bundled_dir = model->bundled_dir,
                      .group_name = model->group_name};
    ods_read_patterns(own);
}

void ods_read_skeleton(OdsModel *model, const OdsSelection *selection)
{
    bool has_rewrites = main_file_defines(model, ODS_TEXTS("Pattern", "PassBase"));
    bool has_dialect = selection->dialect || !has_rewrites ||
                       main_file_defines(model, ODS_TEXTS("Dialect", "Op", "AttrOrTypeDef"));
    if (has_dialect && !ods_read_model(model, selection))
        return;
    if (model->group_name || !has_dialect) {
        read_pattern_hooks(model);
        ods_read_passes(model);
    } else if (has_rewrites) {
        td_note(model->records, (TdSpan){0},
                "for the hooks of passes and patterns too, give the -name that you generate them "
                "with");
    }
}

static const char *past(const char *at, const char *closing)
{
    const char *end = strstr(at, closing);
    return end ? end + strlen(closing) : strchr(at, '\0');
}

/* At `closing` or the line's end, unless a backslash stands before it. */
static const char *find_unescaped(const char *at, char closing)
{
    for (; *at && *at != closing && *at != '\n'; at++)
        if (*at == '\\' && at[1])
            at += at[1] == '\r' && at[2] ? 2 : 1;
    return at;
}

/* Past white space, comments and the preprocessor's lines. */
static const char *skip_blanks(const char *at)
{
    for (;;) {
        if (isspace((unsigned char)*at))
            at++;
        else if (at[0] == '/' && at[1] == '*')
            at = past(at + 2, "*/");
        else if (*at == '#' || (at[0] == '/' && at[1] == '/'))
            at = find_unescaped(at, '\n');
        else
            return at;
    }
}

/* A word, a literal or one mark; empty at the end. */
static OdsStr next_token(const char **cursor)
{
    const char *start = skip_blanks(*cursor), *end = start;
    while (isalnum((unsigned char)*end) || *end == '_')
        end++;
    if (*start == '"' || *start == '\'') {
        end = find_unescaped(start + 1, *start);
        end += *end == *start;
    } else if (end == start && *start) {
        end++;
    }
    *cursor = end;
    return (OdsStr){start, (size_t)(end - start)};
}

/* A definition is a name, a list in parentheses and a brace. So is an `if`, which does no harm. */
void ods_note_written_functions(OdsModel *model, const char *source)
{
    OdsStr previous = {"", 0}, name = previous;
    size_t depth = 0;
    model->wants_missing_hooks = true;
    for (OdsStr token; (token = next_token(&source)).size; previous = token) {
        if (*token.data == '(' && depth++ == 0) {
            name = previous;
        } else if (*token.data == ')' && depth) {
            depth--;
        } else if (*token.data == ';') {
            depth = 0; /* both arms of an #if may have opened one */
        } else if (*token.data == '{' && !depth && *previous.data == ')') {
            const OdsName *function = ods_intern(&model->names, name);
            ods_map_put(&model->written_functions, function, function);
        }
    }
}

bool ods_is_written(const OdsModel *model, const char *function)
{
    const OdsName *name = ods_names_find(&model->names, ods_str(function));
    return name && ods_map_get(&model->written_functions, name);
}
