/* The keywords of the float types, which the parser and the printer share. */
#ifndef ODS_TEXT_TYPE_NAMES_H
#define ODS_TEXT_TYPE_NAMES_H

#include "ods/types.h"

const char *ods_float_keyword(OdsFloatFormat format);

#endif
