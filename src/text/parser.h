/* The inside of the parser. It stops at its first error. */
#ifndef ODS_TEXT_PARSER_H
#define ODS_TEXT_PARSER_H

#include "ir/queries.h"
#include "support/suggest.h"
#include "text/lexer.h"
#include "text/spelling.h"

/* Types and attributes nested deeper are refused, which bounds every recursion over them. */
enum { ODS_MAX_NESTING = 1000 };

typedef struct OdsGrowingList OdsGrowingList;
typedef struct OdsBinding OdsBinding;
typedef struct OdsForwardUse OdsForwardUse;
typedef struct OdsLabel OdsLabel;

/* What the names of values and blocks stand for; see scopes.c. */
typedef struct {
    OdsSet values, labels;
    ODS_VEC(OdsBinding *) pages; /* of the values named by a number, which need no hashing */
    ODS_VEC(OdsBinding *) bound;
    ODS_VEC(OdsForwardUse *) forward_uses;
    ODS_VEC(OdsLabel *) open_labels;
    OdsRegion undefined_blocks;
    unsigned depth, deepest; /* of regions */
} OdsScopes;

/* What the innermost op being parsed tells its regions. */
typedef struct {
    const OdsOpInfo *info; /* NULL if it is unregistered */
    bool is_custom;
    const OdsLoc *loc;
    const char *default_dialect; /* may be NULL */
} OdsOpFrame;

enum { ODS_RECENT_TYPES = 512 };

typedef struct {
    OdsSpelling spelling; /* where it was last written */
    const OdsType *type;
} OdsRecentType;

struct OdsParser {
    OdsContext *ctx;
    OdsToken token; /* the next one */
    const char *start, *end;
    size_t size;              /* of the whole text; `end` is nearer inside a dialect's brackets */
    const char *previous_end; /* of the token before */
    unsigned depth;           /* of types and attributes */

    OdsArena scratch;      /* released after each op */
    OdsGrowingList *lists; /* in it, the last appended to first */
    OdsArena kept;         /* lives as long as the parser */

    const OdsAttr *file;
    struct {
        const char *line_start, *line_end;
        uint32_t line;
    } cursor; /* the line of the last place that was asked for */

    OdsOpFrame frame;
    OdsScopes scopes;
    ODS_VEC(OdsRegion *) regions; /* parsed, but not yet taken by their ops */

    OdsSet op_names, aliases, distincts;
    uint64_t expansion; /* how many bytes the aliases used so far stand for */
    OdsMap deferred;    /* where a location alias was used before its definition: its name */
    OdsRecentType recent_types[ODS_RECENT_TYPES];
};

void ods_set_cursor(OdsParser *p, const char *line_start, uint32_t line);

/* Tokens */

static inline void ods_resume_at(OdsParser *p, const char *at)
{
    p->previous_end = at;
    ods_lex(&p->token, at, p->end);
}

static inline const char *ods_token_end(const OdsToken *token)
{
    return token->text.data + token->text.size;
}

static inline void ods_advance(OdsParser *p)
{
    ods_resume_at(p, ods_token_end(&p->token));
}

/* The token after the next one. */
static inline OdsToken ods_peek(const OdsParser *p)
{
    OdsToken token;
    ods_lex(&token, ods_token_end(&p->token), p->end);
    return token;
}

static inline OdsPlace ods_place(const OdsParser *p)
{
    return (OdsPlace)(p->token.text.data - p->start);
}

static inline bool ods_at_token(const OdsParser *p, int kind)
{
    return p->token.kind == kind;
}

static inline bool ods_accept_token(OdsParser *p, int kind)
{
    if (p->token.kind != kind)
        return false;
    ods_advance(p);
    return true;
}

/* Reports that this character of punctuation is missing. */
__attribute__((cold)) bool ods_expected_char(OdsParser *p, char punctuation);

static inline bool ods_expect_char(OdsParser *p, char punctuation)
{
    return ods_accept_token(p, punctuation) || ods_expected_char(p, punctuation);
}

/* Takes the bracket that ends a list with commas. */
bool ods_expect_list_end(OdsParser *p, char bracket);
/* As ods_expected, but never blames the end of the line before. */
bool ods_expected_here(OdsParser *p, const char *what);
ODS_PRINTF(3, 4) bool ods_parser_note(OdsParser *p, OdsPlace place, const char *format, ...);
/* "; did you mean 'x'?", or "". */
const char *ods_suggestion_text(OdsParser *p, const OdsSuggestion *suggestion);

bool ods_nested_too_deeply(OdsParser *p, OdsPlace place);

/* Brackets one level of recursion. Entering fails, with an error, past ODS_MAX_NESTING. */
static inline bool ods_parser_enter(OdsParser *p)
{
    if (p->depth == ODS_MAX_NESTING)
        return ods_nested_too_deeply(p, ods_place(p));
    p->depth++;
    return true;
}

static inline void ods_parser_leave(OdsParser *p)
{
    p->depth--;
}

