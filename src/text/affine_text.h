/* The text of integer sets. That of affine maps and expressions is declared in ods/syntax.h. */
#ifndef ODS_TEXT_AFFINE_TEXT_H
#define ODS_TEXT_AFFINE_TEXT_H

#include "ods/syntax.h"

/* (d0)[s0] : (d0 - s0 >= 0), without affine_set<> around it. */
bool ods_parse_integer_set(OdsParser *p, const OdsAttr **set);
void ods_print_integer_set(OdsPrinter *p, const OdsAttr *set);

#endif
