/* The shapes of tensors, as values. */
#ifndef ODS_BUILDERS_SHAPE_H
#define ODS_BUILDERS_SHAPE_H

#include "ods/create.h"

ODS_BEGIN_DECLS

/* An index. A negative axis counts from the end. */
OdsValue *ods_shape_dim(OdsCreate *c, OdsValue *shaped, int64_t axis);
/* A tensor of indexes. */
OdsValue *ods_shape_of(OdsCreate *c, OdsValue *shaped);
/* A !shape.shape. */
OdsValue *ods_shape_from_extents(OdsCreate *c, OdsValues extents);

/* `shape` may have either form. */
OdsValue *ods_shape_to_extent_tensor(OdsCreate *c, const OdsType *type, OdsValue *shape);
/* An index from a tensor, and a !shape.size from a !shape.shape. */
OdsValue *ods_shape_get_extent(OdsCreate *c, OdsValue *shape, size_t axis);

ODS_END_DECLS

#endif
