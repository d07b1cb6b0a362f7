/* The expressions and simple statements of C and C++ that .td files hold. A NAME, a TYPE and a CAST
 * are each one token here: see ods_group_tokens. */

%code requires {
#include "model/snippet/syntax.h"

typedef struct SnipParser SnipParser;
}

%code {
#define YYMALLOC(size) ods_alloc(size, 1)

struct SnipParser {
    OdsArena *arena;
    SnipTokens tokens;
    size_t next;
    int opening; /* the token that chooses between an expression and a body */
    bool is_too_deep;
    const SnipNode *root;
};

/* A location is the source text of a phrase. */
#define YYLLOC_DEFAULT(whole, parts, count)                                                        \
    ((whole) = (count) ? stretch(YYRHSLOC(parts, 1), YYRHSLOC(parts, count))                       \
                       : (OdsStr){YYRHSLOC(parts, 0).data + YYRHSLOC(parts, 0).size, 0})

static OdsStr stretch(OdsStr first, OdsStr last)
{
    return (OdsStr){first.data, (size_t)(last.data + last.size - first.data)};
}

static SnipNode *add(SnipParser *p, SnipNode *node, SnipNode *part)
{
    if (!part)
        return node;
    ODS_ARENA_PUSH(p->arena, &node->parts, part);
    if (part->depth >= node->depth)
        node->depth = part->depth + 1;
    p->is_too_deep |= node->depth > MAX_SNIPPET_DEPTH;
    return node;
}

static SnipNode *make(SnipParser *p, SnipNodeKind kind, OdsStr source, OdsStr text, SnipNode *first,
                      SnipNode *second)
{
    SnipNode *node = ODS_NEW(p->arena, SnipNode);
    node->kind = kind;
    node->source = source;
    node->text = text.size ? ods_arena_text(p->arena, text) : NULL;
    return add(p, add(p, node, first), second);
}

#define NO_TEXT ((OdsStr){0})
#define NODE(kind, text, first, second) make(p, NODE_##kind, yyloc, text, first, second)

static SnipNode *call(SnipParser *p, OdsStr source, SnipNode *callee, const SnipNode *arguments)
{
    SnipNode *node = make(p, NODE_CALL, source, NO_TEXT, callee, NULL);
    ODS_EACH(argument, arguments->parts)
        add(p, node, *argument);
    return node;
}

/* A run of one operator is one node, so that a long list of choices is not a deep tree. */
static SnipNode *chain(SnipParser *p, OdsStr source, OdsStr joint, SnipNode *left, SnipNode *right)
{
    if (left->kind != NODE_LOGICAL || !ods_str_is(joint, left->text))
        return make(p, NODE_LOGICAL, source, joint, left, right);
    left->source = source;
    return add(p, left, right);
}

static SnipNode *name(SnipParser *p, OdsStr text)
{
    return make(p, NODE_NAME, text, text, NULL, NULL);
}

static int ods_snip_lex(SnipNode **value, OdsStr *source, SnipParser *p)
{
    *value = NULL;
    if (p->opening) {
        int opening = p->opening;
        p->opening = 0;
        *source = p->tokens.count ? (OdsStr){p->tokens.data[0].text.data, 0} : ods_str("");
        return opening;
    }
    if (p->next == p->tokens.count)
        return SNIP_YYEOF;
    *source = p->tokens.data[p->next].text;
    return p->tokens.data[p->next++].kind;
}

/* What does not parse is not a fault: it is left unmapped. */
#define ods_snip_error(source, p, message) ((void)yynerrs)
}

%define api.pure full
%define api.prefix {ods_snip_}
%define api.token.prefix {SNIP_}
%define api.value.type {SnipNode *}
%define api.location.type {OdsStr}
%locations
%param {SnipParser *p}
%expect 0

%token EXPRESSION BODY NAME TYPE CAST NUMBER STRING SCOPE JUNK IF FOR WHILE RETURN JUMP

%precedence THEN
%precedence ELSE
%right '=' UPDATE '?' ':'
%left OR
%left AND
%left '|'
%left '^'
%left '&'
%left EQUALITY
%left '<' '>' ORDER
%left SHIFT
%left '+' '-'
%left '*' '/' '%'
%precedence PREFIX
%token ARROW STEP

%%

snippet
    : EXPRESSION value                  { p->root = $2; }
    | EXPRESSION value ';'              { p->root = $2; }
    | BODY statements                   { p->root = $2; }
    ;

value: expression | list;

list
    : '{' values '}'                    { $$ = $2; $$->source = @$; }
    | '{' some_values ',' '}'           { $$ = $2; $$->source = @$; }
    ;

values
    : %empty                            { $$ = NODE(LIST, NO_TEXT, NULL, NULL); }
    | some_values
    ;

some_values
    : value                             { $$ = NODE(LIST, NO_TEXT, $1, NULL); }
    | some_values ',' value             { $$ = add(p, $1, $3); }
    ;

