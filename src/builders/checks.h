/* How the dialect builders check what they are given. `who` is the public function's name. */
#ifndef ODS_BUILDERS_CHECKS_H
#define ODS_BUILDERS_CHECKS_H

#include "builders/create.h"
#include "ods/index.h"
#include "ods/ods.h"

/* False for NULL, which is reported unless an earlier failure explains it. */
bool ods_is_given(OdsCreate *c, const char *who, const void *argument);
bool ods_are_given(OdsCreate *c, const char *who, OdsValues values);
bool ods_are_types_given(OdsCreate *c, const char *who, OdsTypes types);
/* The builder; NULL in analysis mode, or if an operand is. */
OdsBuilder *ods_builder_for(OdsCreate *c, const char *who, OdsValues operands);
/* The same for an op that is also given a type. */
OdsBuilder *ods_typed_builder_for(OdsCreate *c, const char *who, const OdsType *type,
                                  OdsValues operands);

/* Reports "WHO needs WANTED, but has 'TYPE'", and returns NULL. */
void *ods_wrong_type(OdsCreate *c, const char *who, const char *wanted, const OdsType *found);
/* `what` is a plural. */
bool ods_has_count(OdsCreate *c, const char *who, const char *what, size_t wanted, size_t found);
bool ods_is_ranked_memref(OdsCreate *c, const char *who, const OdsType *type);
/* Whether `type` is ranked and has the axis. A negative one is made to count from the start. */
bool ods_has_axis(OdsCreate *c, const char *who, const OdsType *type, int64_t *axis);
bool ods_is_lane_count(OdsCreate *c, const char *who, int64_t lanes);
/* Whether it is an integer expression that may be used here. */
bool ods_is_integer_index(OdsCreate *c, const char *who, const OdsIndex *index);
/* Builds the indexes, each of which must be an integer. */
bool ods_build_indexes(OdsCreate *c, const char *who, OdsIndexes indexes, OdsValues *values);

/* Each passes on what a generated builder gave if the op's own verifier accepts it, and otherwise
 * marks c as failed. */
OdsOp *ods_verified_op(OdsCreate *c, OdsOp *op);
OdsValue *ods_verified(OdsCreate *c, OdsValue *result);

/* What a failure gives for a list, so that the caller may still index it. */
OdsValues ods_null_values(OdsCreate *c, size_t count);

#endif
