/* An op. Its groups and slots are numbered here as they are in the generated descriptor. */
#ifndef ODS_MODEL_OP_H
#define ODS_MODEL_OP_H

#include "model/constraint.h"

typedef enum {
    ODS_PART_OPERAND,
    ODS_PART_RESULT,
    ODS_PART_ATTR,
    ODS_PART_REGION,
    ODS_PART_SUCCESSOR
} OdsPartKind;

typedef enum {
    ODS_ONE,
    ODS_ZERO_OR_ONE,
    ODS_MANY,
    ODS_MANY_OF_MANY,
} OdsMultiplicity;

typedef struct OdsPart {
    OdsPartKind kind;
    unsigned index;     /* among the parts of its kind */
    const char *name;   /* as written; "" if it has none */
    const char *c_name; /* snake_case; made up if it has no name */
    const TdRecord *record;
    const char *summary; /* from Arg or Res; may be "" */
    const char *field;   /* with `position`, for td_dag_arg_span */
    unsigned position;
    OdsMultiplicity multiplicity; /* an optional attribute has ODS_ZERO_OR_ONE */
    const OdsTypeRule *type;      /* of operands and results */
    const OdsAttrRule *attr;      /* NULL for the slots of segment sizes */
    const OdsConstraint *region;
    const struct OdsPart *part_sizes; /* the attribute of an ODS_MANY_OF_MANY */
} OdsPart;

typedef ODS_VEC(OdsPart *) OdsParts;

/* One part's type follows from another's, which may be a typed attribute. Both directions of an
 * equality are listed. */
typedef struct {
    const OdsPart *from, *to;
    OdsCode transform; /* as ods_type_transform gives it; NULL text for the same type */
} OdsTypeRelation;

struct OdsOpDef {
    const TdRecord *record;
    const char *name;     /* "hello.print" */
    const char *c_type;   /* "HelloPrintOp" */
    const char *c_prefix; /* "hello_print" */
    const char *summary, *description;

    OdsParts operands, results, attrs, regions, successors;
    OdsParts arguments;               /* operands and attributes in the order written */
    ODS_VEC(const TdRecord *) traits; /* flattened, each once, in the order they are checked */
    ODS_VEC(OdsTypeRelation) relations;

    bool has_operand_segments, has_result_segments; /* their slots end `attrs` */
    bool same_operand_types, same_operand_and_result_types;
    bool infers_results; /* by relations, buildable types or a hook */
    const char *implicit_terminator;

    const OdsFormat *format; /* NULL without an assemblyFormat */
};

/* NULL if no part is so called. */
const OdsPart *ods_find_part(const OdsOpDef *op, const char *name);

/* A C expression that reads the part from `op`, an OdsOp *, and its type: a value or a slice of
 * them, an attribute (or its default), a region or a block. */
OdsCode ods_read_part(OdsModel *model, const OdsOpDef *op, const OdsPart *part);

#endif
