/* Index expressions from the inside. Each is made once, so equal ones are one pointer. */
#ifndef ODS_BUILDERS_INDEX_H
#define ODS_BUILDERS_INDEX_H

#include "builders/scope.h"
#include "ods/index.h"
#include "ods/types.h"

typedef enum {
    ODS_FORM_LITERAL, /* `number`; for a float, the bits of a double */
    ODS_FORM_VALUE,   /* `source` */
    ODS_FORM_UNKNOWN,
    ODS_FORM_AXIS,    /* the extent of axis `number` of `source` */
    ODS_FORM_ELEMENT, /* element `number` of `source`, in analysis mode */
    ODS_FORM_SUM,     /* `number`, plus each operand times its factor; the oldest comes first */
    ODS_FORM_FLOOR_DIV,
    ODS_FORM_CEIL_DIV,
    ODS_FORM_MOD,
    ODS_FORM_MUL,
    ODS_FORM_MIN,
    ODS_FORM_MAX,
    ODS_FORM_AND,
    ODS_FORM_OR,
    ODS_FORM_ADD, /* these three are of floats */
    ODS_FORM_SUB,
    ODS_FORM_DIV,
    ODS_FORM_EQ,
    ODS_FORM_NE,
    ODS_FORM_LT,
    ODS_FORM_LE,
    ODS_FORM_SELECT,
    ODS_FORM_TO_FLOAT,
    ODS_FORM_FLOOR,
    ODS_FORM_CEIL,
} OdsIndexForm;

/* Like terms are gathered, and affine functions are nested, up to these sizes. A larger expression
 * is an opaque operand of the next, so each step takes bounded time. */
enum { ODS_MAX_INDEX_TERMS = 16, ODS_MAX_AFFINE_WEIGHT = 64 };

/* The least and the greatest int64_t stand for no bound. */
typedef struct {
    int64_t low, high;
} OdsInterval;
#define ODS_UNBOUNDED ((OdsInterval){INT64_MIN, INT64_MAX})

/* What affine would take an expression for. */
typedef enum { ODS_AS_SYMBOL, ODS_AS_DIM, ODS_AS_NEITHER } OdsIndexRole;

typedef struct {
    const OdsIndex *index;
    int64_t factor; /* in a sum */
} OdsIndexTerm;

struct OdsIndex {
    /* Its identity. */
    OdsIndexForm form;
    const OdsType *type; /* index, i1 or a float */
    int64_t number;
    OdsValue *source;
    ODS_SLICE(OdsIndexTerm) operands;
    const OdsScope *scope;

    OdsInterval range; /* of an integer or a truth */
    OdsIndexRole role;
    OdsIndexKind kind;
    size_t serial;
    unsigned weight; /* of the affine expression that spells it; 0 if it is not an affine form */

    /* Its latest value, and an op that the value is known to come before. */
    OdsValue *built;
    const OdsOp *built_before;
};

static inline const OdsIndex *ods_index_operand(const OdsIndex *x, size_t position)
{
    return x->operands.data[position].index;
}

static inline bool ods_index_is_float(const OdsIndex *x)
{
    return ods_type_is(x->type, ODS_TYPE_FLOAT);
}

static inline double ods_index_float_value(const OdsIndex *literal)
{
    double value;
    memcpy(&value, &literal->number, sizeof value);
    return value;
}

/* The expression with the draft's identity and range. The draft's scope and role count only if they
 * are deeper or worse than its operands'. */
const OdsIndex *ods_index_intern(OdsCreate *c, OdsIndex draft);
const OdsIndex *ods_index_pair(OdsCreate *c, OdsIndex draft, const OdsIndex *x, const OdsIndex *y);
const OdsIndex *ods_index_truth(OdsCreate *c, bool truth);

/* Each reports, unless x or y is NULL, and marks c as failed. */
bool ods_index_is_usable(OdsCreate *c, const OdsIndex *x);
/* That they are integers, or floats of one type. */
bool ods_index_are_numbers(OdsCreate *c, const char *verb, const OdsIndex *x, const OdsIndex *y);

/* x + factor * y, of integers. */
const OdsIndex *ods_index_add_multiple(OdsCreate *c, const OdsIndex *x, int64_t factor,
                                       const OdsIndex *y);
/* Holds x - y, of integers. */
OdsInterval ods_index_difference_range(const OdsIndex *x, const OdsIndex *y);

/* Whether the block is the value's own, or is nested in the value's region. */
bool ods_index_is_inside(const OdsBlock *block, const OdsValue *value);
/* Whether whatever is defined in the block is a symbol. */
bool ods_index_is_top_block(const OdsBlock *block);

#endif
