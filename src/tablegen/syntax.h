/* The tree of one top-level statement, as the grammar builds it. It lives in the scratch arena. */
#ifndef ODS_TABLEGEN_SYNTAX_H
#define ODS_TABLEGEN_SYNTAX_H

#include "tablegen/state.h"

typedef enum {
    /* Values */
    TD_SYN_LITERAL,    /* value */
    TD_SYN_IDENTIFIER, /* name */
    TD_SYN_BRACES,     /* { list } */
    TD_SYN_LIST,       /* [ list ] < type > */
    TD_SYN_DAG,        /* ( list ), all TD_SYN_NAMED, the operator first */
    TD_SYN_CLASS_USE,  /* name < list > */
    TD_SYN_BANG,       /* !name < type > ( list ) */
    TD_SYN_BITS_OF,    /* subject { list } */
    TD_SYN_SLICE_OF,   /* subject [ list ], flag for a final comma */
    TD_SYN_MEMBER_OF,  /* subject . name */
    TD_SYN_PASTE,      /* list */
    TD_SYN_RANGE,      /* the two of list, flag if the second was lexed with the dash as its sign */
    TD_SYN_NAMED,      /* subject : $name, or name = subject; either may be missing in a dag */
    /* Types; TD_SYN_IDENTIFIER names a class or an alias */
    TD_SYN_BIT_TYPE,
    TD_SYN_BITS_TYPE, /* value */
    TD_SYN_INT_TYPE,
    TD_SYN_STRING_TYPE,
    TD_SYN_DAG_TYPE,
    TD_SYN_LIST_TYPE, /* type */
    /* Statements, and the items of a record's body */
    TD_SYN_DECLARATION, /* type name = subject, flag for `field` */
    TD_SYN_ASSIGNMENT,  /* name { list } = subject */
    TD_SYN_ASSERT,      /* subject , list */
    TD_SYN_DUMP,        /* list */
    TD_SYN_DEFVAR,      /* name = subject */
    TD_SYN_DEFTYPE,     /* name = type */
    TD_SYN_DEFSET,      /* type name = { body } */
    TD_SYN_CLASS,       /* name < list > : parents { body } */
    TD_SYN_MULTICLASS,  /* likewise */
    TD_SYN_DEF,         /* subject : parents { body } */
    TD_SYN_DEFM,        /* subject : parents */
    TD_SYN_FOREACH,     /* name = subject in body */
    TD_SYN_IF,          /* subject then body else list */
    TD_SYN_LET          /* list in body */
} TdSyntaxKind;

typedef struct TdSyntax TdSyntax;
struct TdSyntax {
    TdSyntaxKind kind;
    bool flag;
    TdSpan span; /* all of a value or a type; the name, or else the keyword, of a statement */
    TdSyntax *next;
    union {
        TdName *name;
        const TdValue *value;
    };
    TdSyntax *subject, *type, *list;
    TdSyntax *parents, *body;
};

typedef struct {
    TdSyntax *first, *last;
} TdSyntaxList;

#define TD_EACH_SYNTAX(node, first) for (const TdSyntax *node = (first); node; node = node->next)

static inline size_t td_syntax_count(const TdSyntax *first)
{
    size_t count = 0;
    TD_EACH_SYNTAX(node, first)
        count++;
    return count;
}

#endif
