/* The grammar of TableGen. It builds the tree of one top-level statement, runs it, and drops it.
 * It does without parse.lac, which is slow. An empty rule would hide tokens from the list that an
 * error expects, so where that list matters the alternatives are written out. */

%require "3.6"
%expect 0
%locations
%define api.pure full
%define api.prefix {td_yy}
%define api.token.prefix {TD_TOKEN_}
%define api.value.type union
%define api.location.type {TdSpan}
%define parse.error custom
%param {TdReader *reader}

%code requires {
#include "tablegen/reader.h"
}

%code provides {
int td_yylex(TD_YYSTYPE *value, TdSpan *span, TdReader *reader);
}

%code {
#include "tablegen/fold.h"

#define YYMAXDEPTH (8 * TD_MAX_NESTING)
#define YYINITDEPTH YYMAXDEPTH /* so that the stack is never on the heap when a limit jumps out */
#define YYLLOC_DEFAULT(result, rhs, count) \
    ((result) = (count) ? cover(YYRHSLOC(rhs, 1), YYRHSLOC(rhs, count)) : after(YYRHSLOC(rhs, 0)))

static TdSpan cover(TdSpan first, TdSpan last)
{
    uint32_t end = last.start + last.size;
    return (TdSpan){first.start, end > first.start ? end - first.start : first.size};
}

static TdSpan after(TdSpan span)
{
    return (TdSpan){span.start + span.size, 0};
}

static TdSyntax *keep(TdReader *reader, TdSyntax node)
{
    TdSyntax *kept = ods_arena_alloc(&reader->td->scratch, sizeof node);
    *kept = node;
    return kept;
}

#define NODE(kind_, span_, ...) \
    keep(reader, (TdSyntax){.kind = TD_SYN_##kind_, .span = span_, __VA_ARGS__})

static const TdSyntaxList none = {NULL, NULL};

static TdSyntaxList append(TdSyntaxList list, TdSyntax *node)
{
    *(list.last ? &list.last->next : &list.first) = node;
    return (TdSyntaxList){list.first, node};
}

static TdSyntax *pair(TdSyntax *first, TdSyntax *second)
{
    first->next = second;
    return first;
}

static void run(TdReader *reader, const TdSyntax *statement)
{
    reader->declared.count = 0;
    td_run(&reader->program, statement);
    ods_arena_release(&reader->td->scratch, reader->before_statement);
}

/* The parser calls this only when its stack is full. */
static void td_yyerror(const TdSpan *span, TdReader *reader, const char *message)
{
    (void)message;
    reader->td->now.site = *span;
    td_exceed(reader->td, "nesting", TD_MAX_NESTING);
}
}

%token END 0 "the end of the file"
%token <TdName *> NAME "a name" VARIABLE "a $name" BANG "an operator" COND "'!cond'"
%token <const TdValue *> INTEGER "a number" LITERAL "a literal" STRING "a string"
%token ELLIPSIS "'...'"
/* The scanner relies on their order: those from ASSERT to MULTICLASS begin a statement. */
%token ASSERT "'assert'" CLASS "'class'" DEF "'def'" DEFM "'defm'" DEFSET "'defset'"
%token DEFTYPE "'deftype'" DEFVAR "'defvar'" DUMP "'dump'" FOREACH "'foreach'" IF "'if'"
%token LET "'let'" MULTICLASS "'multiclass'"
%token BIT "'bit'" BITS "'bits'" CODE "'code'" DAG "'dag'" INT "'int'" LIST "'list'"
%token STRING_TYPE "'string'"
%token ELSE "'else'" FIELD "'field'" IN "'in'" INCLUDE "'include'" THEN "'then'"

%type <TdSyntax *> statement shared_statement record_name body_item declaration type
%type <TdSyntax *> optional_type initializer let_item parent named_argument
%type <TdSyntax *> value operand plain_operand
%type <TdSyntax *> simple_value range dag_operator dag_argument
%type <TdSyntax *> block body multiclass_body template optional_bits class_use
%type <TdSyntaxList> statements body_items declarations let_items parent_list arguments values
%type <TdSyntaxList> pastes plain_pastes ranges dag_arguments clauses
%type <const TdValue *> strings
%type <bool> list_end

/* A value takes all that it can, even where a dag's first argument could begin instead. */
%precedence SHORT
%precedence ELSE STRING '[' '{' '(' NAME INTEGER LITERAL BANG COND

%%

file
    : %empty
    | file statement { run(reader, $2); if (reader->td->has_stopped) YYACCEPT; }
    ;

/* ---- Statements ---- */

statement
    : CLASS NAME template body      { $$ = NODE(CLASS, @2, .name = $2, .list = $3, .body = $4); }
    | CLASS NAME template ':' parent_list body
        { $$ = NODE(CLASS, @2, .name = $2, .list = $3, .parents = $5.first, .body = $6); }
    | MULTICLASS NAME template multiclass_body
        { $$ = NODE(MULTICLASS, @2, .name = $2, .list = $3, .body = $4); }
    | MULTICLASS NAME template ':' parent_list multiclass_body
        { $$ = NODE(MULTICLASS, @2, .name = $2, .list = $3, .parents = $5.first, .body = $6); }
    | DEF record_name body          { $$ = NODE(DEF, $2 ? @2 : @1, .subject = $2, .body = $3); }
    | DEF record_name ':' parent_list body
        { $$ = NODE(DEF, $2 ? @2 : @1, .subject = $2, .parents = $4.first, .body = $5); }
    | DEFM record_name ':' parent_list ';'
        { $$ = NODE(DEFM, $2 ? @2 : @1, .subject = $2, .parents = $4.first); }
    | DEFSET type NAME '=' '{' statements '}'
        { $$ = NODE(DEFSET, @3, .name = $3, .type = $2, .body = $6.first); }
    | DEFTYPE NAME '=' type ';'     { $$ = NODE(DEFTYPE, @2, .name = $2, .type = $4); }
    | FOREACH NAME '=' range IN block
        { $$ = NODE(FOREACH, @2, .name = $2, .subject = $4, .body = $6); }
    | IF value THEN block %prec SHORT { $$ = NODE(IF, @1, .subject = $2, .body = $4); }
    | IF value THEN block ELSE block  { $$ = NODE(IF, @1, .subject = $2, .body = $4, .list = $6); }
    | LET let_items IN block        { $$ = NODE(LET, @1, .list = $2.first, .body = $4); }
    | shared_statement
    ;

/* What may stand in a record's body as well. */
shared_statement
    : DEFVAR NAME '=' value ';'     { $$ = NODE(DEFVAR, @2, .name = $2, .subject = $4); }
    | ASSERT value ',' value ';'    { $$ = NODE(ASSERT, @1, .subject = $2, .list = $4); }
    | DUMP value ';'                { $$ = NODE(DUMP, @1, .list = $2); }
    ;

statements
    : %empty                        { $$ = none; }
    | statements statement          { $$ = append($1, $2); }
    ;

block
    : statement
    | '{' statements '}'            { $$ = $2.first; }
    ;

multiclass_body
    : ';'                           { $$ = NULL; }
    | '{' statements statement '}'  { $$ = append($2, $3).first; }
    ;

let_items
    : let_item                      { $$ = append(none, $1); }
    | let_items ',' let_item        { $$ = append($1, $3); }
    ;

let_item
    : NAME '=' value                { $$ = NODE(ASSIGNMENT, @1, .name = $1, .subject = $3); }
    | NAME '<' ranges '>' '=' value
        { $$ = NODE(ASSIGNMENT, @1, .name = $1, .list = $3.first, .subject = $6); }
    ;

/* ---- Records ---- */

/* A value in which `{` opens the body. */
record_name
    : %empty                        { $$ = NULL; }
    | plain_pastes
        { $$ = $1.first->next ? NODE(PASTE, @$, .list = $1.first) : $1.first; }
    | plain_pastes '#'              { $$ = NODE(PASTE, @$, .list = $1.first); }
    ;

plain_pastes
    : plain_operand                 { $$ = append(none, $1); }
    | plain_pastes '#' plain_operand { $$ = append($1, $3); }
    ;

plain_operand
    : simple_value
    | plain_operand '[' ranges list_end
        { $$ = NODE(SLICE_OF, @$, .subject = $1, .list = $3.first, .flag = $4); }
    | plain_operand '.' NAME        { $$ = NODE(MEMBER_OF, @$, .subject = $1, .name = $3); }
    ;

template
    : %empty                        { $$ = NULL; }
    | '<' declarations '>'          { $$ = $2.first; }
    ;

declarations
    : declaration                   { $$ = append(none, $1); }
    | declarations ',' declaration  { $$ = append($1, $3); }
    ;

declaration
    : type NAME initializer
        { $$ = NODE(DECLARATION, @2, .type = $1, .name = $2, .subject = $3); }
    | FIELD type NAME initializer
        { $$ = NODE(DECLARATION, @3, .type = $2, .name = $3, .subject = $4, .flag = true); }
    ;

initializer
    : %empty                        { $$ = NULL; }
    | '=' value                     { $$ = $2; }
    ;

parent_list
    : parent                        { $$ = append(none, $1); }
    | parent_list ',' parent        { $$ = append($1, $3); }
    ;

parent
    : NAME                          { $$ = NODE(CLASS_USE, @$, .name = $1); }
    | class_use
    ;

class_use
    : NAME '<' '>'                  { $$ = NODE(CLASS_USE, @$, .name = $1); }
    | NAME '<' arguments '>'        { $$ = NODE(CLASS_USE, @$, .name = $1, .list = $3.first); }
    ;

arguments
    : value                         { $$ = append(none, $1); }
    | named_argument                { $$ = append(none, $1); }
    | arguments ',' value           { $$ = append($1, $3); }
    | arguments ',' named_argument  { $$ = append($1, $3); }
    ;

named_argument
    : NAME '=' value                { $$ = NODE(NAMED, @1, .name = $1, .subject = $3); }
    | STRING '=' value
        { $$ = NODE(NAMED, @1, .name = td_intern(reader->td, td_str($1)), .subject = $3); }
    ;

body
    : ';'                           { $$ = NULL; }
    | '{' body_items '}'            { $$ = $2.first; }
    ;

body_items
    : %empty                        { $$ = none; }
    | body_items body_item          { $$ = append($1, $2); }
    ;

body_item
    : declaration ';'
    | LET NAME optional_bits '=' value ';'
        { $$ = NODE(ASSIGNMENT, @2, .name = $2, .list = $3, .subject = $5); }
    | shared_statement
    ;

optional_bits
    : %empty                        { $$ = NULL; }
    | '{' ranges '}'                { $$ = $2.first; }
    ;

type
    : BIT                           { $$ = NODE(BIT_TYPE, @$); }
    | BITS '<' INTEGER '>'          { $$ = NODE(BITS_TYPE, @$, .value = $3); }
    | INT                           { $$ = NODE(INT_TYPE, @$); }
    | STRING_TYPE                   { $$ = NODE(STRING_TYPE, @$); }
    | CODE                          { $$ = NODE(STRING_TYPE, @$); }
    | DAG                           { $$ = NODE(DAG_TYPE, @$); }
    | LIST '<' type '>'             { $$ = NODE(LIST_TYPE, @$, .type = $3); }
    | NAME                          { $$ = NODE(IDENTIFIER, @$, .name = $1); }
    ;

/* ---- Values ---- */

value
    : operand %prec SHORT
    | operand '#' %prec SHORT       { $$ = NODE(PASTE, @$, .list = $1); }
    | pastes                        { $$ = NODE(PASTE, @$, .list = $1.first); }
    | pastes '#' %prec SHORT        { $$ = NODE(PASTE, @$, .list = $1.first); }
    ;

pastes
    : operand '#' operand %prec SHORT { $$ = append(append(none, $1), $3); }
    | pastes '#' operand %prec SHORT { $$ = append($1, $3); }
    ;

operand
    : simple_value
    | '{' '}'                       { $$ = NODE(BRACES, @$); }
    | '{' ranges '}'                { $$ = NODE(BRACES, @$, .list = $2.first); }
    | operand '{' ranges '}'        { $$ = NODE(BITS_OF, @$, .subject = $1, .list = $3.first); }
    | operand '[' ranges list_end
        { $$ = NODE(SLICE_OF, @$, .subject = $1, .list = $3.first, .flag = $4); }
    | operand '.' NAME              { $$ = NODE(MEMBER_OF, @$, .subject = $1, .name = $3); }
    ;

simple_value
    : INTEGER                       { $$ = NODE(LITERAL, @$, .value = $1); }
    | LITERAL                       { $$ = NODE(LITERAL, @$, .value = $1); }
    | strings %prec SHORT           { $$ = NODE(LITERAL, @$, .value = $1); }
    | NAME                          { $$ = NODE(IDENTIFIER, @$, .name = $1); }
    | class_use
    | '[' ']' optional_type         { $$ = NODE(LIST, @$, .type = $3); }
    | '[' values list_end optional_type
        { $$ = NODE(LIST, @$, .list = $2.first, .type = $4); }
    | '(' dag_operator ')'          { $$ = NODE(DAG, @$, .list = $2); }
    | '(' dag_operator dag_arguments ')' { $$ = NODE(DAG, @$, .list = pair($2, $3.first)); }
    | BANG optional_type '(' ')'    { $$ = NODE(BANG, @$, .name = $1, .type = $2); }
    | BANG optional_type '(' values ')'
        { $$ = NODE(BANG, @$, .name = $1, .type = $2, .list = $4.first); }
    | COND '(' clauses clauses_end { $$ = NODE(BANG, @$, .name = $1, .list = $3.first); }
    ;

strings
    : STRING
    | strings STRING { $$ = td_concatenate(reader->td, (const TdValue *[]){$1, $2}, 2); }
    ;

optional_type
    : %empty                        { $$ = NULL; }
    | '<' type '>'                  { $$ = $2; }
    ;

/* Whether there is a final comma. */
list_end
    : ']'                           { $$ = false; }
    | ',' ']'                       { $$ = true; }
    ;

clauses_end
    : ')'
    | ',' ')'
    ;

values
    : value                         { $$ = append(none, $1); }
    | values ',' value              { $$ = append($1, $3); }
    ;

clauses
    : value ':' value               { $$ = append(append(none, $1), $3); }
    | clauses ',' value ':' value   { $$ = append(append($1, $3), $5); }
    ;

/* In `0-3` the dash is scanned as a sign. */
range
    : value
    | value ELLIPSIS value          { $$ = NODE(RANGE, @$, .list = pair($1, $3)); }
    | value '-' value               { $$ = NODE(RANGE, @$, .list = pair($1, $3)); }
    | value INTEGER
        { $$ = NODE(RANGE, @$, .list = pair($1, NODE(LITERAL, @2, .value = $2)), .flag = true); }
    ;

ranges
    : range                         { $$ = append(none, $1); }
    | ranges ',' range              { $$ = append($1, $3); }
    ;

dag_operator
    : value                         { $$ = NODE(NAMED, @$, .subject = $1); }
    | value ':' VARIABLE            { $$ = NODE(NAMED, @$, .subject = $1, .name = $3); }
    ;

dag_arguments
    : dag_argument                  { $$ = append(none, $1); }
    | dag_arguments ',' dag_argument { $$ = append($1, $3); }
    ;

dag_argument
    : dag_operator
    | VARIABLE                      { $$ = NODE(NAMED, @$, .name = $1); }
    ;

%%

typedef struct {
    yysymbol_kind_t kinds[YYNTOKENS];
    int count;
} Expected;

static bool expects(const Expected *expected, yysymbol_kind_t kind)
{
    for (int i = 0; i < expected->count; i++)
        if (expected->kinds[i] == kind)
            return true;
    return false;
}

static void write_expected(OdsBuffer *out, const Expected *expected)
{
    const char *names[YYNTOKENS];
    int count = 0;
    if (expects(expected, YYSYMBOL_DEF))
        names[count++] = "a statement, such as 'def' or 'class'";
    else if (expects(expected, YYSYMBOL_BIT))
        names[count++] = expects(expected, YYSYMBOL_LET) ? "a field, 'let' or '}'" : "a type";
    else if (expects(expected, YYSYMBOL_BANG))
        names[count++] = "a value";
    else
        for (int i = 0; i < expected->count; i++)
            names[count++] = yysymbol_name(expected->kinds[i]);
    for (int i = 0; i < count; i++) {
        ods_buffer_text(out, i == 0 ? "; expected " : i + 1 < count ? ", " : " or ");
        ods_buffer_text(out, names[i]);
    }
}

static int yyreport_syntax_error(const yypcontext_t *context, TdReader *reader)
{
    TdRecords *td = reader->td;
    if (td->has_stopped)
        return 0;
    Expected expected;
    expected.count = yypcontext_expected_tokens(context, expected.kinds, YYNTOKENS);
    td->text.size = 0;
    write_expected(&td->text, &expected);
    const char *wanted = ods_buffer_view(&td->text).data;

    OdsStr found = td_source_text(td, reader->span);
    if (reader->token == TD_TOKEN_END)
        td_error(td, after(reader->previous_span), "the file ends too soon%s", wanted);
    else if (found.data[0] == '"' || memchr(found.data, '\n', found.size))
        td_error(td, reader->span, "unexpected string%s", wanted);
    else
        td_error(td, reader->span, "unexpected '%.*s'%s", ODS_FMT(found), wanted);
    return 0;
}
