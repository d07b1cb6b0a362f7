/* Printing words, strings and plain numbers. */
#include "text/printer.h"

#include "text/lexer.h"

enum { INDENT_WIDTH = 2, SHORT_TEXT = 16 };

void ods_write_printed(OdsPrinter *p)
{
    fwrite(p->out.data, 1, p->out.size, p->stream);
    p->out.size = 0;
    p->flushes++;
}

/* Most texts are a few characters, too short for strlen and memcpy to pay. */
void ods_print(OdsPrinter *p, const char *text)
{
    char *out = ods_buffer_reserve(&p->out, SHORT_TEXT);
#pragma GCC unroll 16
    for (size_t size = 0; size < SHORT_TEXT; size++) {
        if (!text[size]) {
            p->out.size += size;
            return;
        }
        out[size] = text[size];
    }
    ods_put(p, text);
}

void ods_print_str(OdsPrinter *p, OdsStr text)
{
    ods_buffer_str(&p->out, text);
}

void ods_print_newline(OdsPrinter *p)
{
    size_t width = (size_t)ODS_MAX(p->indent, 0) * INDENT_WIDTH;
    char *at = ods_buffer_reserve(&p->out, 1 + width + SHORT_TEXT);
    *at = '\n';
    for (size_t done = 0; done < width; done += SHORT_TEXT)
        memset(at + 1 + done, ' ', SHORT_TEXT);
    p->out.size += 1 + width;
}

void ods_print_indent(OdsPrinter *p, int levels)
{
    p->indent += levels;
}

void ods_print_string(OdsPrinter *p, OdsStr string)
{
    static const char digits[] = "0123456789ABCDEF";
    ods_put_char(p, '"');
    for (size_t i = 0; i < string.size; i++) {
        size_t start = i;
        while (i < string.size && ods_char_is(string.data[i], ODS_CHAR_PLAIN))
            i++;
        ods_buffer_str(&p->out, (OdsStr){string.data + start, i - start});
        if (i == string.size)
            break;
        unsigned char byte = (unsigned char)string.data[i];
        if (byte == '\\')
            ods_put(p, "\\\\");
        else
            ods_buffer_str(&p->out,
                           (OdsStr){(char[]){'\\', digits[byte >> 4], digits[byte & 15]}, 3});
    }
    ods_put_char(p, '"');
}

void ods_print_keyword_or_string(OdsPrinter *p, OdsStr string)
{
    if (ods_is_keyword(string))
        ods_buffer_str(&p->out, string);
    else
        ods_print_string(p, string);
}

void ods_print_symbol_name(OdsPrinter *p, OdsStr name)
{
    ods_put_char(p, '@');
    ods_print_keyword_or_string(p, name);
}

void ods_print_bool(OdsPrinter *p, bool value)
{
    ods_put(p, value ? "true" : "false");
}

void ods_print_int(OdsPrinter *p, int64_t value)
{
    ods_buffer_int(&p->out, value);
}

void ods_print_uint(OdsPrinter *p, uint64_t value)
{
    ods_buffer_uint(&p->out, value);
}

void ods_print_ints(OdsPrinter *p, OdsInts values)
{
    ods_put_char(p, '[');
    for (size_t i = 0; i < values.count; i++) {
        ods_put_comma(p, i);
        ods_print_int(p, values.data[i]);
    }
    ods_put_char(p, ']');
}

void ods_print_size(OdsPrinter *p, int64_t size)
{
    if (size == ODS_DYNAMIC)
        ods_put_char(p, '?');
    else
        ods_print_int(p, size);
}

void ods_print_dimensions(OdsPrinter *p, OdsInts shape)
{
    for (size_t i = 0; i < shape.count; i++) {
        if (i)
            ods_put_char(p, 'x');
        ods_print_size(p, shape.data[i]);
    }
}
