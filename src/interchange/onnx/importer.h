/* What the files of the importer share. A function here that returns false or NULL has reported
 * why, at the builder's location, unless it says otherwise. */
#ifndef ODS_INTERCHANGE_ONNX_IMPORTER_H
#define ODS_INTERCHANGE_ONNX_IMPORTER_H

#include "generated/onnx.pb-c.h"
#include "interchange/onnx/onnx.h"
#include "ods/dialects/onnx-dialect.h"
#include "support/map.h"
#include "support/vec.h"

/* The names of one graph. Both maps are keyed on string attributes. */
typedef struct OdsOnnxScope {
    struct OdsOnnxScope *outer;
    OdsMap values;
    OdsMap declared; /* an Onnx__TypeProto */
    OdsValue *none;  /* made on first use */
} OdsOnnxScope;

typedef struct {
    OdsBuilder b;
    OdsArena arena;   /* scratch, released after each node and initialiser */
    const char *path; /* of the model; NULL if it has no folder to hold external data */
    int64_t opset;
    const OdsType *elements[ODS_ONNX_LAST_CODE + 1]; /* by code; made on first use */
    OdsMap read;                                     /* the names that anything reads */
    OdsOnnxScope *scope;
    size_t sparse_stored, sparse_written; /* the bytes of all sparse tensors so far */
} OdsOnnxImporter;

/* A node on its way to being an op. */
typedef struct {
    const Onnx__NodeProto *proto; /* NULL for an op that the importer adds */
    const OdsOpInfo *info;
    OdsValue **inputs; /* NULL where one is left out */
    size_t num_inputs;
    const OdsAttr *attrs; /* a dictionary, or NULL */
} OdsOnnxNode;

#define ODS_ONNX_ERROR(im, ...) ods_error((im)->b.loc, __VA_ARGS__)

static inline const OdsAttr *ods_onnx_key(const OdsOnnxImporter *im, const char *name)
{
    return ods_string_attr(im->b.ctx, ods_str(name));
}

static inline OdsStr ods_onnx_bytes(ProtobufCBinaryData data)
{
    return (OdsStr){(const char *)data.data, data.len};
}

/* wire.c. Free the message with protobuf_c_message_free_unpacked. */
void *ods_onnx_unpack(const OdsLoc *loc, const ProtobufCMessageDescriptor *descriptor, OdsStr file);

/* types.c. The first two report nothing. */
const OdsType *ods_onnx_element_type(OdsOnnxImporter *im, int64_t code);
const OdsType *ods_onnx_type(OdsOnnxImporter *im, const Onnx__TypeProto *proto);
const OdsAttr *ods_onnx_dim_names(OdsOnnxImporter *im, const Onnx__TypeProto *proto);

/* tensors.c */
const OdsAttr *ods_onnx_dense(OdsOnnxImporter *im, const Onnx__TensorProto *proto);
const OdsAttr *ods_onnx_dense_from_sparse(OdsOnnxImporter *im,
                                          const Onnx__SparseTensorProto *proto);

/* external.c: `size` bytes, in the arena. */
const char *ods_onnx_read_external(OdsOnnxImporter *im, const Onnx__TensorProto *proto,
                                   size_t size);

/* operators.c: which op a node becomes. Only the first reports. */
bool ods_onnx_check_operators(OdsOnnxImporter *im, const Onnx__GraphProto *graph,
                              bool (*is_supported)(const OdsOpInfo *));
const OdsOpInfo *ods_onnx_choose_op(OdsOnnxImporter *im, const Onnx__NodeProto *node);
bool ods_onnx_output_is_read(OdsOnnxImporter *im, const Onnx__NodeProto *node, size_t output);
const Onnx__AttributeProto *ods_onnx_find_attribute(const Onnx__NodeProto *node, const char *name);

typedef struct {
    enum { ODS_ONNX_NOWHERE, ODS_ONNX_SLOT, ODS_ONNX_OPERAND, ODS_ONNX_REGION } kind;
    size_t index;
} OdsOnnxPlace;

/* The part of the op that an attribute fills. */
OdsOnnxPlace ods_onnx_attribute_place(const OdsOpInfo *info, const char *name);

/* nodes.c */
bool ods_onnx_import_node(OdsOnnxImporter *im, const Onnx__NodeProto *proto);
OdsOp *ods_onnx_emit(OdsOnnxImporter *im, const OdsOnnxNode *node);
OdsValue *ods_onnx_emit_constant(OdsOnnxImporter *im, const OdsAttr *elements);

/* upgrades.c: emits the node, with whatever makes it mean what it did in the model's opset. Returns
 * the op whose results are the node's outputs. */
OdsOp *ods_onnx_emit_upgraded(OdsOnnxImporter *im, OdsOnnxNode *node);

/* result_types.c. `declared` may be NULL. NULL, with no report, if nothing tells the type. */
const OdsType *ods_onnx_result_type(OdsOnnxImporter *im, OdsOp *op, size_t result,
                                    const OdsType *declared);

/* graphs.c */
bool ods_onnx_import_subgraph(OdsOnnxImporter *im, const Onnx__GraphProto *graph,
                              OdsRegion *region);
bool ods_onnx_define(OdsOnnxImporter *im, const char *name, OdsValue *value);
OdsValue *ods_onnx_look_up(OdsOnnxImporter *im, const char *name);

#endif
