/* The functions of an op's descriptor that a user may write. */
#ifndef ODS_MODEL_OP_HOOKS_H
#define ODS_MODEL_OP_HOOKS_H

#include "model/op_reader.h"

typedef struct {
    const char *member; /* of OdsOpInfo; it also ends the hook's name */
    const char *returns, *parameters;
    const char *arguments;    /* to pass them on; NULL if there is no op or adaptor among them */
    const char *flag_field;   /* the bit of the Op class that asks for the hook, or NULL */
    const char *shared_field; /* the string that names a function for several ops, or NULL */
    const char *purpose;      /* the op's name follows */
    const char *skeleton;
} OdsOpHookShape;

extern const OdsOpHookShape ods_op_hook_shapes[ODS_NUM_OP_HOOKS];

/* Gives the op a hook of its own, unless it has one of that kind. */
void ods_add_op_hook(OdsOpReader *reader, OdsOpHookKind kind);
/* Gives it the shared function that its record names; false if that names none. */
bool ods_use_shared_hook(OdsOpReader *reader, OdsOpHookKind kind);

#endif