/* Reports why a builtin constructor has returned NULL. */
bool ods_parser_refused(OdsParser *p, OdsPlace place, const char *what);

/* Memory */

typedef struct {
    OdsArenaMark arena;
    OdsGrowingList *lists;
} OdsScratchMark;

static inline OdsScratchMark ods_scratch_begin(OdsParser *p)
{
    OdsScratchMark mark = {ods_arena_mark(&p->scratch), p->lists};
    p->lists = NULL;
    return mark;
}

static inline void ods_scratch_end(OdsParser *p, OdsScratchMark mark)
{
    ods_arena_release(&p->scratch, mark.arena);
    p->lists = mark.lists;
}

/* The entry called `name`: a struct that begins with that OdsStr, whose rest starts zeroed. */
void *ods_parser_entry(OdsParser *p, OdsSet *table, OdsStr name, size_t size);

/* Types, attributes and locations */

void ods_suggest_type_keywords(OdsSuggestion *suggestion);
bool ods_parse_dialect_type(OdsParser *p, const OdsType **type); /* or an alias */
bool ods_parse_dialect_attr(OdsParser *p, const OdsType *type, const OdsAttr **attr);
bool ods_parse_entries(OdsParser *p, OdsNamedAttrs *entries); /* {...}, in the order written */
bool ods_parse_stride(OdsParser *p, int64_t *stride);         /* an integer or `?` */
bool ods_parse_strides(OdsParser *p, OdsInts *strides);
bool ods_parse_loc_body(OdsParser *p, const OdsLoc **loc); /* what loc(...) holds */
/* An optional loc(...) after an op or an argument. */
bool ods_parse_trailing_loc(OdsParser *p, const OdsLoc **loc);
/* Gives the ops and arguments in root the locations whose aliases came after them. */
bool ods_resolve_deferred_locs(OdsParser *p, OdsOp *root);
bool ods_parse_metadata(OdsParser *p); /* {-# ... #-} */

/* The literals. `type` is as for ods_parse_attr: if it is NULL, these read the `: type` too. */

/* At a number or its minus sign. */
bool ods_parse_number_attr(OdsParser *p, const OdsType *type, const OdsAttr **attr);
/* Each of these starts after its keyword, at the `<`. */
bool ods_parse_dense_attr(OdsParser *p, const OdsType *type, const OdsAttr **attr);
bool ods_parse_sparse_attr(OdsParser *p, const OdsType *type, const OdsAttr **attr);
bool ods_parse_dense_resource_attr(OdsParser *p, const OdsType *type, const OdsAttr **attr);
bool ods_parse_dense_array_attr(OdsParser *p, const OdsAttr **attr);
/* (d0) : (d0 >= 0), without the keyword and its brackets. */
bool ods_parse_integer_set(OdsParser *p, const OdsAttr **set);

/* Aliases. A name has its sigil, which tells whether it stands for a type or an attribute. */

bool ods_parse_alias_definition(OdsParser *p);
bool ods_alias_is_defined(OdsParser *p, OdsStr name);
/* NULL after reporting. */
const void *ods_use_alias(OdsParser *p, OdsStr name);

/* Ops and their scopes */

bool ods_parse_op(OdsParser *p, OdsBlock *block);
bool ods_at_results(const OdsParser *p); /* %a, %b:2 = */
bool ods_check_type_count(OdsParser *p, OdsPlace place, size_t operands, size_t types);
bool ods_regions_too_deep(OdsParser *p, OdsPlace place);
/* Reports why there is no op so called. */
bool ods_unknown_op(OdsParser *p, OdsPlace place, OdsStr name, bool is_generic);
/* `what` is "op", "type" or "attribute". */
bool ods_unknown_dialect(OdsParser *p, OdsPlace place, const char *what, OdsStr name,
                         const OdsSuggestion *suggestion);

/* %name, with no #number */
static inline bool ods_parse_value_name(OdsParser *p, OdsValueName *name)
{
    *name = (OdsValueName){.name = p->token.text, .place = ods_place(p)};
    return ods_accept_token(p, ODS_TOKEN_VALUE) || ods_expected(p, "a value such as '%name'");
}

typedef struct {
    size_t bound, forward_uses, open_labels;
    OdsPlace place;
} OdsScopeMark;

OdsScopeMark ods_scope_begin(OdsParser *p);
/* Fails if a block was not defined; if the scope is isolated, a value too. */
bool ods_scope_end(OdsParser *p, OdsScopeMark mark, bool is_isolated);
void ods_scopes_free(OdsScopes *scopes);

/* Names an argument, or `count` results from `first` on. */
bool ods_define_value(OdsParser *p, OdsValueName name, OdsValue *first, uint32_t count);
/* A stand-in if the value is not defined yet; NULL after reporting. */
OdsValue *ods_use_value(OdsParser *p, OdsValueName name, const OdsType *type);
/* These two take the next token, a label. Defining returns NULL after reporting. */
OdsBlock *ods_define_block(OdsParser *p, OdsRegion *region);
OdsBlock *ods_use_block(OdsParser *p);

#endif
