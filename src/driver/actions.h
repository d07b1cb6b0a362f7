/* What odsgen can be asked to do: one action for each run. */
#ifndef ODS_DRIVER_ACTIONS_H
#define ODS_DRIVER_ACTIONS_H

#include "emit/files.h"
#include "model/dialect.h"

typedef enum {
    ODS_WRITES_NOTHING,
    ODS_WRITES_RECORDS, /* the only kind that needs no model */
    ODS_WRITES_HEADER,
    ODS_WRITES_SOURCE,
    ODS_WRITES_TEXT,
    ODS_WRITES_SKELETON, /* text, but never over a file */
    ODS_WRITES_DIALECT,  /* every header's section, and every source's, in two files */
} OdsProduct;

typedef struct {
    const char *flag, *help;
    OdsProduct product;
    OdsDialectNeed need;
    OdsSection section;
    void (*write_records)(const TdRecords *records, FILE *out);
    /* Set for what is no part of a dialect: reads it into the model, in place of the dialect. */
    void (*read)(OdsModel *model);
} OdsAction;

typedef ODS_SLICE(OdsAction) OdsActions;

/* The first is the default. Headers and sources come in the order of -gen-dialect's sections. */
OdsActions ods_actions(void);

#endif
