#include "emit/markdown.h"

#include "model/snippet/c_text.h"

enum { TAB_WIDTH = 4 };

static const char blanks[] = " \t\r\n";

/* Each run of blanks becomes one space, and each of `special` gets a backslash. */
static void write_escaped(OdsBuffer *to, OdsStr text, const char *special)
{
    for (size_t i = 0; i < text.size; i++) {
        char c = text.data[i];
        if (strchr(blanks, c)) {
            if (to->size && to->data[to->size - 1] != ' ')
                ods_buffer_char(to, ' ');
            continue;
        }
        if (strchr(special, c))
            ods_buffer_char(to, '\\');
        ods_buffer_char(to, c);
    }
}

/* The length of the code span that opens at `text`; 0 if it is never closed. */
static size_t code_span_size(const char *text)
{
    size_t opening = strspn(text, "`");
    for (const char *at = text + opening; (at = strchr(at, '`')); at += strspn(at, "`"))
        if (strspn(at, "`") == opening)
            return (size_t)(at - text) + opening;
    return 0;
}

const char *ods_markdown_text(OdsOut *out, const char *text)
{
    OdsBuffer line = {0};
    while (*text) {
        size_t span = *text == '`' ? code_span_size(text) : 0;
        size_t size = span ? span : *text == '`' ? strspn(text, "`") : strcspn(text, "`");
        write_escaped(&line, (OdsStr){text, size}, span ? "|" : "|\\`*_[]<>&~#");
        text += size;
    }
    if (line.size && line.data[line.size - 1] == ' ')
        line.size--;
    return ods_keep_buffer(out->model, &line);
}

const char *ods_markdown_code(OdsOut *out, const char *text, bool in_table)
{
    if (!*text)
        return "";
    size_t longest = 0;
    for (const char *at = text; (at = strchr(at, '`')); at += strspn(at, "`"))
        longest = ODS_MAX(longest, strspn(at, "`"));

    OdsBuffer span = {0};
    ods_buffer_repeat(&span, '`', longest + 1);
    ods_buffer_text(&span, longest ? " " : "");
    write_escaped(&span, ods_str(text), in_table ? "|" : "");
    ods_buffer_text(&span, longest ? " " : "");
    ods_buffer_repeat(&span, '`', longest + 1);
    return ods_keep_buffer(out->model, &span);
}

typedef struct {
    size_t indent;
    OdsStr text; /* without blanks at either end */
} Line;

static Line next_line(const char **at)
{
    Line line = {0};
    for (; **at == ' ' || **at == '\t'; ++*at)
        line.indent += **at == ' ' ? 1 : TAB_WIDTH - line.indent % TAB_WIDTH;
    line.text = (OdsStr){*at, strcspn(*at, "\n")};
    *at += line.text.size + ((*at)[line.text.size] == '\n');
    while (line.text.size && strchr(blanks, line.text.data[line.text.size - 1]))
        line.text.size--;
    return line;
}

/* The first line is left out, since it follows the opening bracket wherever that stands. */
static size_t common_indent(const char *text)
{
    size_t least = SIZE_MAX;
    for (next_line(&text); *text;) {
        Line line = next_line(&text);
        if (line.text.size)
            least = ODS_MIN(least, line.indent);
    }
    return least;
}

/* The length of the fence that is open after `line`, given that of the one open before it. */
static size_t fence_after(Line line, size_t open)
{
    size_t size = strspn(line.text.data, "`");
    if (open)
        return size >= open && size == line.text.size ? 0 : open;
    return size >= 3 && !memchr(line.text.data + size, '`', line.text.size - size) ? size : 0;
}

void ods_emit_description(OdsOut *out, const char *text)
{
    size_t margin = common_indent(text), start = out->text.size, gaps = 0, fence = 0;
    for (const char *at = text; *at;) {
        bool is_first = at == text;
        Line line = next_line(&at);
        if (!line.text.size) {
            gaps += out->text.size != start;
            continue;
        }
        ods_buffer_repeat(&out->text, '\n', gaps);
        gaps = 0;
        ods_buffer_repeat(&out->text, ' ', is_first ? 0 : line.indent - margin);
        ods_buffer_str(&out->text, line.text);
        ods_buffer_char(&out->text, '\n');
        fence = fence_after(line, fence);
    }
    /* An example that is left open would swallow the rest of the page. */
    if (fence) {
        ods_buffer_repeat(&out->text, '`', fence);
        ods_buffer_char(&out->text, '\n');
    }
    if (out->text.size != start)
        ods_buffer_char(&out->text, '\n');
}
