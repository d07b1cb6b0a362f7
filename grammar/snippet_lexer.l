/* The tokens of the C and C++ in a .td file. */

%top{
#include "grammar/snippet_parser.h"
#include "support/scanner_memory.h"

#define YY_DECL static int next_token(void *yyscanner)
}

%option reentrant prefix="ods_snip_" outfile="lex.yy.c"
%option 8bit never-interactive nodefault noyywrap nounput noinput noyyalloc noyyrealloc

%x COMMENT

%%

[ \t\r\n\f\v]+|"//".*       {}
\xc2\xa0                    { /* a no-break space, which clang too takes for a blank */ }
"/*"                        { BEGIN(COMMENT); }
<COMMENT>"*/"               { BEGIN(INITIAL); }
<COMMENT>[^*]+|"*"          {}
<COMMENT><<EOF>>            { BEGIN(INITIAL); return SNIP_JUNK; }

"if"                        { return SNIP_IF; }
"else"                      { return SNIP_ELSE; }
"for"                       { return SNIP_FOR; }
"while"                     { return SNIP_WHILE; }
"return"                    { return SNIP_RETURN; }
"break"|"continue"          { return SNIP_JUMP; }
"template"|"typename"       {}

[A-Za-z_$][A-Za-z_0-9]*     { return SNIP_NAME; }
"."?[0-9]([0-9A-Za-z_.]|[eEpP][-+])* { return SNIP_NUMBER; }
'([^'\\\n]|\\.)+'           { return SNIP_NUMBER; }
\"([^"\\\n]|\\.)*\"         { return SNIP_STRING; }

"::"                        { return SNIP_SCOPE; }
"->"                        { return SNIP_ARROW; }
"&&"                        { return SNIP_AND; }
"||"                        { return SNIP_OR; }
"=="|"!="                   { return SNIP_EQUALITY; }
"<="|">="                   { return SNIP_ORDER; }
"<<"                        { return SNIP_SHIFT; }
"++"|"--"                   { return SNIP_STEP; }
[-+*/%&|^]"="               { return SNIP_UPDATE; }
[-+*/%&|^~!<>=?:;,.(){}\[\]] { return yytext[0]; }
.                           { return SNIP_JUNK; }

%%

ODS_DEFINE_SCANNER_MEMORY

SnipTokens ods_scan_snippet(OdsArena *arena, const char *text)
{
    /* flex writes into what it scans, and wants two NULs at the end. */
    size_t size = strlen(text);
    char *copy = memcpy(ods_arena_zeroed(arena, size + 2), text, size);
    SnipTokens tokens = {0};
    yyscan_t scanner;
    yylex_init(&scanner);
    yy_scan_buffer(copy, size + 2, scanner);
    for (int kind; (kind = next_token(scanner)) != 0;) {
        OdsStr spelling = {text + (yyget_text(scanner) - copy), (size_t)yyget_leng(scanner)};
        ODS_ARENA_PUSH(arena, &tokens, (SnipToken){kind, spelling});
    }
    yylex_destroy(scanner);
    return tokens;
}
