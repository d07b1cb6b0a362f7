#include "text/hex.h"

#include "text/lexer.h"
#include "text/printer.h"

bool ods_decode_hex(OdsStr text, char *bytes)
{
    if (text.size < 2 || text.size % 2 || text.data[0] != '0' || text.data[1] != 'x')
        return false;
    for (size_t i = 2; i < text.size; i += 2) {
        char high = text.data[i], low = text.data[i + 1];
        if (!ods_char_is(high, ODS_CHAR_HEX) || !ods_char_is(low, ODS_CHAR_HEX))
            return false;
        *bytes++ = (char)(ods_hex_value(high) << 4 | ods_hex_value(low));
    }
    return true;
}

void ods_print_hex(OdsPrinter *p, OdsStr bytes)
{
    enum { CHUNK = 1 << 15 };
    static const char digits[] = "0123456789ABCDEF";
    for (size_t done = 0; done < bytes.size; done += CHUNK) {
        size_t size = ODS_MIN(bytes.size - done, CHUNK);
        char *out = ods_buffer_reserve(&p->out, 2 * size);
        for (size_t i = 0; i < size; i++) {
            unsigned char byte = bytes.data[done + i];
            *out++ = digits[byte >> 4];
            *out++ = digits[byte & 15];
        }
        p->out.size += 2 * size;
        ods_printer_flush(p);
    }
}
