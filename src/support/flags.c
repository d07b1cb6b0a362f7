#include "support/flags.h"

#include <stdarg.h>

#include "support/characters.h"
#include "support/colour.h"
#include "support/suggest.h"

enum { HELP_COLUMN = 34 };

bool ods_tool_error(const char *tool, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    OdsBuffer message = {0}, line = {0};
    ods_buffer_vformat(&message, format, args);
    va_end(args);
    ods_write_headline(&line, ods_shows_colour(stderr), tool, "error",
                       ods_buffer_view(&message).data);
    fwrite(line.data, 1, line.size, stderr);
    ods_buffer_free(&message);
    ods_buffer_free(&line);
    return false;
}

static const char *dashes(const char *name)
{
    return name[1] ? "--" : "-";
}

static OdsWord refuse_flag(const OdsCommandLine *line, const char *word, OdsStr name)
{
    OdsSuggestion suggestion = ods_suggestion(name);
    for (size_t i = 0; i < line->num_flags; i++)
        ods_suggest(&suggestion, ods_str(line->flags[i].name));
    if (suggestion.best.data)
        ods_tool_error(line->tool, "unknown option '%s'; did you mean '%s%s'?", word,
                       dashes(suggestion.best.data), suggestion.best.data);
    else
        ods_tool_error(line->tool, "unknown option '%s'; --help lists them", word);
    return (OdsWord){.kind = ODS_WORD_BAD};
}

/* `value` is what followed the name in its own word, if anything did. */
static OdsWord read_flag(OdsCommandLine *line, size_t index, const char *value)
{
    const OdsFlag *flag = &line->flags[index];
    OdsWord word = {ODS_WORD_FLAG, index, value, true};
    if (flag->value && *flag->value == '[')
        return word;
    if (flag->value && !value && line->next != line->end) {
        word.value = *line->next++;
    } else if (flag->value && !value) {
        ods_tool_error(line->tool, "%s%s needs a %s", dashes(flag->name), flag->name, flag->value);
        word.kind = ODS_WORD_BAD;
    } else if (!flag->value && value) {
        word.is_on = strcmp(value, "true") == 0 || strcmp(value, "1") == 0;
        if (!word.is_on && strcmp(value, "false") != 0 && strcmp(value, "0") != 0) {
            ods_tool_error(line->tool, "--%s is true or false, not '%s'", flag->name, value);
            word.kind = ODS_WORD_BAD;
        }
    }
    return word;
}

/* A web page or a word processor turns the dashes of a flag into a long one. */
static OdsWord read_file_name(const OdsCommandLine *line, const char *word)
{
    size_t dash = line->only_files ? 0 : ods_long_dash_size(ods_str(word));
    OdsStr name = {word + dash, strcspn(word + dash, "=")};
    for (size_t i = 0; dash && i < line->num_flags; i++)
        if (ods_str_is(name, line->flags[i].name)) {
            ods_tool_error(line->tool, "'%s' begins with %s", word,
                           ods_name_character(ods_str(word)).text);
            return (OdsWord){.kind = ODS_WORD_BAD};
        }
    return (OdsWord){.kind = ODS_WORD_FILE, .value = word};
}

OdsWord ods_next_word(OdsCommandLine *line)
{
    if (line->next != line->end && !line->only_files && strcmp(*line->next, "--") == 0) {
        line->only_files = true;
        line->next++;
    }
    if (line->next == line->end)
        return (OdsWord){.kind = ODS_WORD_END};
    const char *word = *line->next++;
    if (line->only_files || word[0] != '-' || !word[1])
        return read_file_name(line, word);

    const char *text = word + (word[1] == '-' ? 2 : 1);
    OdsStr name = {text, strcspn(text, "=")};
    for (size_t i = 0; i < line->num_flags; i++)
        if (ods_str_is(name, line->flags[i].name))
            return read_flag(line, i, text[name.size] ? text + name.size + 1 : NULL);
    /* Only capitals, as in -Idir: a mistyped -op-include must not become an output file. */
    for (size_t i = 0; i < line->num_flags; i++) {
        const char *letter = line->flags[i].name;
        if (!letter[1] && *letter == word[1] && *letter >= 'A' && *letter <= 'Z')
            return read_flag(line, i, word + 2);
    }
    return refuse_flag(line, word, name);
}

void ods_list_flags(const OdsCommandLine *line, FILE *out)
{
    for (const OdsFlag *flag = line->flags; flag != line->flags + line->num_flags; flag++) {
        if (!flag->help)
            continue;
        int width = fprintf(out, "  %s%s", dashes(flag->name), flag->name);
        if (flag->value && *flag->value == '[')
            width += fprintf(out, "%s", flag->value);
        else if (flag->value)
            width += fprintf(out, "%c%s", flag->name[1] ? '=' : ' ', flag->value);
        fprintf(out, "%*s %s\n", width < HELP_COLUMN ? HELP_COLUMN - width : 0, "", flag->help);
    }
}
