/* The inside of the printer. */
#ifndef ODS_TEXT_PRINTER_H
#define ODS_TEXT_PRINTER_H

#include "ir/context.h"

struct OdsPrinter {
    OdsBuffer out; /* append to it freely */
};

static inline void ods_put_char(OdsPrinter *p, char c)
{
    ods_buffer_char(&p->out, c);
}

/* Inline, so that the length of a literal is known when compiling. */
static inline void ods_put(OdsPrinter *p, const char *text)
{
    ods_buffer_text(&p->out, text);
}

/* Writes out what has gathered, if that is much. Long loops call it now and then. */
void ods_printer_flush(OdsPrinter *p);

/* The literals. None of these prints the ` : type` that may follow. */

/* An integer or a float; an i1 as true or false. Returns whether it is a float written in hex. */
bool ods_print_number(OdsPrinter *p, const OdsAttr *attr);
/* dense<...>, sparse<...> or dense_resource<...>, whole. */
void ods_print_elements(OdsPrinter *p, const OdsAttr *attr);
/* "1, 2" and nothing around it. */
void ods_print_dense_array_elements(OdsPrinter *p, const OdsAttr *attr);
/* (d0) : (d0 >= 0), without the keyword and its brackets. */
void ods_print_integer_set(OdsPrinter *p, const OdsAttr *set);

#endif
