/* Users' text in Markdown. */
#ifndef ODS_EMIT_MARKDOWN_H
#define ODS_EMIT_MARKDOWN_H

#include "emit/out.h"

/* On one line, fit for a table's cell, and with no markup left but the text's own code spans. */
const char *ods_markdown_text(OdsOut *out, const char *text);
/* A code span; `in_table` if it is to stand in a cell. Empty for an empty text. */
const char *ods_markdown_code(OdsOut *out, const char *text, bool in_table);

/* A description, which is Markdown already, without the indentation it has in the .td file. */
void ods_emit_description(OdsOut *out, const char *text);

#endif
