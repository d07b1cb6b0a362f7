/* Op, type and attribute interfaces, as tables of C functions.
 *
 * The runtime's own are those of the bundled library. An input that brings MLIR's definition of one
 * gets ours, read from model->runtime_interfaces, so that both agree on its table. */
#ifndef ODS_MODEL_INTERFACE_H
#define ODS_MODEL_INTERFACE_H

#include "model/signature.h"

typedef struct {
    const TdRecord *record;
    const char *name;
    const char *member;   /* in the table */
    const char *function; /* dispatches through it */
    const OdsCType *returns;
    OdsArgDefs args;
    bool is_static;      /* it is not given the object */
    bool is_shared;      /* its code is a `methodBody`, which implementers do not declare */
    const char *source;  /* its default or shared code as written; NULL if it has neither */
    TdSpan span;         /* of that */
    OdsCode common_code; /* the same in C; NULL text unless it serves every implementer */
} OdsMethodDef;

struct OdsInterfaceDef {
    const TdRecord *record;
    const OdsCType *object; /* of an op, a type or an attribute */
    const char *noun;       /* "op", "type" or "attr", which also names the object in C */
    const char *name;       /* as ods_interface_name gives it */
    const char *c_prefix;   /* "ods_call_op" */
    const char *c_table;    /* "OdsCallOpMethods" */
    const char *description, *declarations;
    ODS_VEC(OdsMethodDef) methods; /* those that have a counterpart in C */
    OdsCode verify;                /* statements over `op` */
    OdsCode common_check;          /* a call of them, made on first need */
    bool has_check;                /* it has `verify` code, mapped or not */
    bool is_runtime, is_defined_here, is_library;
    bool is_borrowed; /* it is defined here, but another dialect that includes it may do so too */
};

/* What an implementer puts in the table for one method: a hook, code, or else the default. */
typedef struct {
    const char *hook;
    OdsCode code;
} OdsMethodBinding;

/* One interface as one op, type or attribute implements it. */
typedef struct OdsImplementation {
    const OdsInterfaceDef *interface;
    const char *c_prefix, *c_type; /* the implementer's */
    OdsMethodBinding *bindings;    /* one for each method */
    OdsCode check;
} OdsImplementation;

typedef struct {
    const TdRecord *record;
    const char *c_prefix;
    const char *c_type; /* an op's struct, which its hooks take; NULL for the others */
    const OdsOpDef *op; /* NULL for the others */
    const OdsDef *def;  /* NULL for an op */
} OdsImplementer;

/* Adds to model->interfaces those that the output defines. */
void ods_read_interfaces(OdsModel *model);

/* Reads an interface, or the one that a Declare...InterfaceMethods is for. */
OdsInterfaceDef *ods_interface_def(OdsModel *model, const TdRecord *record);
/* A method's default or shared code in C; `op` may be NULL. NULL text if it cannot be mapped. */
OdsCode ods_translate_method(OdsModel *model, const OdsInterfaceDef *interface,
                             const OdsMethodDef *method, const OdsOpDef *op);
/* Likewise its `verify` code. */
OdsCode ods_translate_interface_check(OdsModel *model, const OdsInterfaceDef *interface,
                                      const OdsOpDef *op);

/* The name under which the runtime knows an interface or a native trait; see OdsInterface. */
const char *ods_interface_name(OdsModel *model, const TdRecord *record);
/* By its class name, qualified or not; NULL if the input has none. */
const TdRecord *ods_find_interface_record(OdsModel *model, OdsStr cpp_name);

/* `trait` is the interface, or its Declare...InterfaceMethods. Adds a hook for each method that the
 * implementer must supply. NULL if the interface cannot be claimed, for want of a method. */
const OdsImplementation *ods_implement(OdsModel *model, const OdsImplementer *implementer,
                                       const TdRecord *trait);

/* Warns of each of the op's `methodBodies` that names no method. */
void ods_check_method_bodies(OdsModel *model, const OdsOpDef *op);

/* The interface's own check of an op that implements it, a condition over `op` that has reported
 * when it fails; NULL text if it has none. */
OdsCode ods_implementation_check(const OdsImplementation *implementation, bool with_regions);

#endif
