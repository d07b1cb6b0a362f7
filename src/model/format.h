/* The assemblyFormat of an op, a type or an attribute: parsed, checked and analysed. */
#ifndef ODS_MODEL_FORMAT_H
#define ODS_MODEL_FORMAT_H

#include "model/model.h"

/* Call these last, when all else about the owner has been read. NULL if it has no format, or after
 * reporting what is wrong with it. They add the hooks of custom<> directives. */
const OdsFormat *ods_read_op_format(OdsModel *model, const OdsOpDef *op);
const OdsFormat *ods_read_def_format(OdsModel *model, const OdsDef *def);

/* The format on one line, for documentation. */
const char *ods_format_text(const OdsFormat *format);

#endif
