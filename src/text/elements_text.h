/* The text of attributes that hold many elements. */
#ifndef ODS_TEXT_ELEMENTS_TEXT_H
#define ODS_TEXT_ELEMENTS_TEXT_H

#include "ods/syntax.h"

/* Each starts at the `<` after its keyword. Where `type` is NULL, it also reads the `: type`. */
bool ods_parse_dense_body(OdsParser *p, const OdsType *type, const OdsAttr **attr);
bool ods_parse_sparse_body(OdsParser *p, const OdsType *type, const OdsAttr **attr);
bool ods_parse_resource_body(OdsParser *p, const OdsType *type, const OdsAttr **attr);
bool ods_parse_array_body(OdsParser *p, const OdsAttr **attr);

/* dense<...>, sparse<...>, dense_resource<...> or array<...>, keyword and all, but no `: type`. */
void ods_print_elements(OdsPrinter *p, const OdsAttr *attr);
/* A dense array's elements alone: 1, 2. The other way is ods_parse_dense_array. */
void ods_print_array_elements(OdsPrinter *p, const OdsAttr *array);

/* "0x..." without its quotes. Decoding writes (text.size - 2) / 2 bytes; false if it is not hex. */
bool ods_decode_hex(OdsStr text, char *bytes);
void ods_print_hex(OdsPrinter *p, OdsStr bytes); /* the digits alone */

#endif
