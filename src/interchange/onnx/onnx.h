/* ONNX's files: models in, and tensors in and out. The context must have the shipped dialects. */
#ifndef ODS_INTERCHANGE_ONNX_H
#define ODS_INTERCHANGE_ONNX_H

#include "ods/ods.h"
#include "support/arena.h"

/* Models */

enum { ODS_ONNX_OLDEST_OPSET = 9, ODS_ONNX_NEWEST_OPSET = 25 };

/* The function that the model's graph becomes, and the attributes of its arguments and results: a
 * string, and an array with a string for each dimension, empty unless that is symbolic. */
#define ODS_ONNX_MAIN "main_graph"
#define ODS_ONNX_NAME "onnx.name"
#define ODS_ONNX_DIM_NAMES "onnx.dim_names"

/* A detached, verified module; NULL after reporting why. An op's location is its node's name.
 * `is_supported` may be NULL; an op that it turns down is listed with those the dialect lacks. */
OdsOp *ods_onnx_import(OdsContext *ctx, const char *path, bool (*is_supported)(const OdsOpInfo *));
/* The same from a file's contents. Such a model can have no external data. */
OdsOp *ods_onnx_import_bytes(OdsContext *ctx, OdsStr file);

/* Writes diagnostics to stderr as `PATH: error: node "NAME": ...`. Borrows the path. */
OdsDiagnosticHandler ods_onnx_diagnostics(const char *path);

/* Element types */

typedef struct {
    const char *type;  /* in MLIR's text */
    unsigned bits;     /* 0 for strings; fewer than 8 are packed in files, but not in memory */
    const char *numpy; /* NumPy's name without the byte order; NULL if it has none */
} OdsOnnxElement;

enum { ODS_ONNX_LAST_CODE = 26 };

/* By the number that files give it. NULL and 0 if there is none. */
const OdsOnnxElement *ods_onnx_element(int64_t code);
int ods_onnx_element_code(const OdsType *type);

/* Tensors */

typedef struct {
    const OdsType *type; /* a tensor of numbers, with a static shape */
    OdsStr bytes;        /* every element, laid out as ods_dense_attr takes them */
} OdsOnnxTensor;

/* The size of `bytes` for such a type; -1 if it is too large to count. */
int64_t ods_onnx_tensor_size(const OdsType *type);

/* From the contents of a TensorProto file. The bytes go in the arena. False after reporting why. */
bool ods_onnx_parse_tensor(OdsContext *ctx, OdsArena *arena, OdsStr file, OdsOnnxTensor *tensor);
/* Its elements must fill whole bytes. The caller checks the stream for errors. */
void ods_onnx_write_tensor(FILE *stream, const char *name, OdsOnnxTensor tensor);

#endif
