/* A TypeDef or an AttrDef. */
#ifndef ODS_MODEL_DEF_H
#define ODS_MODEL_DEF_H

#include "model/interface.h"

typedef struct {
    const char *name, *c_name; /* the latter is its member in the struct of parameters */
    const TdRecord *record;    /* NULL if it was given as a string */
    unsigned position;
    /* Always one that can be stored. An enum's member is a uint64_t, and what has no counterpart in
     * C is kept as an attribute. */
    const OdsCType *type;
    bool is_opaque;   /* the latter */
    bool is_optional; /* it has a default, be it zero */
    bool is_self_type;
    bool holds_at_most_one; /* a std::optional, kept as a slice */
    OdsCode default_value;  /* over `ctx`; NULL text for zero */
    const char *getter;
    const char *cpp_type, *summary;
} OdsParamDef;

/* Whether a format writes it as items with commas between them. */
static inline bool ods_param_repeats(const OdsParamDef *param)
{
    return param->type->kind == ODS_C_SLICE && !param->holds_at_most_one;
}

/* One thing that the parameters must satisfy. */
typedef struct {
    const OdsParamDef *param; /* NULL if the condition is over all of them, as `params` */
    OdsCode condition;        /* otherwise over `type` or `attr`: it, or each of its elements */
    const char *wanted;
} OdsParamCheck;

/* A custom builder that the source defines. */
typedef struct {
    const char *name, *parameters;
    OdsArgDefs args;
    const char *context;     /* what gives `ctx` if it is not a parameter, or NULL */
    OdsCode body;            /* NULL text if there are only `values` */
    ODS_VEC(OdsCode) values; /* of the parameters, if it ends by forwarding to the default one */
    bool forwards;
} OdsDefBuilder;

struct OdsDef {
    const TdRecord *record;
    bool is_attr;
    const char *name;     /* whole: "lab.grid" */
    const char *what;     /* for messages: "type 'lab.grid'" */
    const char *mnemonic; /* NULL if it has none */
    const char *cpp_class;
    /* "lab_grid_attr": the descriptor is lab_grid_attr_info, the test lab_grid_attr_is, and
     * lab_grid_attr_get(ctx, parameters...) makes one. */
    const char *c_prefix;
    const char *c_params; /* "LabGridAttrParams"; NULL if it has no parameters */
    const char *summary, *description;
    ODS_VEC(OdsParamDef) params;
    const OdsFormat *format;

    const char *alias;
    const OdsParamDef *type_param; /* gives a typed attribute its type */
    const char *verify_hook, *parse_hook, *print_hook, *alias_hook; /* each may be NULL */
    ODS_VEC(OdsParamCheck) checks;
    ODS_VEC(OdsDefBuilder) builders;
    ODS_VEC(const TdRecord *) traits; /* flattened, each once */
    ODS_VEC(const char *) markers;    /* the names of its native traits */
    ODS_VEC(const OdsImplementation *) implementations;
};

/* "const OdsType *" or "const OdsAttr *", and what generated code calls a variable of it. */
static inline const OdsCType *ods_def_c_type(const OdsDef *def)
{
    return ods_c_type(def->is_attr ? ODS_C_ATTR : ODS_C_TYPE);
}

static inline const char *ods_def_noun(const OdsDef *def)
{
    return def->is_attr ? "attr" : "type";
}

/* Reads those of the chosen dialect into model->types and model->attrs. */
void ods_read_defs(OdsModel *model);

/* The whole name of any dialect's TypeDef or AttrDef, by which others reach it. */
const char *ods_def_name(OdsModel *model, const TdRecord *record);
/* Any dialect's, by its class name, qualified or not; NULL if the input has none. */
const TdRecord *ods_find_def_record(OdsModel *model, OdsStr cpp_name);

/* The steps of reading one. */
void ods_read_params(OdsModel *model, OdsDef *def);
void ods_read_def_predicate(OdsModel *model, OdsDef *def, const TdRecord *trait);
void ods_read_def_builders(OdsModel *model, OdsDef *def);
/* Of a hook that judges the parameters. */
const char *ods_params_hook_parameters(OdsModel *model, const OdsDef *def);

#endif
