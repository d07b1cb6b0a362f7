/* ods-run: compiles an ONNX model, then runs it or keeps it as a library. A function here that
 * returns false has reported why. */
#ifndef ODS_RUN_RUN_H
#define ODS_RUN_RUN_H

#include <signal.h>
#include <sys/types.h>
#include <time.h>

#include "interchange/onnx/onnx.h"
#include "run/runtime/tensor.h"
#include "support/buffer.h"
#include "support/flags.h"
#include "support/vec.h"

#define ODS_RUN_TOOL "ods-run"
#define ODS_RUN_ERROR(...) ods_tool_error(ODS_RUN_TOOL, __VA_ARGS__)

typedef struct {
    const char *model, *folder;
    const char *clang;   /* NULL to look for one */
    const char *library; /* its name; NULL to run the model */
    ODS_VEC(const char *) inputs;
    int threads;
    bool stays_dynamic;
} OdsRequest;

/* An input or an output of the model. */
typedef struct {
    const char *name;
    const OdsType *type;
    const OdsAttr *dim_names; /* may be NULL */
} OdsPort;

typedef struct {
    OdsPort *data;
    size_t count;
} OdsPorts;

typedef struct {
    const OdsRequest *request;
    OdsContext *ctx;
    OdsArena arena;
    OdsOp *module, *function;
    OdsPorts inputs, outputs;
    OdsOnnxTensor *tensors; /* one for each input, if the model is to run */

    char *workspace;     /* a temporary folder */
    sigset_t signals;    /* the mask from before it was made */
    const char *stage;   /* NULL once it has been shown */
    struct timespec due; /* when the stages begin to be shown */
} OdsJob;

/* The whole program; returns its exit status. */
int ods_run_main(int argc, char **argv);

/* job.c */
bool ods_do_job(const OdsRequest *request);

/* ports.c */
bool ods_read_ports(OdsJob *job);
/* Whether a compiled library can take or give each of them. */
bool ods_check_ports(OdsPorts ports, const char *kind);
OdsStr ods_port_dim_name(const OdsPort *port, size_t dim);
/* "f32[batch, 3, ?]" */
const char *ods_port_text(OdsArena *arena, const OdsPort *port);

/* inputs.c */
bool ods_read_inputs(OdsJob *job);
/* Gives the function the shapes of the tensors, and those values that decide other shapes. */
void ods_specialise(OdsJob *job);

/* npy.c. As ods_onnx_parse_tensor. */
bool ods_is_npy(OdsStr file);
bool ods_parse_npy(OdsContext *ctx, OdsArena *arena, OdsStr file, OdsOnnxTensor *tensor);

/* lower.c */
/* To the llvm dialect. The outputs get the shapes that were inferred. */
bool ods_lower_model(OdsJob *job);

/* interface.c: the library's header, and the C that implements it. */
void ods_write_model_header(OdsJob *job, const char *name, OdsBuffer *out);
void ods_write_model_entry(OdsJob *job, const char *name, OdsBuffer *out);

/* weights.c: moves large constants from the module to the stream, which must be the workspace's
 * ODS_WEIGHTS_FILE, and appends to `source` the C that includes them from there. */
#define ODS_WEIGHTS_FILE "weights.bin"
void ods_extract_weights(OdsOp *module, FILE *stream, OdsBuffer *source);

/* compile.c: makes ODS_LIBRARY_FILE in the workspace, which exports NAME_run alone. */
#define ODS_LIBRARY_FILE "model.so"
bool ods_compile_model(OdsJob *job, const char *name);

/* execute.c: runs that library's function `entry` on the tensors, and writes the outputs. */
bool ods_execute_model(OdsJob *job, const char *entry);

/* workspace.c. While it is open, a signal that would end the process waits for it to be closed. */
bool ods_open_workspace(OdsJob *job);
const char *ods_workspace_file(OdsJob *job, const char *name);
void ods_close_workspace(OdsJob *job);
/* The child's wait status. If such a signal comes, it ends the child and gives false silently. */
bool ods_wait_for(OdsJob *job, pid_t child, int *status);
/* Names what the job does now. On a terminal that is shown, once the job has taken a while. */
void ods_begin_stage(OdsJob *job, const char *stage);

#endif
