/* Points: the file locations that are no ranges. Of an OdsNode they have only the first word. */
#ifndef ODS_IR_POINTS_H
#define ODS_IR_POINTS_H

#include "ir/storage.h"

enum { ODS_LOC_POINT, ODS_LOC_RANGE }; /* the tag of a file location */

static inline bool ods_is_point(const OdsAttr *attr)
{
    return attr && attr->node.kind == ODS_ATTR_FILE_LOC && attr->node.tag == ODS_LOC_POINT;
}

const OdsAttr *ods_point_file(const OdsLoc *point);
OdsFileRange ods_point_range(const OdsLoc *point);

#endif
