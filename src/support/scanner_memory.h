/* Has a flex scanner allocate as the rest does; left to itself, it exits when that fails. It needs
 * the options noyyalloc and noyyrealloc. */
#ifndef ODS_SUPPORT_SCANNER_MEMORY_H
#define ODS_SUPPORT_SCANNER_MEMORY_H

#include "support/memory.h"

#define ODS_DEFINE_SCANNER_MEMORY                                                                  \
    void *yyalloc(yy_size_t size, yyscan_t scanner)                                                \
    {                                                                                              \
        (void)scanner;                                                                             \
        return ods_alloc(size, 1);                                                                 \
    }                                                                                              \
    void *yyrealloc(void *memory, yy_size_t size, yyscan_t scanner)                                \
    {                                                                                              \
        (void)scanner;                                                                             \
        return ods_realloc(memory, size, 1);                                                       \
    }

#endif
