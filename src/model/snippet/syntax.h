/* The tokens and the syntax tree of a snippet. The grammar is in grammar/snippet_*. */
#ifndef ODS_MODEL_SNIPPET_SYNTAX_H
#define ODS_MODEL_SNIPPET_SYNTAX_H

#include "support/vec.h"

/* A deeper snippet counts as one that cannot be mapped. */
enum { MAX_SNIPPET_DEPTH = 200 };

typedef struct {
    int kind; /* a character, or one of the parser's SNIP_ codes */
    OdsStr text;
} SnipToken;
typedef ODS_VEC(SnipToken) SnipTokens;

/* 0 past the end. */
static inline int kind_at(SnipTokens tokens, size_t at)
{
    return at < tokens.count ? tokens.data[at].kind : 0;
}

typedef enum {
    NODE_NAME,        /* text, with its qualifiers and template arguments */
    NODE_NUMBER,      /* text */
    NODE_STRING,      /* text */
    NODE_LIST,        /* {parts} */
    NODE_CALL,        /* callee, arguments...; T{a, b} is T({a, b}) */
    NODE_MEMBER,      /* object.text */
    NODE_ARROW,       /* object->text */
    NODE_INDEX,       /* object, index */
    NODE_CAST,        /* (text)operand */
    NODE_PREFIX,      /* text operand */
    NODE_BINARY,      /* left text right */
    NODE_LOGICAL,     /* two or more parts, joined by text */
    NODE_CHOICE,      /* condition, then, otherwise */
    NODE_ASSIGN,      /* variable text value; no value for ++ and -- */
    NODE_LAMBDA,      /* a list of declarations, a block; text is the returned type or NULL */
    NODE_DECLARATION, /* of type text: a name, and perhaps a value */
    NODE_BLOCK,       /* statements */
    NODE_RETURN,      /* perhaps a value */
    NODE_JUMP,        /* text is break or continue */
    NODE_IF,          /* condition, then, perhaps otherwise */
    NODE_WHILE,       /* condition, body */
    NODE_FOR,         /* declaration, condition, step, body */
    NODE_EACH,        /* declaration, range, body */
} SnipNodeKind;

typedef struct SnipNode {
    SnipNodeKind kind;
    unsigned depth;
    const char *text;
    OdsStr source;
    ODS_VEC(struct SnipNode *) parts;
} SnipNode;

/* Comments are dropped. The tokens point into `text`. */
SnipTokens ods_scan_snippet(OdsArena *arena, const char *text);
/* An expression, or a block if `is_body`. NULL if the tokens are neither. */
const SnipNode *ods_parse_snippet(OdsArena *arena, SnipTokens tokens, bool is_body);

/* Joins the tokens of each qualified name, template name, declared type and cast into one, which is
 * what lets an LALR grammar read C++ without knowing what is declared. */
SnipTokens ods_group_tokens(OdsArena *arena, SnipTokens tokens);

/* Whether the word is a keyword of C that can be part of a type. */
bool ods_is_type_keyword(OdsStr word);
/* Whether `word` is one of `words`, which are separated by single spaces. */
bool ods_is_one_of(OdsStr word, const char *words);

#endif
