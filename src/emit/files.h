/* Whole files, from the pieces that backends write. */
#ifndef ODS_EMIT_FILES_H
#define ODS_EMIT_FILES_H

#include "emit/backends.h"

typedef struct {
    OdsPiece piece;
    OdsBackend *emit;
} OdsSection;
typedef ODS_SLICE(OdsSection) OdsSections;

/* `guard` ends the macro that guards the header. */
void ods_write_header(OdsModel *model, OdsSections sections, const char *guard, OdsBuffer *file);
/* `header` is included, unless it is NULL. `path` is what the compiler should call the file. */
void ods_write_source(OdsModel *model, OdsSections sections, const char *header, const char *path,
                      OdsBuffer *file);
/* With nothing around them: documentation, or a file that the user takes over. */
void ods_write_sections(OdsModel *model, OdsSections sections, OdsBuffer *file);

#endif
