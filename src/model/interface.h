/* Op, type and attribute interfaces, as tables of C functions.
 *
 * The runtime's own are those of the bundled library. An input that brings MLIR's definition of one
 * gets ours, read from model->runtime_interfaces, so that both agree on its table. */
#ifndef ODS_MODEL_INTERFACE_H
#define ODS_MODEL_INTERFACE_H

#include "model/snippet.h"

/* One interface as one op, type or attribute implements it. */
typedef struct OdsImplementation OdsImplementation;

typedef struct {
    const TdRecord *record;
    const char *c_prefix;
    const char *c_type; /* an op's struct, which its hooks take; NULL for the others */
    const OdsOpDef *op; /* NULL for the others */
} OdsImplementer;

/* Adds to model->interfaces those that the output defines. */
void ods_read_interfaces(OdsModel *model);

/* The name under which the runtime knows an interface or a native trait; see OdsInterface. */
const char *ods_interface_name(OdsModel *model, const TdRecord *record);
/* By its class name, qualified or not; NULL if the input has none. */
const TdRecord *ods_find_interface_record(OdsModel *model, OdsStr cpp_name);

/* `trait` is the interface, or its Declare...InterfaceMethods. Adds a hook for each method that the
 * implementer must supply. NULL if the interface cannot be claimed, for want of a method. */
const OdsImplementation *ods_implement(OdsModel *model, const OdsImplementer *implementer,
                                       const TdRecord *trait);

/* The interface's own check of an op that implements it, a condition over `op` that has reported
 * when it fails; NULL text if it has none. */
OdsCode ods_implementation_check(const OdsImplementation *implementation, bool with_regions);

#endif
