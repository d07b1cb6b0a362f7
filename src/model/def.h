/* A TypeDef or an AttrDef. */
#ifndef ODS_MODEL_DEF_H
#define ODS_MODEL_DEF_H

#include "model/snippet.h"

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
    OdsCode default_value; /* over `ctx`; NULL text for zero */
} OdsParamDef;

struct OdsDef {
    const TdRecord *record;
    bool is_attr;
    const char *name;     /* whole: "lab.grid" */
    const char *mnemonic; /* NULL if it has none */
    const char *cpp_class;
    /* "lab_grid_attr": the descriptor is lab_grid_attr_info, the test lab_grid_attr_is, and
     * lab_grid_attr_get(ctx, parameters...) makes one. */
    const char *c_prefix;
    const char *c_params; /* "LabGridAttrParams"; NULL if it has no parameters */
    const char *summary, *description;
    ODS_VEC(OdsParamDef) params;
    const OdsFormat *format;
};

/* Reads those of the chosen dialect into model->types and model->attrs. */
void ods_read_defs(OdsModel *model);

/* The whole name of any dialect's TypeDef or AttrDef, by which others reach it. */
const char *ods_def_name(OdsModel *model, const TdRecord *record);
/* Any dialect's, by its class name, qualified or not; NULL if the input has none. */
const TdRecord *ods_find_def_record(OdsModel *model, OdsStr cpp_name);

#endif
