/* What the parser and printer of an op, type or attribute are written with, by odsgen or by hand.
 *
 * ods_at_* look at the next token and change nothing. ods_accept_* take it if it fits. ods_expect
 * and ods_parse_* return false after reporting an error. Slices and strings that the parser hands
 * out live until the op, or the outermost type or attribute, being parsed is finished. */
#ifndef ODS_SYNTAX_H
#define ODS_SYNTAX_H

#include "ods/attributes.h"

ODS_BEGIN_DECLS

typedef uint32_t OdsPlace; /* in the text being parsed */

OdsContext *ods_parser_context(const OdsParser *p);
OdsPlace ods_parser_place(const OdsParser *p); /* of the next token */
const OdsLoc *ods_parser_loc(OdsParser *p, OdsPlace place);

ODS_PRINTF(3, 4) bool ods_parser_error(OdsParser *p, OdsPlace place, const char *format, ...);
bool ods_parser_error_text(OdsParser *p, OdsPlace place, const char *message); /* not variadic */
/* Reports "expected WHAT, found ..." at the next token. */
bool ods_expected(OdsParser *p, const char *what);

/* Zeroed memory with the life of the parser's slices. */
void *ods_parser_alloc(OdsParser *p, size_t size);
/* Returns where the elements of a slice now are, with room for one more; amortised O(1). */
void *ods_parser_grow(OdsParser *p, const void *data, size_t count, size_t element_size);
/* Appends to any slice. Evaluates `slice` more than once. */
#define ODS_APPEND(p, slice, ...)                                                                  \
    do {                                                                                           \
        __typeof__(*(slice)->data) appended_ = __VA_ARGS__;                                        \
        char *grown_ =                                                                             \
            (char *)ods_parser_grow(p, (slice)->data, (slice)->count, sizeof appended_);           \
        memcpy(grown_ + (slice)->count++ * sizeof appended_, &appended_, sizeof appended_);        \
        (slice)->data = (__typeof__((slice)->data))(void *)grown_;                                 \
    } while (0)

/* Tokens. A literal is a keyword or punctuation, such as "to", "(" or "->". */

bool ods_at(const OdsParser *p, const char *literal);
bool ods_accept(OdsParser *p, const char *literal);
bool ods_expect(OdsParser *p, const char *literal);

bool ods_at_keyword(const OdsParser *p);
bool ods_at_string(const OdsParser *p);
bool ods_at_number(const OdsParser *p); /* or at its minus sign */
bool ods_at_symbol(const OdsParser *p);
bool ods_at_type(const OdsParser *p);
bool ods_at_attr(const OdsParser *p);
bool ods_at_operand(const OdsParser *p); /* false at the results that open the next op's line */
bool ods_at_successor(const OdsParser *p);

bool ods_parse_keyword(OdsParser *p, OdsStr *keyword);
bool ods_parse_string(OdsParser *p, OdsStr *string);
bool ods_parse_keyword_or_string(OdsParser *p, OdsStr *string);
bool ods_parse_bool(OdsParser *p, bool *value);
bool ods_parse_int(OdsParser *p, int64_t *value);
bool ods_parse_int_in(OdsParser *p, int64_t least, int64_t most, int64_t *value);
bool ods_parse_uint(OdsParser *p, uint64_t most, uint64_t *value);
bool ods_parse_double(OdsParser *p, double *value);
bool ods_parse_ints(OdsParser *p, OdsInts *values); /* [1, 2] */
/* 4x?x8, and a last `x` if an element type follows. */
bool ods_parse_dimensions(OdsParser *p, bool trailing_x, OdsInts *shape);

/* Enums */

typedef struct {
    const char *spelling;
    uint64_t value;
} OdsEnumCase;

typedef struct {
    const char *name;
    const OdsEnumCase *cases;
    size_t num_cases;
    const char *separator; /* between the flags of a bit enum, as printed; NULL for a plain one */
    bool prints_groups;    /* a case of several bits is printed in place of those bits */
    bool quoted;           /* several flags are printed as one string */
} OdsEnumInfo;

bool ods_enum_is_valid(const OdsEnumInfo *info, uint64_t value);
/* NULL unless the value is exactly one case. */
const char *ods_enum_spelling(const OdsEnumInfo *info, uint64_t value);
/* Flags are joined. The text lives as long as the context; NULL if the value is invalid. */
const char *ods_enum_to_text(OdsContext *ctx, const OdsEnumInfo *info, uint64_t value);
bool ods_enum_from_text(const OdsEnumInfo *info, OdsStr text, uint64_t *value);

bool ods_at_enum(const OdsParser *p, const OdsEnumInfo *info);
bool ods_parse_enum(OdsParser *p, const OdsEnumInfo *info, uint64_t *value);
void ods_print_enum(OdsPrinter *p, const OdsEnumInfo *info, uint64_t value);

/* Parsing types and attributes. Those that take a slice append to it. Here and below, a list of
 * "none or more" leaves a comma that no item follows. */