expression
    : operand
    | prefix expression %prec PREFIX    { $$ = NODE(PREFIX, @1, $2, NULL); }
    | STEP expression %prec PREFIX      { $$ = NODE(ASSIGN, @1, $2, NULL); }
    | CAST expression %prec PREFIX      { $$ = NODE(CAST, @1, $2, NULL); }
    | expression '*' expression         { $$ = NODE(BINARY, @2, $1, $3); }
    | expression '/' expression         { $$ = NODE(BINARY, @2, $1, $3); }
    | expression '%' expression         { $$ = NODE(BINARY, @2, $1, $3); }
    | expression '+' expression         { $$ = NODE(BINARY, @2, $1, $3); }
    | expression '-' expression         { $$ = NODE(BINARY, @2, $1, $3); }
    | expression SHIFT expression       { $$ = NODE(BINARY, @2, $1, $3); }
    | expression '<' expression         { $$ = NODE(BINARY, @2, $1, $3); }
    | expression '>' expression         { $$ = NODE(BINARY, @2, $1, $3); }
    | expression ORDER expression       { $$ = NODE(BINARY, @2, $1, $3); }
    | expression EQUALITY expression    { $$ = NODE(BINARY, @2, $1, $3); }
    | expression '&' expression         { $$ = NODE(BINARY, @2, $1, $3); }
    | expression '^' expression         { $$ = NODE(BINARY, @2, $1, $3); }
    | expression '|' expression         { $$ = NODE(BINARY, @2, $1, $3); }
    | expression AND expression         { $$ = chain(p, @$, @2, $1, $3); }
    | expression OR expression          { $$ = chain(p, @$, @2, $1, $3); }
    | expression '?' expression ':' expression
                                        { $$ = add(p, NODE(CHOICE, NO_TEXT, $1, $3), $5); }
    | expression '=' expression         { $$ = NODE(ASSIGN, @2, $1, $3); }
    | expression UPDATE expression      { $$ = NODE(ASSIGN, @2, $1, $3); }
    ;

prefix: '!' | '~' | '-' | '+' | '*' | '&';

operand
    : NAME                              { $$ = name(p, @1); }
    | NUMBER                            { $$ = NODE(NUMBER, @1, NULL, NULL); }
    | strings                           { $$ = NODE(STRING, @1, NULL, NULL); }
    | '(' expression ')'                { $$ = $2; }
    | NAME list                         { $$ = NODE(CALL, NO_TEXT, name(p, @1), $2); }
    | CAST list                         { $$ = NODE(CAST, @1, $2, NULL); }
    | operand '(' values ')'            { $$ = call(p, @$, $1, $3); }
    | operand '[' expression ']'        { $$ = NODE(INDEX, NO_TEXT, $1, $3); }
    | operand '.' NAME                  { $$ = NODE(MEMBER, @3, $1, NULL); }
    | operand ARROW NAME                { $$ = NODE(ARROW, @3, $1, NULL); }
    | operand STEP                      { $$ = NODE(ASSIGN, @2, $1, NULL); }
    | '[' captures ']' parameters block { $$ = NODE(LAMBDA, NO_TEXT, $4, $5); }
    | '[' captures ']' parameters ARROW TYPE block
                                        { $$ = NODE(LAMBDA, @6, $4, $7); }
    ;

strings: STRING | strings STRING;

captures: %empty { $$ = NULL; } | captures capture;
capture: '&' | '=' | ',' | NAME;

parameters
    : %empty                            { $$ = NODE(LIST, NO_TEXT, NULL, NULL); }
    | '(' ')'                           { $$ = NODE(LIST, NO_TEXT, NULL, NULL); }
    | '(' variables ')'                 { $$ = $2; }
    ;

variables
    : variable                          { $$ = NODE(LIST, NO_TEXT, $1, NULL); }
    | variables ',' variable            { $$ = add(p, $1, $3); }
    ;

variable: TYPE NAME                     { $$ = NODE(DECLARATION, @1, name(p, @2), NULL); };

declaration
    : variable
    | variable '=' value                { $$ = add(p, $1, $3); }
    | variable list                     { $$ = add(p, $1, $2); }
    | variable '(' values ')'           { $$ = add(p, $1, call(p, @$, name(p, ods_str($1->text)), $3)); }
    | variable '[' ']' '=' list         { $$ = add(p, $1, $5); $$->text = "auto"; }
    ;

block: '{' statements '}'               { $$ = $2; };

statements
    : %empty                            { $$ = NODE(BLOCK, NO_TEXT, NULL, NULL); }
    | statements statement              { $$ = add(p, $1, $2); }
    | statements ';'
    ;

statement
    : block
    | expression ';'
    | declaration ';'
    | JUMP ';'                          { $$ = NODE(JUMP, @1, NULL, NULL); }
    | RETURN ';'                        { $$ = NODE(RETURN, NO_TEXT, NULL, NULL); }
    | RETURN value ';'                  { $$ = NODE(RETURN, NO_TEXT, $2, NULL); }
    | IF '(' condition ')' statement %prec THEN
                                        { $$ = NODE(IF, NO_TEXT, $3, $5); }
    | IF '(' condition ')' statement ELSE statement
                                        { $$ = add(p, NODE(IF, NO_TEXT, $3, $5), $7); }
    | WHILE '(' expression ')' statement
                                        { $$ = NODE(WHILE, NO_TEXT, $3, $5); }
    | FOR '(' variable ':' value ')' statement
                                        { $$ = add(p, NODE(EACH, NO_TEXT, $3, $5), $7); }
    | FOR '(' declaration ';' expression ';' expression ')' statement
                                        { $$ = add(p, add(p, NODE(FOR, NO_TEXT, $3, $5), $7), $9); }
    ;

condition: expression | variable '=' value { $$ = add(p, $1, $3); };

%%

const SnipNode *ods_parse_snippet(OdsArena *arena, SnipTokens tokens, bool is_body)
{
    SnipParser p = {.arena = arena,
                    .tokens = ods_group_tokens(arena, tokens),
                    .opening = is_body ? SNIP_BODY : SNIP_EXPRESSION};
    return ods_snip_parse(&p) == 0 && !p.is_too_deep ? p.root : NULL;
}
