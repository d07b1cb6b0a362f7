/* Interned text: equal names are one pointer. A zeroed table is empty. */
#ifndef ODS_SUPPORT_NAMES_H
#define ODS_SUPPORT_NAMES_H

#include "support/arena.h"
#include "support/set.h"

typedef struct {
    size_t size;
    char text[]; /* ends in a NUL */
} OdsName;

typedef struct {
    OdsSet set;
    OdsArena arena;
} OdsNames;

/* The name lives as long as the table. */
const OdsName *ods_intern(OdsNames *names, OdsStr text);
/* NULL if the text was never interned. */
const OdsName *ods_names_find(const OdsNames *names, OdsStr text);
void ods_names_free(OdsNames *names);

static inline OdsStr ods_name_str(const OdsName *name)
{
    return (OdsStr){name->text, name->size};
}

/* What follows the last `::` of a C++ name, or all of it. Accepts NULL. */
const char *ods_unqualified(const char *cpp_name);

#endif
