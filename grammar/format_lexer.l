/* The tokens of an assemblyFormat. */
%option reentrant bison-bridge bison-locations extra-type="OdsFormatReader *"
%option prefix="ods_format_" outfile="lex.yy.c"
%option 8bit never-interactive nodefault noyywrap nounput noinput noyyalloc noyyrealloc

%top{
#include "grammar/format_parser.h"
#include "support/characters.h"
#include "support/scanner_memory.h"

#define YYSTYPE ODS_FORMAT_STYPE
#define YYLTYPE ODS_FORMAT_LTYPE
}

%{
#define YY_USER_ACTION                                                                             \
    *yylloc = (OdsFormatSpan){yyextra->scanned, (uint32_t)yyleng};                                 \
    yyextra->scanned += (uint32_t)yyleng;

#define REFUSE(...) ods_format_report(yyextra, TD_ERROR, *yylloc, __VA_ARGS__)

/* An unknown word is read as what its neighbours suggest, so that the rest can still be checked. */
static int directive_token(const OdsElement *element, char next)
{
    switch (element->kind) {
    case ODS_FORMAT_INVALID:
        return next == '<' ? FORMAT_CUSTOM : next == '(' ? FORMAT_CALL : FORMAT_LEAF;
    case ODS_FORMAT_CUSTOM:
        return FORMAT_CUSTOM;
    case ODS_FORMAT_OILIST:
        return FORMAT_OILIST;
    case ODS_FORMAT_TYPE:
    case ODS_FORMAT_FUNCTIONAL_TYPE:
    case ODS_FORMAT_QUALIFIED:
    case ODS_FORMAT_REF:
    case ODS_FORMAT_STRUCT:
        return FORMAT_CALL;
    default:
        return FORMAT_LEAF;
    }
}
%}

%s DIRECTIVE_NAME

name [A-Za-z_][A-Za-z0-9_]*

%%

[ \t\r\n]+ {}

<DIRECTIVE_NAME>{name} {
    BEGIN(INITIAL);
    yylval->FORMAT_NAME = ods_format_slice(yyextra, yylloc->offset, yylloc->size);
    return FORMAT_NAME;
}
{name}(-[A-Za-z0-9_]+)* {
    yylval->FORMAT_LEAF = ods_directive_element(yyextra, *yylloc);
    return directive_token(yylval->FORMAT_LEAF, yyextra->source[yyextra->scanned]);
}
\$[A-Za-z0-9_\x80-\xff]+ {
    const char *name = ods_format_slice(yyextra, yylloc->offset + 1, yylloc->size - 1);
    yylval->FORMAT_LEAF = ods_new_element(yyextra, ODS_FORMAT_VARIABLE, *yylloc, name);
    return FORMAT_LEAF;
}
`[^`]*` {
    yylval->FORMAT_LEAF = ods_literal_element(yyextra, *yylloc);
    return FORMAT_LEAF;
}
\"([^"\\]|\\(.|\n))*\" {
    yylval->FORMAT_LEAF = ods_string_element(yyextra, *yylloc);
    return FORMAT_LEAF;
}

"<" {
    BEGIN(DIRECTIVE_NAME);
    return '<';
}
"(" {
    if (++yyextra->depth <= ODS_MAX_FORMAT_DEPTH)
        return '(';
    REFUSE("parentheses nest deeper than the limit of %d", ODS_MAX_FORMAT_DEPTH);
    return FORMAT_ODS_FORMAT_error;
}
")" {
    yyextra->depth -= yyextra->depth > 0;
    return ')';
}
[>,:?^|] { return yytext[0]; }

[`"] {
    REFUSE("this %s is never closed", yytext[0] == '`' ? "literal" : "string");
    return FORMAT_ODS_FORMAT_error;
}
\$ { REFUSE("expected a name after '$'"); }
"->"|[][{}=*+-] { REFUSE("'%s' needs backquotes to be a literal: `%s`", yytext, yytext); }
[\x80-\xff]+|. {
    REFUSE("stray character in a format: %s",
           ods_name_character((OdsStr){yytext, (size_t)yyleng}).text);
    return FORMAT_ODS_FORMAT_error;
}

<<EOF>> {
    *yylloc = (OdsFormatSpan){yyextra->scanned - (yyextra->scanned > 0), 1};
    return FORMAT_END;
}

%%

ODS_DEFINE_SCANNER_MEMORY

bool ods_parse_format(OdsFormatReader *reader)
{
    size_t size = strlen(reader->source);
    if (size > ODS_MAX_FORMAT_BYTES) {
        ods_format_report(reader, TD_ERROR, (OdsFormatSpan){ODS_MAX_FORMAT_BYTES, 1},
                          "the format is longer than the limit of %d bytes", ODS_MAX_FORMAT_BYTES);
        return false;
    }
    /* The scanner writes into its buffer, which must end in two NULs. */
    char *buffer = ods_arena_zeroed(&reader->model->arena, size + 2);
    memcpy(buffer, reader->source, size + 1);

    yyscan_t scanner;
    yylex_init_extra(reader, &scanner);
    yy_scan_buffer(buffer, size + 2, scanner);
    bool parsed = ods_format_parse(scanner, reader) == 0;
    yylex_destroy(scanner);
    return parsed;
}
