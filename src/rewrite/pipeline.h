/* A pipeline is a tree: its leaves are passes, and its other nodes pick the ops to run them on. */
#ifndef ODS_REWRITE_PIPELINE_H
#define ODS_REWRITE_PIPELINE_H

#include "ir/context.h"

typedef struct OdsStep OdsStep;
typedef ODS_VEC(OdsStep *) OdsSteps;

struct OdsStep {
    const OdsPassInfo *pass; /* NULL for a nest */
    void *options;
    uint64_t *statistics;
    double seconds;

    const char *op_name; /* NULL for any */
    bool is_anchor;      /* it names the op that it is given, not the ones directly inside */
    OdsSteps nested;
};

struct OdsPipeline {
    OdsContext *ctx;
    OdsArena arena;
    OdsSteps steps;
    size_t num_steps; /* nested ones too */
};

/* Sets a member of `options` from its text; false if the text is not of the option's kind. */
bool ods_set_pass_option(OdsArena *arena, const OdsOptionSpec *spec, OdsStr text, void *options);
/* "an integer", for messages. */
const char *ods_option_kind_text(OdsOptionKind kind);

#endif
