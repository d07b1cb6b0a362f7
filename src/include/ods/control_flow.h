/* Questions about control flow that take more than one method of ods/interfaces.h to answer. */
#ifndef ODS_CONTROL_FLOW_H
#define ODS_CONTROL_FLOW_H

#include "ods/handles.h"

ODS_BEGIN_DECLS

/* One way that control can pass inside a RegionBranchOpInterface. A NULL region is the outside. */
typedef struct {
    OdsRegion *from, *to;
    OdsOp *sender;    /* a terminator in `from`, or the op itself */
    OdsValues passed; /* a run of the sender's operands */
    OdsValues inputs; /* the arguments or results that receive them */
} OdsRegionEdge;

/* Stops, and returns false, as soon as `visit` does. An edge is valid only while that runs. */
bool ods_visit_region_edges(OdsOp *op, bool (*visit)(const OdsRegionEdge *edge, void *data),
                            void *data);

/* Whether op is sure to end, with defined behaviour, even where the program would not have run it.
 * That says nothing of its effects on memory. */
bool ods_op_is_speculatable(OdsOp *op);

ODS_END_DECLS

#endif
