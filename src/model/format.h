/* The assemblyFormat of an op, a type or an attribute: parsed, checked and analysed. */
#ifndef ODS_MODEL_FORMAT_H
#define ODS_MODEL_FORMAT_H

#include "model/def.h"
#include "model/op.h"

/* Call these last, when all else about the owner has been read. NULL if it has no format, or after
 * reporting what is wrong with it. They add the hooks of custom<> directives. */
const OdsFormat *ods_read_op_format(OdsModel *model, const OdsOpDef *op);
const OdsFormat *ods_read_def_format(OdsModel *model, const OdsDef *def);

/* The format on one line, for documentation. */
const char *ods_format_text(const OdsFormat *format);

/* A token as ods_ahead spells it: a literal, or a class such as "$operand". */
typedef ODS_SLICE(const char *) OdsLookahead;

/* When the parser takes something that may be absent: if one of `any` is ahead and none of `none`.
 */
typedef struct {
    ODS_VEC(OdsLookahead) any, none;
    const OdsEnumDef *enum_def; /* set if `any` is just its cases */

    bool is_contested; /* the first token does not settle it */
} OdsGuard;

typedef enum {
    ODS_FORMAT_INVALID, /* already reported */
    ODS_FORMAT_LITERAL,
    ODS_FORMAT_SPACING, /* ``, ` ` or `\n` */
    ODS_FORMAT_GAP,     /* the space before a value, if one is due; never written by the user */
    ODS_FORMAT_VARIABLE,
    ODS_FORMAT_STRING,
    ODS_FORMAT_ALL, /* operands, results, regions or successors */
    ODS_FORMAT_ATTR_DICT,
    ODS_FORMAT_PROP_DICT,
    ODS_FORMAT_TYPE,
    ODS_FORMAT_FUNCTIONAL_TYPE,
    ODS_FORMAT_QUALIFIED, /* becomes a flag of its argument */
    ODS_FORMAT_REF,
    ODS_FORMAT_CUSTOM,
    ODS_FORMAT_GROUP,
    ODS_FORMAT_OILIST,
    ODS_FORMAT_CLAUSE, /* of an oilist; its first child is its keyword */
    ODS_FORMAT_PARAMS, /* becomes variables, commas and groups */
    ODS_FORMAT_STRUCT,
} OdsElementKind;

/* The functions behind a custom<>, or behind a parameter that has a parser of its own. */
typedef struct {
    enum { ODS_DIRECTIVE_HOOK, ODS_DIRECTIVE_INDEX_LIST, ODS_DIRECTIVE_DIMENSION_LIST } kind;
    const char *parse, *print; /* hooks */
    const char *brackets;      /* of an index list: "[]", "()" and so on, or "" */
} OdsDirective;

typedef struct OdsElement OdsElement;
typedef ODS_VEC(OdsElement *) OdsElements;

struct OdsElement {
    OdsElementKind kind;
    uint32_t offset, size; /* in the format */
    const char *text;      /* a literal, a string or a name, without its marks */
    OdsElements children;  /* arguments, clauses, or a group's first branch */
    OdsElements otherwise; /* a group's second branch */
    bool has_caret;

    /* Set by binding. */
    OdsPartKind part_kind; /* of a variable of an op, and of ODS_FORMAT_ALL */
    const OdsPart *part;
    const OdsParamDef *param;
    const OdsElement *anchor; /* of a group */
    bool anchor_is_in_otherwise;
    bool is_positional; /* a group made for `params`, which its anchor alone decides */
    bool is_qualified;
    bool is_first;   /* it opens a group, so the parser must be able to recognise it */
    bool is_assured; /* it is printed only when it has a value */
    bool is_silent;  /* a unit attribute that its group or clause stands for */
    const OdsDirective *directive;
    OdsCode code; /* of a string; NULL text if it has no counterpart in C */

    /* Set by the analysis: whether it is there (no lookahead if it always is), and whether a list
     * goes on. */
    OdsGuard guard, more;
    bool is_counted;      /* types are read for as many operands as there were */
    bool is_before_comma; /* a struct that a comma may follow */
    bool is_before_colon; /* a string attribute that a colon may follow */
};

/* The type of an operand or a result that the format does not show. */
typedef struct {
    const OdsPart *part;
    const OdsPart *from; /* NULL if it is buildable */
    OdsCode transform;   /* NULL text for the same type */
    bool is_list;        /* it gives the types of the whole group, not one for each value */
} OdsImpliedType;

struct OdsFormat {
    const char *text;
    OdsElements elements;

    /* Of an op. */
    ODS_VEC(OdsImpliedType) implied; /* each after those it depends on */
    bool *shows_slot;
    bool has_prop_dict;
    bool lumps_groups; /* `operands` or type(results) stands for several groups */
    bool shuffles_regions, shuffles_successors; /* they may be read out of order */
};

static inline bool ods_element_is_part(const OdsElement *element, OdsPartKind kind)
{
    return element->part && element->part->kind == kind;
}

/* The first that is not spacing; NULL if there is none. */
const OdsElement *ods_first_parsed(OdsElements elements);
/* The operand or result whose type a type() shows; NULL for all of them. */
const OdsPart *ods_typed_part(const OdsElement *type);
/* Whether a valid op may lack it, or have it at its default. */
bool ods_part_may_be_absent(const OdsPart *part);
/* Appends the variables and ODS_FORMAT_ALL at or below `element`, but for those under a ref(). */
void ods_collect_values(OdsModel *model, const OdsElement *element, OdsElements *values);

/* How a value is written. */
typedef enum {
    ODS_WRITTEN_BOOL,
    ODS_WRITTEN_INT,
    ODS_WRITTEN_FLOAT,
    ODS_WRITTEN_STRING,
    ODS_WRITTEN_ENUM,
    ODS_WRITTEN_BARE_FLAGS, /* though their enum asks for quotes */
    ODS_WRITTEN_TYPE,
    ODS_WRITTEN_ATTR,
    ODS_WRITTEN_UNTYPED_ATTR,
    ODS_WRITTEN_STRIPPED_TYPE,
    ODS_WRITTEN_STRIPPED_ATTR,
    ODS_WRITTEN_UNIT,
    ODS_WRITTEN_SYMBOL_NAME,
    ODS_WRITTEN_DENSE_ARRAY,
    ODS_WRITTEN_AFFINE_MAP,
} OdsWrittenKind;

typedef struct {
    OdsWrittenKind kind;
    const char *storage_class;  /* of an attribute; may be NULL */
    const char *name;           /* of what is stripped */
    const char *opening;        /* its first literal; NULL if it has none that odsgen can see */
    const OdsEnumDef *enum_def; /* of an enum, or of what is stripped down to one */
    OdsCode type;               /* what an attribute leaves unsaid, or an array's element */
    const char *absent;         /* a property's keyword for having no value, or NULL */
} OdsWritten;

/* Of a slot, of a parameter or each element of one, or of a type(). */
OdsWritten ods_written_form(OdsModel *model, const OdsElement *element);
/* Whether a list's elements could be taken for the bracket around the list. */
bool ods_may_open_with_bracket(const OdsWritten *written);

#endif
