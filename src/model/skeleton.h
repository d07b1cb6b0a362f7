/* What -gen-hooks writes: the hooks of a dialect, its patterns and its passes, less those that the
 * user has written. */
#ifndef ODS_MODEL_SKELETON_H
#define ODS_MODEL_SKELETON_H

#include "model/dialect.h"

/* Like ods_read_model. It reads patterns and passes too if there is a `group_name`, by which their
 * C is known, or if they are all that the main file defines. */
void ods_read_skeleton(OdsModel *model, const OdsSelection *selection);

/* Notes each function that the C text defines, but for those that a macro spells out. */
void ods_note_written_functions(OdsModel *model, const char *source);
bool ods_is_written(const OdsModel *model, const char *function);

#endif
