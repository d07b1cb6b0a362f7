/* The inside of the parser. It stops at its first error. */
#ifndef ODS_TEXT_PARSER_H
#define ODS_TEXT_PARSER_H

#include "ir/context.h"
#include "text/lexer.h"

/* Types and attributes nested deeper are refused, which bounds every recursion over them. */
enum { ODS_MAX_NESTING = 1000 };

struct OdsParser {
    OdsContext *ctx;
    OdsToken token; /* the next one */
    const char *start, *end;
    OdsArena scratch; /* released after each op */
    unsigned depth, deepest;
};

static inline void ods_advance(OdsParser *p)
{
    ods_lex(&p->token, p->token.text.data + p->token.text.size, p->end);
}

static inline OdsPlace ods_place(const OdsParser *p)
{
    return (OdsPlace)(p->token.text.data - p->start);
}

static inline bool ods_at_token(const OdsParser *p, int kind)
{
    return p->token.kind == kind;
}

static inline bool ods_accept_token(OdsParser *p, int kind)
{
    if (p->token.kind != kind)
        return false;
    ods_advance(p);
    return true;
}

/* Reports that this character of punctuation is missing. */
bool ods_expected_char(OdsParser *p, char punctuation);

static inline bool ods_expect_char(OdsParser *p, char punctuation)
{
    return ods_accept_token(p, punctuation) || ods_expected_char(p, punctuation);
}

ODS_PRINTF(3, 4) bool ods_parser_note(OdsParser *p, OdsPlace place, const char *format, ...);

/* Brackets one level of recursion. Entering fails, with an error, past ODS_MAX_NESTING. */
bool ods_parser_enter(OdsParser *p);

static inline void ods_parser_leave(OdsParser *p)
{
    p->depth--;
}

/* The literals. `type` is as for ods_parse_attr: if it is NULL, these read the `: type` too. */

/* At a number or its minus sign. */
bool ods_parse_number_attr(OdsParser *p, const OdsType *type, const OdsAttr **attr);
/* Each of these starts after its keyword, at the `<`. */
bool ods_parse_dense_attr(OdsParser *p, const OdsType *type, const OdsAttr **attr);
bool ods_parse_sparse_attr(OdsParser *p, const OdsType *type, const OdsAttr **attr);
bool ods_parse_dense_resource_attr(OdsParser *p, const OdsType *type, const OdsAttr **attr);
bool ods_parse_dense_array_attr(OdsParser *p, const OdsAttr **attr);
/* (d0) : (d0 >= 0), without the keyword and its brackets. */
bool ods_parse_integer_set(OdsParser *p, const OdsAttr **set);

#endif
