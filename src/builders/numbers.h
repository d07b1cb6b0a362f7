/* What the builders that compute with numbers share. */
#ifndef ODS_BUILDERS_NUMBERS_H
#define ODS_BUILDERS_NUMBERS_H

#include "builders/checks.h"
#include "dialects/common/scalars.h"

typedef enum { ODS_FLOATS, ODS_SIGNED_INTEGERS, ODS_UNSIGNED_INTEGERS, ODS_FAMILIES } OdsFamily;

/* Whether it is a float, an integer, index, or a vector of one of them. */
bool ods_is_numeric(OdsCreate *c, const char *who, const OdsType *type);
OdsFamily ods_number_family(const OdsType *numeric);

/* Repeats a scalar in the shape of `like`, if that is a vector type. */
OdsValue *ods_splat_like(OdsBuilder *b, const OdsType *like, OdsValue *x);

/* The number as an attribute of a scalar type, or NULL after reporting that it has none such. */
const OdsAttr *ods_number_from_double(OdsCreate *c, const char *who, const OdsType *type,
                                      double value);
const OdsAttr *ods_number_from_integer(OdsCreate *c, const char *who, const OdsType *type,
                                       int64_t value);

#endif
