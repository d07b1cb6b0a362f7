/* The tokens of TableGen, and the loop that feeds them to the parser. */

%option reentrant prefix="td_flex_" outfile="lex.yy.c" extra-type="TdReader *"
%option 8bit fast never-interactive nodefault noyywrap nounput noinput noyyalloc noyyrealloc

%{
#include "grammar/td_parser.h"
#include "support/characters.h"
#include "support/scanner_memory.h"

#define YY_DECL static int scan(TD_YYSTYPE *value, yyscan_t yyscanner)

/* flex ends the token with a NUL; this puts back the byte that it took. */
#define UNSEAL() (*yyg->yy_c_buf_p = yyg->yy_hold_char)
/* Whole files are in memory, so a token can grow to an end that was found by other means. */
#define END_AT(end) yyless((int)((end) - yytext))
#define SPAN td_span_of(yyextra, yytext, (size_t)yyleng)
#define TEXT(skip) ((OdsStr){yytext + (skip), (size_t)yyleng - (skip)})
#define NAMED(token, skip) (value->TD_TOKEN_NAME = td_intern(td, TEXT(skip)), TD_TOKEN_##token)
#define VALUED(token, made) \
    ((value->TD_TOKEN_LITERAL = (made)) ? TD_TOKEN_##token : TD_TOKEN_TD_YYerror)
#define FAULT(span, ...) (td_error(td, span, __VA_ARGS__), TD_TOKEN_TD_YYerror)
%}

LETTER  [a-zA-Z_]
WORD    [a-zA-Z_0-9]*
INTEGER [-+]?[0-9]+|0x[0-9a-fA-F]+
STRING  \"([^"\\\n\0]|\\[^\n\0])*\"

%%

%{
    TdRecords *td = yyextra->td;
%}

[ \t\n]+
"//"        { UNSEAL(); END_AT(yytext + strcspn(yytext, "\n")); }
"/*"        {
                UNSEAL();
                const char *end = td_scan_comment(yytext);
                if (!end)
                    td_fail(td, SPAN, "this comment is never closed");
                END_AT(end);
            }
"#"         {
                UNSEAL();
                const char *end = td_scan_directive(yyextra, yytext);
                if (!end)
                    return '#';
                END_AT(end);
            }
"[{"        {
                UNSEAL();
                const char *end = strstr(yytext + 2, "}]");
                if (!end)
                    td_fail(td, SPAN, "no '}]' closes this code block");
                td->now.site = SPAN;
                OdsStr code = {yytext + 2, (size_t)(end - yytext - 2)};
                END_AT(end + 2);
                return VALUED(LITERAL, td_string(td, code, true));
            }

"assert"     return TD_TOKEN_ASSERT;
"bit"        return TD_TOKEN_BIT;
"bits"       return TD_TOKEN_BITS;
"class"      return TD_TOKEN_CLASS;
"code"       return TD_TOKEN_CODE;
"dag"        return TD_TOKEN_DAG;
"def"        return TD_TOKEN_DEF;
"defm"       return TD_TOKEN_DEFM;
"defset"     return TD_TOKEN_DEFSET;
"deftype"    return TD_TOKEN_DEFTYPE;
"defvar"     return TD_TOKEN_DEFVAR;
"dump"       return TD_TOKEN_DUMP;
"else"       return TD_TOKEN_ELSE;
"field"      return TD_TOKEN_FIELD;
"foreach"    return TD_TOKEN_FOREACH;
"if"         return TD_TOKEN_IF;
"in"         return TD_TOKEN_IN;
"include"    return TD_TOKEN_INCLUDE;
"int"        return TD_TOKEN_INT;
"let"        return TD_TOKEN_LET;
"list"       return TD_TOKEN_LIST;
"multiclass" return TD_TOKEN_MULTICLASS;
"string"     return TD_TOKEN_STRING_TYPE;
"then"       return TD_TOKEN_THEN;
"..."        return TD_TOKEN_ELLIPSIS;
[-:;,.=<>(){}\[\]] return *yytext;

"?"          return VALUED(LITERAL, td->unset);
"true"       return VALUED(LITERAL, td_int(td, 1));
"false"      return VALUED(LITERAL, td_int(td, 0));
{INTEGER}    { UNSEAL(); return VALUED(INTEGER, td_number_literal(td, TEXT(0), SPAN)); }
0b[01]+      { UNSEAL(); return VALUED(LITERAL, td_number_literal(td, TEXT(0), SPAN)); }
{STRING}     { UNSEAL(); return VALUED(STRING, td_string_literal(td, TEXT(0), SPAN)); }

[0-9]*{LETTER}{WORD} return NAMED(NAME, 0);
"$"{LETTER}{WORD}    return NAMED(VARIABLE, 1);
"!cond"              return NAMED(COND, 1);
"!"{LETTER}{WORD}    return NAMED(BANG, 1);

