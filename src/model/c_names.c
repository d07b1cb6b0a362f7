#include "model/c_names.h"

#include "support/buffer.h"

static bool is_lower(char c)
{
    return c >= 'a' && c <= 'z';
}

static bool is_upper(char c)
{
    return c >= 'A' && c <= 'Z';
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static bool is_alnum(char c)
{
    return is_lower(c) || is_upper(c) || is_digit(c);
}

static char to_upper(char c)
{
    return is_lower(c) ? (char)(c - 'a' + 'A') : c;
}

static char to_lower(char c)
{
    return is_upper(c) ? (char)(c - 'A' + 'a') : c;
}

/* Bytes outside ASCII are spelled in hex, so that names which differ only there stay apart. */
static char *spell_byte(char *end, char byte)
{
    static const char digits[] = "0123456789abcdef";
    *end++ = 'x';
    *end++ = digits[(unsigned char)byte >> 4];
    *end++ = digits[byte & 15];
    return end;
}

static char *room_for(OdsModel *model, const char *name)
{
    size_t size = 2;
    for (; *name; name++)
        size += is_lower(*name) ? 1 : *name & 0x80 ? 3 : 2;
    return ods_arena_alloc(&model->arena, size);
}

/* At the B of aB, 1Bc and ABc. `c` is not the first character. */
static bool starts_word(const char *c)
{
    return is_upper(c[0]) && (is_lower(c[-1]) || (is_alnum(c[-1]) && is_lower(c[1])));
}

static char *snake_case(OdsModel *model, const char *name)
{
    char *text = room_for(model, name), *end = text;
    bool after_gap = false;
    for (const char *c = name; *c; c++) {
        if (!is_alnum(*c) && !(*c & 0x80)) {
            after_gap = true;
            continue;
        }
        if (end != text && (after_gap || starts_word(c)))
            *end++ = '_';
        after_gap = false;
        if (*c & 0x80)
            end = spell_byte(end, *c);
        else
            *end++ = to_lower(*c);
    }
    *end = '\0';
    return text;
}

const char *ods_snake_case(OdsModel *model, const char *name)
{
    return snake_case(model, name);
}

const char *ods_upper_case(OdsModel *model, const char *name)
{
    char *text = snake_case(model, name);
    for (char *c = text; *c; c++)
        *c = to_upper(*c);
    return text;
}

const char *ods_camel_case(OdsModel *model, const char *name)
{
    char *text = room_for(model, name), *end = text;
    bool after_gap = true;
    for (const char *c = name; *c; c++) {
        if (*c & 0x80)
            end = spell_byte(end, *c);
        else if (is_alnum(*c))
            *end++ = after_gap ? to_upper(*c) : *c;
        after_gap = !is_alnum(*c);
    }
    *end = '\0';
    return text;
}

/* In the order of strcmp. */
static const char *const reserved_words[] = {
    "alignas",
    "alignof",
    "and",
    "and_eq",
    "asm",
    "assert",
    "auto",
    "b",
    "bitand",
    "bitor",
    "bool",
    "break",
    "case",
    "catch",
    "char",
    "char16_t",
    "char32_t",
    "char8_t",
    "class",
    "co_await",
    "co_return",
    "co_yield",
    "compl",
    "complex",
    "concept",
    "const",
    "const_cast",
    "consteval",
    "constexpr",
    "constinit",
    "continue",
    "ctx",
    "decltype",
    "default",
    "delete",
    "do",
    "double",
    "dynamic_cast",
    "else",
    "enum",
    "errno",
    "explicit",
    "export",
    "extern",
    "false",
    "float",
    "for",
    "friend",
    "goto",
    "i386",
    "if",
    "imaginary",
    "inline",
    "int",
    "int16_t",
    "int32_t",
    "int64_t",
    "int8_t",
    "linux",
    "loc",
    "long",
    "memcpy",
    "mutable",
    "namespace",
    "new",
    "noexcept",
    "noreturn",
    "not",
    "not_eq",
    "nullptr",
    "offsetof",
    "op",
    "operator",
    "or",
    "or_eq",
    "p",
    "params",
    "private",
    "protected",
    "public",
    "register",
    "reinterpret_cast",
    "requires",
    "restrict",
    "return",
    "short",
    "signed",
    "size_t",
    "sizeof",
    "static",
    "static_assert",
    "static_cast",
    "stderr",
    "stdin",
    "stdout",
    "struct",
    "switch",
    "template",
    "this",
    "thread_local",
    "throw",
    "true",
    "try",
    "typedef",
    "typeid",
    "typename",
    "typeof",
    "typeof_unqual",
    "uint16_t",
    "uint32_t",
    "uint64_t",
    "uint8_t",
    "union",
    "unix",
    "unsigned",
    "using",
    "virtual",
    "void",
    "volatile",
    "wchar_t",
    "while",
    "xor",
    "xor_eq",
};

static int compare_to_word(const void *name, const void *word)
{
    return strcmp(name, *(const char *const *)word);
}

bool ods_is_runtime_name(const char *name)
{
    static const char *const names[] = {
#include "grammar/runtime_names.inc"
    };
    return (*name == 'o' || *name == 'O') &&
           bsearch(name, names, ODS_COUNT(names), sizeof *names, compare_to_word);
}

/* Those in the runtime's includes that an enum outside any namespace could have, in strcmp's order.
 */
bool ods_is_library_name(const char *name)
{
    static const char *const names[] = {
        "BUFSIZ",       "CHAR_BIT",  "CHAR_MAX",     "CHAR_MIN",  "EOF",        "EXIT_FAILURE",
        "EXIT_SUCCESS", "FILE",      "FILENAME_MAX", "INT16_MAX", "INT16_MIN",  "INT32_MAX",
        "INT32_MIN",    "INT64_MAX", "INT64_MIN",    "INT8_MAX",  "INT8_MIN",   "INT_MAX",
        "INT_MIN",      "LONG_MAX",  "LONG_MIN",     "NULL",      "RAND_MAX",   "SEEK_CUR",
        "SEEK_END",     "SEEK_SET",  "SIZE_MAX",     "TMP_MAX",   "UINT16_MAX", "UINT32_MAX",
        "UINT64_MAX",   "UINT8_MAX", "UINT_MAX",
    };
    return is_upper(name[0]) && is_upper(name[1]) &&
           bsearch(name, names, ODS_COUNT(names), sizeof *names, compare_to_word);
}

static const char *starting_with_a_letter(OdsModel *model, const char *name)
{
    return !*name || is_digit(*name) ? ODS_JOIN(model, "n", name) : name;
}

/* Generated functions mention descriptors, and call builders and constructors. */
static bool may_hide_generated_name(const OdsModel *model, const char *name)
{
    const char *prefix = model->dialect ? model->dialect->c_prefix : NULL;
    return prefix && strncmp(name, prefix, strlen(prefix)) == 0 &&
           (strstr(name, "_info") || strstr(name, "_build") || strstr(name, "_get"));
}

const char *ods_variable_name(OdsModel *model, const char *name)
{
    const char *snake = starting_with_a_letter(model, snake_case(model, name));
    bool is_reserved = strncmp(snake, "ods_", 4) == 0 || may_hide_generated_name(model, snake) ||
                       bsearch(snake, reserved_words, ODS_COUNT(reserved_words),
                               sizeof *reserved_words, compare_to_word);
    return is_reserved ? ODS_JOIN(model, snake, "_") : snake;
}

const char *ods_namespace_prefix(OdsModel *model, const char *cpp_namespace)
{
    const char *name = cpp_namespace + strspn(cpp_namespace, ": ");
    if (strncmp(name, "mlir", 4) == 0 && (!name[4] || name[4] == ':'))
        name = ODS_JOIN(model, "ods", name + 4);
    return starting_with_a_letter(model, snake_case(model, name));
}

bool ods_is_identifier(const char *text)
{
    const char *end = text;
    while (is_alnum(*end) || *end == '_')
        end++;
    return end != text && !*end && !is_digit(*text);
}

bool ods_is_bare_word(const char *name)
{
    static const char characters[] =
        "0123456789$._abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    return !name[strspn(name, characters)] && strchr(characters, *name) >= strchr(characters, '_');
}

bool ods_is_blank(const char *text)
{
    return !text[strspn(text, " \t\r\n")];
}

const char *ods_string_literal(OdsModel *model, const char *text)
{
    size_t size = sizeof "\"\"";
    for (const char *c = text; *c; c++)
        size += is_alnum(*c) || *c == ' ' ? 1 : 4;
    char *literal = ods_arena_alloc(&model->arena, size), *end = literal;
    *end++ = '"';
    for (const char *c = text; *c; c++) {
        unsigned char byte = (unsigned char)*c;
        bool may_be_trigraph = byte == '?' && c != text && c[-1] == '?';
        if (byte == '\r' && c[1] == '\n')
            continue;
        if (byte == '"' || byte == '\\' || may_be_trigraph)
            *end++ = '\\';
        if (byte == '\n')
            end = stpcpy(end, "\\n");
        else if (byte < ' ' || byte > '~')
            end += snprintf(end, sizeof "\\000", "\\%03o", byte);
        else
            *end++ = *c;
    }
    stpcpy(end, "\"");
    return literal;
}

static const char *skip_literal(const char *at, const char *end)
{
    char quote = *at++;
    while (at < end && *at != quote && *at != '\n')
        at += *at == '\\' && at + 1 < end ? 2 : 1;
    return at < end ? at + 1 : end;
}

static const char *skip_comment(const char *at, const char *end)
{
    bool to_end_of_line = at[1] == '/';
    for (at += 2; at < end; at++) {
        if (to_end_of_line && *at == '\n')
            return at;
        if (!to_end_of_line && *at == '*' && at + 1 < end && at[1] == '/')
            return at + 2;
    }
    return end;
}

/* The first mention of `name` from `at` on; NULL if there is none. */
static const char *find_mention(const char *at, const char *end, OdsStr name)
{
    bool is_member = false;
    while (at < end) {
        const char *start = at;
        char next = at + 1 < end ? at[1] : '\0';
        if (is_alnum(*at) || *at == '_') {
            while (at < end && (is_alnum(*at) || *at == '_'))
                at++;
            if (!is_member && ods_str_equal((OdsStr){start, (size_t)(at - start)}, name))
                return start;
        } else if (*at == '"' || *at == '\'') {
            at = skip_literal(at, end);
        } else if (*at == '/' && (next == '/' || next == '*')) {
            at = skip_comment(at, end);
        } else {
            at += *at == '-' && (next == '>' || next == '-') ? 2 : 1;
        }
        is_member = *start == '.' || *start == '#' || (*start == '-' && next == '>');
    }
    return NULL;
}

/* Most names stand ahead of any literal or comment, where a plain search finds them. */
static bool is_mentioned_early(OdsStr code, OdsStr name)
{
    const char *end = code.data + code.size;
    for (const char *at = code.data + 1; (at = memchr(at, name.data[0], (size_t)(end - at)));
         at++) {
        if ((size_t)(end - at) <= name.size || !strchr(" (&{", at[-1]) ||
            memcmp(at, name.data, name.size) != 0 || is_alnum(at[name.size]) ||
            at[name.size] == '_')
            continue;
        size_t before = (size_t)(at - code.data);
        return !memchr(code.data, '"', before) && !memchr(code.data, '/', before) &&
               !memchr(code.data, '\'', before);
    }
    return false;
}

static bool contains(OdsStr code, OdsStr name)
{
    const char *end = code.data + code.size;
    for (const char *at = code.data;
         (at = memchr(at, name.data[name.size - 1], (size_t)(end - at))); at++)
        if ((size_t)(at + 1 - code.data) >= name.size &&
            memcmp(at + 1 - name.size, name.data, name.size) == 0)
            return true;
    return false;
}

bool ods_mentions(OdsStr code, OdsStr name)
{
    return code.size && name.size &&
           (is_mentioned_early(code, name) ||
            (contains(code, name) && find_mention(code.data, code.data + code.size, name)));
}

const char *ods_substitute(OdsModel *model, const char *code, const char *name,
                           const char *replacement)
{
    OdsStr wanted = ods_str(name);
    const char *end = code + strlen(code), *found = find_mention(code, end, wanted);
    if (!found)
        return code;
    OdsBuffer text = {0};
    for (; found; found = find_mention(code, end, wanted)) {
        ods_buffer_str(&text, (OdsStr){code, (size_t)(found - code)});
        ods_buffer_text(&text, replacement);
        code = found + wanted.size;
    }
    ods_buffer_text(&text, code);
    code = ods_arena_text(&model->arena, ods_buffer_view(&text));
    ods_buffer_free(&text);
    return code;
}
