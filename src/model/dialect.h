/* Choosing the dialect to generate, and reading all that belongs to it. */
#ifndef ODS_MODEL_DIALECT_H
#define ODS_MODEL_DIALECT_H

#include "model/model.h"
#include "support/regex.h"

/* What is to happen if the input has no dialect, or does not make clear which one is meant. */
typedef enum {
    ODS_NEEDS_DIALECT,    /* both are errors */
    ODS_NEEDS_NO_DOUBT,   /* the latter is */
    ODS_NEEDS_NO_DIALECT, /* neither is */
} OdsDialectNeed;

typedef struct {
    const char *dialect; /* NULL chooses one */
    OdsDialectNeed need;
    const regex_t *include_ops, *exclude_ops; /* over whole names; may be NULL */
} OdsSelection;

/* Fills a model that has only its `records` and `bundled_dir`. False if errors were reported. */
bool ods_read_model(OdsModel *model, const OdsSelection *selection);

#endif
