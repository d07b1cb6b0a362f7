/* Passes, and pipelines of them in MLIR's textual form: `cse,func.func(tile{size=8},cse)`. */
#ifndef ODS_PASS_H
#define ODS_PASS_H

#include <stdio.h>

#include "ods/handles.h"

ODS_BEGIN_DECLS

typedef enum {
    ODS_OPTION_BOOL,    /* bool */
    ODS_OPTION_INT,     /* int64_t */
    ODS_OPTION_STRING,  /* OdsStr */
    ODS_OPTION_INTS,    /* OdsInts */
    ODS_OPTION_STRINGS, /* OdsStrs */
} OdsOptionKind;

/* A member of a pass's struct of options. */
typedef struct {
    const char *name;
    OdsOptionKind kind;
    uint32_t offset;
    const char *initial; /* as a pipeline would spell it; NULL for zero */
    const char *help;
} OdsOptionSpec;

/* What `odsgen -gen-pass-decls` writes. With `pipeline` and no `run`, it names a pipeline. */
typedef struct {
    const char *name, *summary;
    /* The op, or the op interface, that it runs on; with neither, whatever op it is given. Given
     * another op, it runs on the outermost such ops inside that one. */
    const char *op_name, *interface_name;
    const OdsOptionSpec *options;
    const char *const *statistics; /* their names */
    uint32_t num_options, options_size, num_statistics;
    /* Adds to its statistics. False after reporting an error. */
    bool (*run)(OdsOp *op, const void *options, uint64_t *statistics);
    const char *pipeline;
} OdsPassInfo;

/* Borrows the descriptor for the context's life. It takes the place of one of the same name. */
void ods_context_add_pass(OdsContext *ctx, const OdsPassInfo *pass);
typedef ODS_SLICE(const OdsPassInfo *) OdsPasses;
/* Sorted by name; valid until a pass is added. */
OdsPasses ods_context_passes(const OdsContext *ctx);

typedef struct OdsPipeline OdsPipeline; /* Destroy it before its context. */

OdsPipeline *ods_pipeline_create(OdsContext *ctx);
void ods_pipeline_destroy(OdsPipeline *pipeline);

/* Each appends to the pipeline, or reports what is wrong with the text and returns false. The first
 * takes passes with commas between. The second takes them inside the name of the op that the
 * pipeline is to be run on, or `any`: `builtin.module(cse)`. */
bool ods_pipeline_add(OdsPipeline *pipeline, const char *text);
bool ods_pipeline_add_anchored(OdsPipeline *pipeline, const char *text);

typedef enum {
    ODS_RUN_VERIFY_EACH = 1 << 0,
    ODS_RUN_PRINT_BEFORE = 1 << 1,
    ODS_RUN_PRINT_AFTER = 1 << 2,
    ODS_RUN_TIMING = 1 << 3,
    ODS_RUN_STATISTICS = 1 << 4,
} OdsRunFlag;

typedef struct {
    unsigned flags;       /* OdsRunFlags */
    unsigned print_flags; /* OdsPrintFlags */
    FILE *log;            /* where the flags write; NULL for stderr */
} OdsRunOptions;

/* op must be valid. Stops at the first pass that fails. `options` may be NULL: each pass is then
 * verified, unless a pass is the caller, which hands down the options that it is run with. */
bool ods_pipeline_run(OdsPipeline *pipeline, OdsOp *op, const OdsRunOptions *options);
/* Both steps at once, with the text as ods_pipeline_add takes it. */
bool ods_run_passes(OdsOp *op, const char *text);

/* A plugin that holds passes defines this, and adds them; --load-pass-plugin calls it. */
bool ods_plugin_set_up(OdsContext *ctx);

ODS_END_DECLS

#endif