bool ods_parse_type(OdsParser *p, const OdsType **type);
bool ods_parse_one_type(OdsParser *p, OdsTypes *types);
bool ods_parse_types(OdsParser *p, OdsTypes *types);        /* none or more, with commas between */
bool ods_parse_result_types(OdsParser *p, OdsTypes *types); /* as after `->`: one, or (...) */
bool ods_parse_functional_type(OdsParser *p, OdsTypes *inputs, OdsTypes *results);

/* Given a type, the attribute's own `: type` is not written. */
bool ods_parse_attr(OdsParser *p, const OdsType *type, const OdsAttr **attr);
bool ods_parse_symbol_name(OdsParser *p, const OdsAttr **name); /* @name, as a string */
bool ods_parse_dictionary(OdsParser *p, const OdsAttr **dictionary);
/* [1, 2], as a dense array of `element`. */
bool ods_parse_dense_array(OdsParser *p, const OdsType *element, const OdsAttr **attr);
bool ods_parse_affine_map(OdsParser *p, const OdsAttr **map); /* (d0) -> (d0) */

/* The dialect type or attribute with this whole name, written in full or without its prefix. */
bool ods_parse_stripped_type(OdsParser *p, const char *name, const OdsType **type);
bool ods_parse_stripped_attr(OdsParser *p, const char *name, const OdsType *type,
                             const OdsAttr **attr);

/* Parsing ops */

/* %name or %name#number, not yet looked up. */
typedef struct {
    OdsStr name;
    uint32_t number;
    OdsPlace place;
} OdsValueName;
typedef ODS_SLICE(OdsValueName) OdsValueNames;

typedef struct {
    OdsValueName name; /* its text is empty for an argument written as a type alone */
    const OdsType *type;
    const OdsAttr *attrs; /* a dictionary, or NULL */
    const OdsLoc *loc;    /* may be NULL */
} OdsArgument;
typedef ODS_SLICE(OdsArgument) OdsArguments;

/* What an op's parser fills in, laid out as its descriptor is; it starts empty. The runtime then
 * matches operands with their types, records segment sizes, and builds the op. */
typedef struct {
    const OdsOpInfo *info;
    const OdsLoc *loc;
    OdsValueNames *operands; /* one for each operand group */
    OdsTypes *operand_types; /* likewise: a type for each operand */
    OdsTypes *result_types;  /* one for each result group; if all stay empty they are inferred */
    const OdsAttr **attrs;   /* one for each slot */
    const OdsAttr *discardable;
    OdsRegions regions; /* in order; missing and NULL ones are empty */
    OdsBlocks successors;
    /* For syntax that does not tell the groups apart: each, if not empty, replaces those above. */
    OdsValueNames all_operands;
    OdsTypes all_operand_types, all_result_types;
} OdsParsedOp;

bool ods_parse_operand(OdsParser *p, OdsValueNames *operands);
/* None or more, with commas between. */
bool ods_parse_operands(OdsParser *p, OdsValueNames *operands);
/* [%i + 1, symbol(%n)]: appends the dimensions, then the symbols, each once. */
bool ods_parse_affine_subscripts(OdsParser *p, const char *open, const char *close,
                                 const OdsAttr **map, OdsValueNames *operands);
/* One such expression; its operands are added to dims and symbols unless they are there. */
bool ods_parse_affine_expr(OdsParser *p, OdsValueNames *dims, OdsValueNames *symbols,
                           const OdsAffineExpr **expr);

/* An optional {...}, whose entries go to their slots or become discardable. */
bool ods_parse_attr_dict(OdsParser *p, OdsParsedOp *op);
bool ods_parse_attr_dict_with_keyword(OdsParser *p, OdsParsedOp *op);
bool ods_parse_prop_dict(OdsParser *p, OdsParsedOp *op); /* an optional <{...}> */

typedef enum { ODS_ARGUMENT_TYPE = 1, ODS_ARGUMENT_ATTRS = 2 } OdsArgumentPart;
/* %name, then the OdsArgumentParts asked for, then an optional location. */
bool ods_parse_argument(OdsParser *p, unsigned parts, OdsArgument *argument);
/* (%name = %operand, ...); the caller gives the arguments their types. */
bool ods_parse_assignments(OdsParser *p, OdsArguments *arguments, OdsValueNames *operands);

/* {...}, whose entry block has these arguments; with none, it may declare its own. The parser owns
 * the region until the op takes its blocks. The op's implicit terminator is added if missing. */
bool ods_parse_region(OdsParser *p, OdsArguments arguments, OdsRegions *regions);
bool ods_parse_regions(OdsParser *p, OdsRegions *regions); /* none or more, with commas between */
/* Appends an empty region that the syntax leaves out, and returns it. */
OdsRegion *ods_parser_add_region(OdsParser *p, OdsRegions *regions);

