/* The inside of the printer. */
#ifndef ODS_TEXT_PRINTER_H
#define ODS_TEXT_PRINTER_H

#include "ir/queries.h"

/* Names for values, blocks or aliases, each kept once. A zeroed table is empty. */
typedef struct {
    OdsSet set;
    OdsArena arena;
    OdsBuffer draft; /* the name being put together */
} OdsNameTable;

typedef struct {
    OdsStr text;
    bool is_taken;
    uint32_t next_suffix;
} OdsPrintedName;

/* Starts the draft from a suggestion, of which letters, digits and `punctuation` stay as they are.
 */
void ods_draft_name(OdsNameTable *table, const char *suggestion, const char *punctuation);
OdsPrintedName *ods_drafted_name(OdsNameTable *table);
void ods_name_table_free(OdsNameTable *table);

/* A value's or a block's scratch word is its place in one of these lists, if that points back. */
typedef struct {
    const OdsValue *value;
    uint32_t id : 31, is_named : 1; /* a number, or a place in `texts` */
    uint32_t member;                /* from 1, in a group of several results; otherwise 0 */
} OdsValueId;

typedef struct {
    const OdsBlock *block;
    const OdsPrintedName *name; /* NULL: ^bb and its number */
    uint32_t number;
} OdsBlockId;

typedef struct {
    ODS_VEC(OdsValueId) values;
    ODS_VEC(OdsBlockId) blocks;
    ODS_VEC(const OdsPrintedName *) texts;
    OdsNameTable table;
    OdsNamer *namer;
    /* Naming stopped at a region with no values, such as a module's. Each op in it starts afresh,
     * so what that holds is named as it is printed, and then forgotten. */
    bool is_put_off;
} OdsIds;

typedef struct OdsAlias OdsAlias;

typedef struct {
    OdsMap seen;
    ODS_VEC(OdsAlias *) named;
    OdsNameTable table;
    unsigned depth;     /* the greatest among the parts visited so far */
    bool is_deferrable; /* whether what is being visited may be defined after the op */
} OdsAliases;

/* A dialect's type or attribute that is being printed. Its places are offsets in the output. */
typedef struct OdsPrintedSymbol {
    struct OdsPrintedSymbol *outer;
    size_t body;    /* after the dot */
    size_t scanned; /* after the last symbol inside it, so that no text is scanned twice */
    size_t closed;  /* after its first pair of angle brackets, or 0 */
    size_t depth;
} OdsPrintedSymbol;

/* Zeroed, it prints types and attributes into `out`. */
struct OdsPrinter {
    OdsBuffer out;            /* append to it freely */
    FILE *stream;             /* NULL: all stays in `out` */
    size_t flushes;           /* so far */
    unsigned holds;           /* while there are any, `out` is not flushed */
    OdsPrintedSymbol *symbol; /* the innermost */
    unsigned flags;
    /* The first of two passes prints for nothing but to meet the types and attributes. */
    bool is_collecting;
    bool wants_generic; /* the op being printed has asked for that form */
    int indent;
    unsigned region_depth;
    const char *default_dialect;

    OdsIds ids;
    OdsAliases aliases;
    OdsArena arena;
    OdsMap distinct_ids;
    OdsMap resources_seen;
    ODS_VEC(const OdsAttr *) resources; /* their keys, in the order of their first use */
};

static inline void ods_put_char(OdsPrinter *p, char c)
{
    ods_buffer_char(&p->out, c);
}

/* Inline, so that the length of a literal is known when compiling. */
static inline void ods_put(OdsPrinter *p, const char *text)
{
    ods_buffer_text(&p->out, text);
}

/* What goes before the element at `index` of a list. */
static inline void ods_put_comma(OdsPrinter *p, size_t index)
{
    if (index)
        ods_put(p, ", ");
}

enum { ODS_PRINTED_CHUNK = 64 << 10 };
void ods_write_printed(OdsPrinter *p);

/* Writes out what has gathered, if that is much. Long loops call it now and then. */
static inline void ods_printer_flush(OdsPrinter *p)
{
    if (p->out.size >= ODS_PRINTED_CHUNK && !p->holds && p->stream)
        ods_write_printed(p);
}

