/* A pass or a named pipeline. */
#ifndef ODS_MODEL_PASS_H
#define ODS_MODEL_PASS_H

#include "model/model.h"

typedef struct {
    const char *name, *c_name, *description;
    const char *c_type, *kind; /* "int64_t" and "ODS_OPTION_INT" */
    const char *initial;       /* as a pipeline spells it; "" for zero */
} OdsOptionDef;

typedef struct {
    const char *name, *c_name, *description;
} OdsStatisticDef;

struct OdsPassDef {
    const char *name;            /* "symbol-dce" */
    const char *c_name, *c_type; /* "ods_symbol_dce_pass" and "OdsSymbolDcePass" */
    const char *summary, *description;
    const char *op_name, *interface_name, *pipeline; /* each may be NULL */
    ODS_VEC(OdsOptionDef) options;
    ODS_VEC(OdsStatisticDef) statistics;
    OdsHook hook; /* what runs it, unless it is a pipeline */
};

void ods_read_passes(OdsModel *model);

#endif
