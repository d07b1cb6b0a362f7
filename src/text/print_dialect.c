/* A dialect's type or attribute is printed as !dialect.mnemonic<...> where that reads back, and
 * otherwise as !dialect<...>. */
#include "text/lexer.h"
#include "text/printer.h"

/* Follows the angle brackets in the symbol's own text, up to the close of the first pair. */
static void scan(const OdsPrinter *p, OdsPrintedSymbol *symbol)
{
    const char *text = p->out.data;
    for (size_t i = symbol->scanned, size = p->out.size; i < size && !symbol->closed; i++) {
        if (text[i] == '<') {
            symbol->depth++;
        } else if (text[i] == '>') {
            bool compares = text[i - 1] == ' ' && i + 1 < size && text[i + 1] == '=';
            if (text[i - 1] != '-' && !compares && --symbol->depth == 0)
                symbol->closed = i + 1;
        } else if (text[i] == '"') {
            while (++i < size && text[i] != '"')
                i += text[i] == '\\';
        }
    }
}

static bool can_follow_dot(const OdsPrinter *p, const OdsPrintedSymbol *symbol)
{
    const char *at = p->out.data + symbol->body, *end = p->out.data + p->out.size;
    /* Such a name came after a dot, and would make an arrow of the closing bracket. */
    if (end[-1] == '-')
        return true;
    if (at == end || !ods_char_is(*at, ODS_CHAR_LETTER) || *at == '_')
        return false;
    while (at < end && ods_char_is(*at, ODS_CHAR_KEYWORD) && *at != '$')
        at++;
    return at == end || (*at == '<' && symbol->closed == p->out.size);
}

void ods_begin_dialect_symbol(OdsPrinter *p, OdsPrintedSymbol *symbol, char sigil, OdsStr dialect)
{
    if (p->symbol)
        scan(p, p->symbol);
    p->holds++;
    ods_put_char(p, sigil);
    ods_buffer_str(&p->out, dialect);
    ods_put_char(p, '.');
    *symbol = (OdsPrintedSymbol){.outer = p->symbol, .body = p->out.size, .scanned = p->out.size};
    p->symbol = symbol;
}

void ods_end_dialect_symbol(OdsPrinter *p, OdsPrintedSymbol *symbol)
{
    scan(p, symbol);
    if (!can_follow_dot(p, symbol)) {
        p->out.data[symbol->body - 1] = '<';
        ods_put_char(p, '>');
    }
    p->symbol = symbol->outer;
    if (p->symbol)
        p->symbol->scanned = p->out.size;
    p->holds--;
}