void ods_print_size(OdsPrinter *p, int64_t size); /* a number or `?` */

/* Types and attributes. The "definition" of one is its text, even if it has an alias. */

void ods_print_type_definition(OdsPrinter *p, const OdsType *type);
void ods_print_attr_definition(OdsPrinter *p, const OdsAttr *attr);
void ods_print_short_attr(OdsPrinter *p, const OdsAttr *attr); /* without : i64 or : f64 */
void ods_print_named_attr(OdsPrinter *p, OdsNamedAttr entry);
void ods_print_loc(OdsPrinter *p, const OdsLoc *loc); /* loc(...) */

/* A dialect's type or attribute is printed between these two, from its mnemonic on. */
void ods_begin_dialect_symbol(OdsPrinter *p, OdsPrintedSymbol *symbol, char sigil, OdsStr dialect);
void ods_end_dialect_symbol(OdsPrinter *p, OdsPrintedSymbol *symbol);

void ods_print_metadata(OdsPrinter *p, OdsContext *ctx); /* the resources that were used */

/* The literals. None of these prints the ` : type` that may follow. */

/* An integer or a float; an i1 as true or false. Returns whether it is a float written in hex. */
bool ods_print_number(OdsPrinter *p, const OdsAttr *attr);
/* dense<...>, sparse<...> or dense_resource<...>, whole. */
void ods_print_elements(OdsPrinter *p, const OdsAttr *attr);
/* "1, 2" and nothing around it. */
void ods_print_dense_array_elements(OdsPrinter *p, const OdsAttr *attr);
/* (d0) : (d0 >= 0), without the keyword and its brackets. */
void ods_print_integer_set(OdsPrinter *p, const OdsAttr *set);

/* Aliases */

/* What a node's mark remembers. */
enum { ODS_NOT_LOOKED_AT, ODS_PLAIN, ODS_NOT_PLAIN };

/* Of the one that is not NULL. */
bool ods_find_if_plain(const OdsType *type, const OdsAttr *attr);

/* Whether its text is the same in every printing: nothing in it has an alias, a distinct id or a
 * resource. These two accept NULL. */
static inline bool ods_type_is_plain(const OdsType *type)
{
    return !type || type->node.mark == ODS_PLAIN || ods_find_if_plain(type, NULL);
}

static inline bool ods_attr_is_plain(const OdsAttr *attr)
{
    return !attr || attr->node.mark == ODS_PLAIN || ods_find_if_plain(NULL, attr);
}

/* Sets is_plain in every block of root. It comes before the collecting. */
void ods_mark_plain_blocks(const OdsOp *root);
void ods_collect_type(OdsPrinter *p, const OdsType *type);
void ods_collect_attr(OdsPrinter *p, const OdsAttr *attr);
void ods_collect_op_loc(OdsPrinter *p, const OdsLoc *loc);
/* Ends the collecting. */
void ods_name_aliases(OdsPrinter *p);
void ods_print_alias_definitions(OdsPrinter *p, bool deferred);
/* False if the type or attribute has none. */
bool ods_print_alias(OdsPrinter *p, const void *meaning);
/* loc(...), in which alone an alias may come before its definition. */
void ods_print_op_loc(OdsPrinter *p, const OdsLoc *loc);

/* Ops */

/* Names the values and blocks in root. It may put some off if root is what will be printed. */
void ods_assign_ids(OdsIds *ids, OdsOp *root, bool is_generic, bool may_put_off);
/* While ids->is_put_off, an op with regions is printed between these two. */
size_t ods_assign_inner_ids(OdsIds *ids, const OdsOp *op);
void ods_forget_inner_ids(OdsIds *ids, size_t outer_blocks);
void ods_ids_free(OdsIds *ids);
void ods_print_result_names(OdsPrinter *p, const OdsOp *op);
void ods_print_predecessors(OdsPrinter *p, const OdsBlock *block); /* as a comment */
void ods_print_op(OdsPrinter *p, OdsOp *op);

#endif
