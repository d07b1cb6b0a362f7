/* What the files that read an op share. Each step may rely on those above it. */
#ifndef ODS_MODEL_OP_READER_H
#define ODS_MODEL_OP_READER_H

#include "model/op.h"

/* What an op's traits ask for, beyond the flags of its descriptor. */
typedef enum {
    ODS_ASKS_EQUAL_OPERAND_GROUPS = 1 << 0,
    ODS_ASKS_EQUAL_RESULT_GROUPS = 1 << 1,
    ODS_ASKS_SAME_OPERAND_TYPES = 1 << 2,
    ODS_ASKS_SAME_OPERAND_AND_RESULT_TYPES = 1 << 3,
    ODS_ASKS_TYPE_OF_FIRST_ATTR = 1 << 4,
    ODS_ASKS_INFERENCE_HOOK = 1 << 5,
} OdsTraitRequest;

typedef struct {
    OdsModel *model;
    OdsMap ops_by_name;
    OdsMap ops_by_class;          /* of every dialect; filled on first need */
    OdsMap guessed_ops;           /* whose classes are named but not defined */
    OdsMap traits;                /* what has been learnt of each trait record */
    const OdsOpDef **last_user;   /* of each trait, by td_index */
    bool has_inference_interface; /* the input defines InferTypeOpInterface */

    /* The op being read. */
    OdsOpDef *op;
    const char *what;  /* "op 'hello.print'" */
    unsigned requests; /* of OdsTraitRequest */
    bool lacks_parts;  /* some were refused, so what names them cannot be judged */
} OdsOpReader;

void ods_flatten_traits(OdsOpReader *reader);
void ods_read_parts(OdsOpReader *reader);
void ods_read_relations(OdsOpReader *reader);
void ods_plan_inference(OdsOpReader *reader);
void ods_read_effects(OdsOpReader *reader);
void ods_read_op_hooks(OdsOpReader *reader);
void ods_read_checks(OdsOpReader *reader);
void ods_read_builders(OdsOpReader *reader);
void ods_claim_accessor_names(OdsOpReader *reader);

/* The first of the op's traits that is the interface with this name in namespace mlir, or declares
 * its methods; NULL if there is none. */
const TdRecord *ods_find_mlir_interface(const OdsOpDef *op, const char *name);
/* Whether some DeclareOpInterfaceMethods of the op lists the method. */
bool ods_declares_method(const OdsOpDef *op, const char *interface, const char *method);
/* The check that the op's result types are the inferred ones; NULL text if nothing needs it. */
OdsCode ods_inference_check(OdsOpReader *reader);

/* The name of an op's C++ class: "PrintOp" for `def Hello_PrintOp`. */
const char *ods_op_class(OdsModel *model, const TdRecord *op);
/* The likely name of an op from its C++ class alone; NULL if that has no namespace to go by. */
const char *ods_op_name_without_record(OdsModel *model, const char *cpp_name);
/* The whole name of the op that a trait calls by its class, or by that name. */
const char *ods_op_name_of_class(OdsOpReader *reader, const TdRecord *trait, const char *cpp_name);

TdSpan ods_trait_span(const OdsOpDef *op, const TdRecord *trait);
/* Claims the op's prefix followed by these two. */
const char *ods_claim_op_name(OdsOpReader *reader, const char *infix, const char *name);
/* Notes that a convenience of the op is left out. */
void ods_omit_from_op(OdsOpReader *reader, const char *what);

#endif
