/* Command lines in LLVM's manner: one dash or two, `-name=value` or `-name value`, and flags and
 * files in any order. */
#ifndef ODS_SUPPORT_FLAGS_H
#define ODS_SUPPORT_FLAGS_H

#include <stdio.h>

#include "ods/base.h"

typedef struct {
    const char *name;  /* without dashes; the value of a lone capital may be joined to it */
    const char *value; /* what --help calls its value; "[=X]" if optional; NULL for a switch */
    const char *help;  /* NULL keeps it out of --help */
} OdsFlag;

typedef struct {
    const char *tool;
    const OdsFlag *flags;
    size_t num_flags;
    char *const *next, *const *end; /* the words not yet read */
    bool only_files;                /* after `--` */
} OdsCommandLine;

typedef enum { ODS_WORD_END, ODS_WORD_BAD, ODS_WORD_FILE, ODS_WORD_FLAG } OdsWordKind;

typedef struct {
    OdsWordKind kind;
    size_t flag;       /* its index */
    const char *value; /* a file, or a flag's value */
    bool is_on;        /* false for a switch given as `-name=false` */
} OdsWord;

/* A bad word has been reported on stderr. */
OdsWord ods_next_word(OdsCommandLine *line);
void ods_list_flags(const OdsCommandLine *line, FILE *out);

/* Writes "tool: error: ..." to stderr, and returns false. */
ODS_PRINTF(2, 3) bool ods_tool_error(const char *tool, const char *format, ...);

#endif
