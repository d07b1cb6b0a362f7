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

#define ODS_NUM_PART_KINDS (ODS_PART_SUCCESSOR + 1)

typedef enum {
    ODS_ONE,
    ODS_ZERO_OR_ONE,
    ODS_MANY,
    ODS_MANY_OF_MANY,
} OdsMultiplicity;

typedef struct OdsPart {
    OdsPartKind kind;
    unsigned index;          /* among the parts of its kind */
    const char *name;        /* as written; "" if it has none */
    const char *c_name;      /* snake_case; made up if it has no name */
    const TdRecord *record;  /* its constraint */
    const TdRecord *wrapper; /* the Arg or Res around that, or NULL */
    const char *summary;     /* from Arg or Res; may be "" */
    const char *field;       /* with `position`, for td_dag_arg_span */
    unsigned position;
    OdsMultiplicity multiplicity; /* an optional attribute has ODS_ZERO_OR_ONE */
    const OdsTypeRule *type;      /* of operands and results */
    const OdsAttrRule *attr;      /* NULL for the slots of segment sizes */
    const OdsConstraint *region;
    const struct OdsPart *part_sizes; /* the attribute of an ODS_MANY_OF_MANY */
    bool has_fixed_place;             /* no group of variable size comes before it */
} OdsPart;

typedef ODS_VEC(OdsPart *) OdsParts;

/* One part's type follows from another's, which may be a typed attribute. Both directions of an
 * equality are listed. */
typedef struct {
    const OdsPart *from, *to;
    OdsCode transform; /* as ods_type_transform gives it; NULL text for the same type */
} OdsTypeRelation;

/* One step of inference: a result's type from a part whose type is known by then, or from none. */
typedef OdsTypeRelation OdsInferenceStep;

/* A condition over `op`. Without a rule to quote, it has reported by the time it is false. */
typedef struct {
    OdsCode condition;
    const char *rule;
} OdsCheck;
typedef ODS_VEC(OdsCheck) OdsChecks;

typedef struct {
    const char *kind;     /* an OdsEffectKind */
    const OdsPart *part;  /* NULL for the op itself */
    const char *resource; /* NULL for the default one */
} OdsEffectDef;

/* The functions of a descriptor that users may supply; see model/op_hooks.h. */
typedef enum {
    ODS_OP_VERIFY,
    ODS_OP_VERIFY_REGIONS,
    ODS_OP_VERIFY_SYMBOL_USES,
    ODS_OP_PARSE,
    ODS_OP_PRINT,
    ODS_OP_NAME_RESULTS,
    ODS_OP_NAME_ARGUMENTS,
    ODS_OP_NAME_BLOCKS,
    ODS_OP_INFER_TYPES,
    ODS_OP_VISIT_EFFECTS,
    ODS_OP_FOLD,
    ODS_OP_CANONICALIZE,
    ODS_OP_ADD_CANONICALIZATIONS,
    ODS_NUM_OP_HOOKS
} OdsOpHookKind;

typedef struct {
    const char *name; /* NULL if the op has no such hook */
    bool is_typed;    /* it takes the op's own struct or adaptor */
} OdsOpHook;

typedef struct {
    const char *getter;
    OdsCode body; /* over `op` */
    const OdsCType *type;
} OdsDerivedAttr;

struct OdsOpDef {
    const TdRecord *record;
    const char *name;     /* "hello.print" */
    const char *c_type;   /* "HelloPrintOp" */
    const char *c_prefix; /* "hello_print" */
    const char *c_stem;   /* "print" */
    const char *summary, *description;

    OdsParts operands, results, attrs, regions, successors;
    OdsParts arguments;               /* operands and attributes in the order written */
    ODS_VEC(const TdRecord *) traits; /* flattened, each once, in the order they are checked */
    ODS_VEC(OdsTypeRelation) relations;

    bool has_operand_segments, has_result_segments; /* their slots end `attrs` */
    bool same_operand_types, same_operand_and_result_types;
    bool infers_results; /* by relations, buildable types or a hook */
    const char *implicit_terminator;

    const char *default_dialect;

    uint32_t flags; /* of OdsTrait */
    ODS_VEC(const char *) markers;
    ODS_VEC(const struct OdsImplementation *) implementations;
    OdsChecks checks, region_checks; /* before and after those of the ops in its regions */
    ODS_VEC(OdsEffectDef) effects;
    ODS_VEC(OdsInferenceStep) inference; /* empty if a hook does it */
    TdTextList result_names;             /* one for each group, if they are fixed */
    OdsOpHook hooks[ODS_NUM_OP_HOOKS];
    ODS_VEC(OdsDerivedAttr) derived_attrs;
    ODS_VEC(const struct OdsBuilderDef *) builders;
    bool has_unmapped_constraint;

    const OdsFormat *format; /* NULL without an assemblyFormat */
};

/* Reads the ops of the chosen dialect that `wanted` accepts into model->ops. */
void ods_read_ops(OdsModel *model, bool (*wanted)(const void *data, const char *name),
                  const void *data);

/* NULL if no part is so called. */
const OdsPart *ods_find_part(const OdsOpDef *op, const char *name);

OdsParts ods_parts_of(const OdsOpDef *op, OdsPartKind kind);
const char *ods_part_kind_name(OdsPartKind kind);

/* What reading a part gives: a value, an attribute, a region, a block, or a slice of them. */
const OdsCType *ods_part_type(const OdsPart *part);

/* A C expression that reads the part from `op`, an OdsOp *, and its type: a value or a slice of
 * them, an attribute (or its default), a region or a block. */
OdsCode ods_read_part(OdsModel *model, const OdsPart *part);
/* The same from any expression, and from `adaptor`, which points to an OdsAdaptor. */
const char *ods_read_part_of(OdsModel *model, const char *op, const OdsPart *part);
const char *ods_read_adaptor_part(OdsModel *model, const char *adaptor, const OdsPart *part);

/* `name`, or with a `_` after it if one of the op's parts is so called. */
const char *ods_unused_part_name(OdsModel *model, const OdsOpDef *op, const char *name);
/* What follows get_ for an attribute as such, and for one list of a VariadicOfVariadic. */
const char *ods_raw_attr_name(OdsModel *model, const OdsOpDef *op, const OdsPart *attr);
const char *ods_subgroup_name(OdsModel *model, const OdsOpDef *op, const OdsPart *group);
/* The name of the part's index: HELLO_PRINT_OPERAND_INPUT. */
const char *ods_part_constant(OdsModel *model, const OdsOpDef *op, const OdsPart *part);

#endif