bool ods_parse_successor(OdsParser *p, OdsBlocks *successors);
bool ods_parse_successors(OdsParser *p, OdsBlocks *successors);
/* ^block, or ^block(%a, %b : i32, f32). */
bool ods_parse_successor_with_operands(OdsParser *p, OdsBlocks *successors, OdsValueNames *operands,
                                       OdsTypes *types);

/* Printing. Nothing adds a space around itself unless it says so; lists have ", " between. */

void ods_print(OdsPrinter *p, const char *text);
void ods_print_str(OdsPrinter *p, OdsStr text);
void ods_print_newline(OdsPrinter *p);               /* and the indentation */
void ods_print_indent(OdsPrinter *p, int levels);    /* adds to it, or takes away */
void ods_print_string(OdsPrinter *p, OdsStr string); /* quoted */
void ods_print_keyword_or_string(OdsPrinter *p, OdsStr string);
void ods_print_symbol_name(OdsPrinter *p, OdsStr name);
void ods_print_bool(OdsPrinter *p, bool value);
void ods_print_int(OdsPrinter *p, int64_t value);
void ods_print_uint(OdsPrinter *p, uint64_t value);
void ods_print_double(OdsPrinter *p, double value);
void ods_print_ints(OdsPrinter *p, OdsInts values);
void ods_print_dimensions(OdsPrinter *p, OdsInts shape);

void ods_print_type(OdsPrinter *p, const OdsType *type);
void ods_print_types(OdsPrinter *p, OdsTypes types);
void ods_print_types_of(OdsPrinter *p, OdsValues values);
void ods_print_result_types(OdsPrinter *p, OdsTypes types);
void ods_print_functional_type(OdsPrinter *p, OdsValues inputs, OdsValues results);
void ods_print_stripped_type(OdsPrinter *p, const OdsType *type);

void ods_print_attr(OdsPrinter *p, const OdsAttr *attr);
void ods_print_attr_without_type(OdsPrinter *p, const OdsAttr *attr);
void ods_print_stripped_attr(OdsPrinter *p, const OdsAttr *attr); /* a dense array as [1, 2] */
void ods_print_affine_map(OdsPrinter *p, const OdsAttr *map);

void ods_print_value(OdsPrinter *p, const OdsValue *value);
void ods_print_values(OdsPrinter *p, OdsValues values);
/* Without the brackets. */
void ods_print_affine_subscripts(OdsPrinter *p, const OdsAttr *map, OdsValues operands);
void ods_print_affine_expr(OdsPrinter *p, const OdsAffineExpr *expr, OdsValues dims,
                           OdsValues symbols);

typedef enum {
    ODS_DICT_KEYWORD = 1 << 0,       /* " attributes {...}" */
    ODS_DICT_HIDE_DEFAULTS = 1 << 1, /* leave out slots that hold their default */
    ODS_DICT_DISCARDABLE = 1 << 2,   /* leave out every slot: prop-dict shows them */
} OdsDictFlag;

/* " {...}" with the op's attributes but for the `hidden` slots; nothing if that leaves none. */
void ods_print_attr_dict(OdsPrinter *p, const OdsOp *op, unsigned flags, OdsInts hidden);
/* " <{...}>" with the slots that are neither hidden nor at their default; " " if there are none. */
void ods_print_prop_dict(OdsPrinter *p, const OdsOp *op, OdsInts hidden);

/* For an op whose custom form cannot show it. Its printer calls this first of all, and returns. */
void ods_print_generic_instead(OdsPrinter *p);

/* %name, then the OdsArgumentParts asked for (attrs may be NULL), then its location if wanted. */
void ods_print_argument(OdsPrinter *p, const OdsValue *argument, unsigned parts,
                        const OdsAttr *attrs);

typedef enum {
    ODS_REGION_HIDE_ARGUMENTS = 1 << 0,  /* the entry block's header */
    ODS_REGION_HIDE_TERMINATOR = 1 << 1, /* the entry block's */
    ODS_REGION_HIDE_IMPLICIT = 1 << 2,   /* the same, if it is the bare implicit terminator */
    ODS_REGION_SHOW_EMPTY_BLOCK = 1 << 3,
} OdsRegionFlag;

void ods_print_region(OdsPrinter *p, const OdsRegion *region, unsigned flags);
void ods_print_regions(OdsPrinter *p, OdsRegions regions, unsigned flags);
/* A nested op, on the same line and without its results' names or its location. */
void ods_print_bare_op(OdsPrinter *p, OdsOp *op);
void ods_print_successor(OdsPrinter *p, const OdsBlock *block);
void ods_print_successors(OdsPrinter *p, OdsBlocks blocks);
void ods_print_successor_with_operands(OdsPrinter *p, const OdsBlock *block, OdsValues operands);

/* Suggests names for printing. They are copied, and made valid and unique. */
typedef struct OdsNamer OdsNamer;
void ods_name_value(OdsNamer *namer, const OdsValue *value, const char *name);
void ods_name_block(OdsNamer *namer, const OdsBlock *block, const char *name);

ODS_END_DECLS

#endif
