/* Bytes as hexadecimal strings, the form of large dense elements and of resources. */
#ifndef ODS_TEXT_HEX_H
#define ODS_TEXT_HEX_H

#include "ods/handles.h"

/* Reads 0x and pairs of digits into (text.size - 2) / 2 bytes. False if the text is not that. */
bool ods_decode_hex(OdsStr text, char *bytes);
/* The digits alone. */
void ods_print_hex(OdsPrinter *p, OdsStr bytes);

#endif
