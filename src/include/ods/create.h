/* An OdsCreate is the one value behind every dialect builder and index expression:
 *
 *     OdsCreate *c = ods_create_begin(b, loc);
 *     ods_memref_store(c, ods_math_exp(c, x), output, ODS_CELL(i));
 *     return ods_create_end(c);
 *
 * Misuse is reported at its location and gives NULL. Given NULL, a function gives NULL and says
 * nothing more, so a run of calls needs one check, at its end. */
#ifndef ODS_CREATE_H
#define ODS_CREATE_H

#include "ods/builder.h"

ODS_BEGIN_DECLS

/* Owns the index expressions and the lists that are made through it. */
typedef struct OdsCreate OdsCreate;

/* Borrows b, builds at its insertion point and moves that into and out of regions. With a NULL b it
 * is in analysis mode: index expressions work, and an attempt to build an op is reported. b has loc
 * until c ends; loc may be NULL only if there is a b, to keep the one it has. */
OdsCreate *ods_create_begin(OdsBuilder *b, const OdsLoc *loc);
/* Frees c. False if anything went wrong, a region that is still open included. */
bool ods_create_end(OdsCreate *c);

OdsContext *ods_create_context(const OdsCreate *c);
const OdsLoc *ods_create_loc(const OdsCreate *c);
/* For generated builders. NULL, with a report, in analysis mode. */
OdsBuilder *ods_create_builder(OdsCreate *c);
bool ods_create_is_analysis(const OdsCreate *c);
bool ods_create_has_failed(const OdsCreate *c);
/* Zeroed room for a list, until c ends. */
void *ods_create_array(OdsCreate *c, size_t count, size_t element_size);

/* Regions. Whatever opens one, a loop or a conditional of any dialect, moves c inside it and opens
 * a scope. These close the innermost one. They pair up even if opening it failed. */

void ods_else(OdsCreate *c);
void ods_end(OdsCreate *c);
/* The same, yielding values. The results are those of the op that ends. */
void ods_else_with(OdsCreate *c, OdsValues yielded);
OdsValues ods_end_with(OdsCreate *c, OdsValues yielded);

/* Opens a scope for a region that the caller has just entered by itself. ods_end closes it, and
 * leaves the builder where it is. */
void ods_scope(OdsCreate *c);

ODS_END_DECLS

#endif
