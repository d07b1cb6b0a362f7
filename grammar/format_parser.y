/* The grammar of an assemblyFormat. Which element may stand where is for binding to say. */
%require "3.8"
%locations
%expect 0
%define api.pure full
%define api.prefix {ods_format_}
%define api.token.prefix {FORMAT_}
%define api.value.type union
%define api.location.type {OdsFormatSpan}
%define parse.error custom
%define parse.lac full
%param {void *scanner}
%parse-param {OdsFormatReader *reader}

%code requires {
#include "model/format_reader.h"
}

%code provides {
#define YY_DECL                                                                                    \
    int ods_format_lex(ODS_FORMAT_STYPE *yylval_param, ODS_FORMAT_LTYPE *yylloc_param,             \
                       void *yyscanner)
YY_DECL;
}

%code {
#define YYMALLOC(size) ods_alloc(size, 1)
#define YYLLOC_DEFAULT(span, parts, count)                                                         \
    ((span) = (count) ? cover(YYRHSLOC(parts, 1), YYRHSLOC(parts, count)) : YYRHSLOC(parts, 0))

static OdsFormatSpan cover(OdsFormatSpan first, OdsFormatSpan last)
{
    return (OdsFormatSpan){first.offset, last.offset + last.size - first.offset};
}

static OdsElements append(OdsFormatReader *reader, OdsElements list, OdsElement *element)
{
    ODS_ARENA_PUSH(&reader->model->arena, &list, element);
    return list;
}

static OdsElement *enclose(OdsElement *element, OdsElements children, OdsFormatSpan span)
{
    element->children = children;
    element->offset = span.offset;
    element->size = span.size;
    return element;
}

static OdsElement *branch(OdsFormatReader *reader, OdsElementKind kind, OdsElements children,
                          OdsFormatSpan span)
{
    return enclose(ods_new_element(reader, kind, span, ""), children, span);
}

static void yyerror(const OdsFormatSpan *span, void *scanner, OdsFormatReader *reader,
                    const char *message)
{
    (void)scanner;
    ods_format_report(reader, TD_ERROR, *span, "%s", message);
}
}

%token END 0 "the end of the format"
%token <OdsElement *> LEAF "an element" CALL CUSTOM OILIST
%token <const char *> NAME "a name"
%type <OdsElement *> element primary clause
%type <OdsElements> elements some_elements arguments some_arguments clauses

%%

format: elements { reader->format->elements = $1; }

elements:
  %empty { $$ = (OdsElements){0}; }
| some_elements

some_elements:
  element               { $$ = append(reader, (OdsElements){0}, $1); }
| some_elements element { $$ = append(reader, $1, $2); }

element:
  primary
| primary '^' { $$ = $1; $$->has_caret = true; }

primary:
  LEAF
| CALL '(' arguments ')'                { $$ = enclose($1, $3, @$); }
| CUSTOM '<' NAME '>' '(' arguments ')' { $$ = enclose($1, $6, @$); $$->text = $3; }
| OILIST '(' clauses ')'                { $$ = enclose($1, $3, @$); }
| '(' some_elements ')' '?'             { $$ = branch(reader, ODS_FORMAT_GROUP, $2, @$); }
| '(' some_elements ')' ':' '(' elements ')' '?'
    { $$ = branch(reader, ODS_FORMAT_GROUP, $2, @$); $$->otherwise = $6; }

arguments:
  %empty { $$ = (OdsElements){0}; }
| some_arguments

some_arguments:
  primary                    { $$ = append(reader, (OdsElements){0}, $1); }
| some_arguments ',' primary { $$ = append(reader, $1, $3); }

clauses:
  clause             { $$ = append(reader, (OdsElements){0}, $1); }
| clauses '|' clause { $$ = append(reader, $1, $3); }

clause: some_elements { $$ = branch(reader, ODS_FORMAT_CLAUSE, $1, @$); }

%%

/* All that opens an element goes under LEAF's name, and a caret is never what is missing. */
static bool is_worth_naming(yysymbol_kind_t symbol, bool takes_element)
{
    const char *name = yysymbol_name(symbol);
    return symbol != YYSYMBOL_CALL && symbol != YYSYMBOL_CUSTOM && symbol != YYSYMBOL_OILIST &&
           strcmp(name, "'^'") != 0 && !(takes_element && strcmp(name, "'('") == 0);
}

static int yyreport_syntax_error(const yypcontext_t *context, void *scanner,
                                 OdsFormatReader *reader)
{
    (void)scanner;
    yysymbol_kind_t symbols[YYNTOKENS];
    int count = yypcontext_expected_tokens(context, symbols, YYNTOKENS);
    const char *wanted = "";
    bool takes_element = false;
    for (int i = 0; i < count; i++) {
        takes_element |= symbols[i] == YYSYMBOL_LEAF;
        if (is_worth_naming(symbols[i], takes_element))
            wanted = ODS_JOIN(reader->model, wanted, *wanted ? " or " : "", yysymbol_name(symbols[i]));
    }

    OdsFormatSpan span = *yypcontext_location(context);
    const char *found = ods_format_slice(reader, span.offset, span.size);
    if (yypcontext_token(context) == YYSYMBOL_YYEOF)
        ods_format_report(reader, TD_ERROR, span, "expected %s, but the format ends here", wanted);
    else if (takes_element && strchr(",:<>", *found))
        ods_format_report(reader, TD_ERROR, span, "'%s' needs backquotes to be a literal: `%s`",
                          found, found);
    else
        ods_format_report(reader, TD_ERROR, span, "expected %s, found '%s'", wanted, found);
    return 0;
}