\"           {
                UNSEAL();
                END_AT(yytext + strcspn(yytext, "\n"));
                UNSEAL();
                return FAULT(SPAN, "this string is not closed on its line");
             }
[\x80-\xff]+|. {
                UNSEAL();
                return FAULT(SPAN, "stray character: %s", ods_name_character(TEXT(0)).text);
             }

%%

ODS_DEFINE_SCANNER_MEMORY

static void enter_file(TdReader *reader)
{
    TdOpenFile *open = &ODS_LAST(&reader->open);
    OdsStr text = open->inclusion.file->source.text;
    open->buffer = yy_scan_buffer((char *)text.data, text.size + 2, reader->scanner);
}

static int next_in_file(TD_YYSTYPE *value, TdReader *reader)
{
    struct yyguts_t *yyg = reader->scanner;
    int token = scan(value, yyg);
    if (token != TD_TOKEN_END) {
        UNSEAL();
        reader->span = SPAN;
    }
    return token;
}

/* Goes into included files and back out of them. */
static int next_token(TD_YYSTYPE *value, TdReader *reader)
{
    while (reader->open.count) {
        int token = next_in_file(value, reader);
        if (token == TD_TOKEN_INCLUDE) {
            token = next_in_file(value, reader);
            if (token == TD_TOKEN_TD_YYerror)
                td_abandon(reader->td);
            if (token != TD_TOKEN_STRING)
                td_fail(reader->td, reader->span, "'include' needs a file name in quotes");
            if (!td_open_include(reader, td_str(value->TD_TOKEN_STRING).data, reader->span))
                td_abandon(reader->td);
            enter_file(reader);
        } else if (token == TD_TOKEN_END) {
            yy_delete_buffer(ODS_LAST(&reader->open).buffer, reader->scanner);
            td_close_file(reader);
            if (reader->open.count)
                yy_switch_to_buffer(ODS_LAST(&reader->open).buffer, reader->scanner);
        } else {
            return token;
        }
    }
    return TD_TOKEN_END;
}

static bool begins_statement(int token)
{
    return token >= TD_TOKEN_ASSERT && token <= TD_TOKEN_MULTICLASS;
}

static bool precedes_new_name(int token)
{
    return (token >= TD_TOKEN_CLASS && token <= TD_TOKEN_DEFVAR) || token == TD_TOKEN_MULTICLASS;
}

static void advance(TD_YYSTYPE *value, TdReader *reader)
{
    int previous = reader->previous_token = reader->token;
    reader->previous_span = reader->span;
    int token = reader->token = next_token(value, reader);
    reader->open_braces += (token == '{') - (token == '}');
    if (token == TD_TOKEN_NAME && precedes_new_name(previous))
        ODS_ARENA_PUSH(&reader->td->arena, &reader->declared, value->TD_TOKEN_NAME);
}

static bool can_resume(const TdReader *reader)
{
    int previous = reader->previous_token;
    bool is_nested =
        previous == TD_TOKEN_IN || previous == TD_TOKEN_THEN || previous == TD_TOKEN_ELSE;
    return reader->token == TD_TOKEN_END ||
           (begins_statement(reader->token) && reader->open_braces <= 0 && !is_nested);
}

/* Skips to the next top-level statement, and writes off what was skipped. */
static void recover(TD_YYSTYPE *value, TdReader *reader)
{
    TdRecords *td = reader->td;
    while (!can_resume(reader) && !td->has_stopped) {
        advance(value, reader);
        td_check_error_limit(td);
    }
    ODS_EACH(name, reader->declared) {
        (*name)->is_broken = true;
        ODS_ARENA_PUSH(&td->arena, &td->broken_prefixes, *name);
    }
    reader->declared.count = 0;
    reader->open_braces = 0;
    reader->is_recovering = false;
}

int td_yylex(TD_YYSTYPE *value, TdSpan *span, TdReader *reader)
{
    if (reader->is_recovering)
        recover(value, reader);
    else
        advance(value, reader);
    *span = reader->span;
    return reader->token;
}

static void parse(void *context)
{
    TdReader *reader = context;
    while (td_yyparse(reader) != 0 && !reader->td->has_stopped) {
        td_check_error_limit(reader->td);
        ods_arena_release(&reader->td->scratch, reader->before_statement);
        reader->is_recovering = true;
    }
}

void td_read_program(TdReader *reader)
{
    yylex_init_extra(reader, &reader->scanner);
    reader->before_statement = ods_arena_mark(&reader->td->scratch);
    enter_file(reader);
    td_attempt(reader->td, parse, reader);
    ODS_EACH(open, reader->open)
        yy_delete_buffer(open->buffer, reader->scanner);
    yylex_destroy(reader->scanner);
}
