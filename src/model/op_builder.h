/* The functions that build an op. */
#ifndef ODS_MODEL_OP_BUILDER_H
#define ODS_MODEL_OP_BUILDER_H

#include "model/op_reader.h"

typedef struct {
    const char *name; /* in C */
    const OdsCType *type;
} OdsBuilderParam;

typedef struct OdsBuilderDef OdsBuilderDef;

/* After `statements`, which may be its whole body, a builder calls another or gives the op's parts
 * to the runtime. All its code is over `b` and its parameters. */
struct OdsBuilderDef {
    const char *name, *returns, *parameters; /* as C */
    ODS_VEC(OdsBuilderParam) params;         /* those after `b` */
    bool is_custom, is_hook;
    OdsCode statements;

    const OdsBuilderDef *callee;
    OdsCode *arguments; /* one for each of its params */

    /* One for each part; NULL text leaves it empty. All but the attributes are names of variables,
     * of the type that suits the part. `results` is NULL if they are inferred. */
    bool gives_parts;
    OdsCode *operands, *results, *attrs, *successors;
    const char *num_regions; /* of a variadic region, or NULL */
};

/* Whether builders return the op's result rather than the op. */
bool ods_builds_a_value(const OdsOpDef *op);

/* What a builder takes for the part: as ods_part_type, but types for a result. */
const OdsCType *ods_builder_type(const OdsPart *part);
/* Makes `builder` one that gives parts, all empty so far. */
void ods_give_parts(OdsOpReader *reader, OdsBuilderDef *builder, bool gives_results);
/* The attribute for a slot from `value`, an expression of its plain type. */
OdsCode ods_attr_from_value(OdsModel *model, const OdsAttrRule *rule, const char *ctx,
                            OdsCode value);

/* Makes `builder` do what a forwarding call does in C++: give the parts as one of MLIR's default
 * builders would, or call one of the op's builders so far. False if the arguments fit none. */
bool ods_forward(OdsOpReader *reader, OdsBuilderDef *builder, const OdsForwarding *call);

#endif
