/* All that a format can print, as a graph whose paths are sequences of tokens. */
#ifndef ODS_MODEL_FORMAT_GRAPH_H
#define ODS_MODEL_FORMAT_GRAPH_H

#include "model/format_reader.h"

typedef struct OdsFormatNode OdsFormatNode;
typedef ODS_VEC(OdsFormatNode *) OdsFormatNodes;

typedef enum {
    ODS_NODE_FORK,   /* prints nothing, and goes on with any of `next` */
    ODS_NODE_TOKEN,  /* one token, which lookahead can pass */
    ODS_NODE_PHRASE, /* opens with `token`; lookahead stops there */
    ODS_NODE_HOOK,   /* could be anything */
    ODS_NODE_END,
} OdsNodeKind;

struct OdsFormatNode {
    OdsNodeKind kind;
    const char *token;       /* as in an OdsLookahead */
    const char *syntax;      /* what a phrase is, such as "a type" */
    const OdsElement *owner; /* whom a message names for it */
    OdsFormatNodes next;
    size_t number;  /* in order of making */
    size_t visited; /* the number of the last search that came by */
};

/* A place where the parser must tell whether something comes next. */
typedef struct {
    OdsElement *element;
    OdsGuard *guard;
    OdsFormatNode *take;
    OdsFormatNode *skip; /* NULL if it is always printed, though it may be left out when parsing */
    size_t first, end;   /* the numbers of the nodes that are its own */
} OdsChoice;

typedef struct {
    OdsFormatReader *reader;
    ODS_VEC(OdsChoice) choices;
    /* Values that read on if a comma or a colon follows; `skip` is what follows them. */
    ODS_VEC(OdsChoice) structs, open_attrs;
    OdsFormatNodes list_openers; /* the literals `,`, `(` and `[` */
    bool may_end_in_list;        /* one of those may be printed last */
    size_t num_nodes, num_searches;
} OdsFormatGraph;

OdsFormatGraph ods_format_graph(OdsFormatReader *reader);

#endif
