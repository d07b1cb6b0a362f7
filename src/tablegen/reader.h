/* What the scanner and the parser share: the files being read, and the preprocessor's state. */
#ifndef ODS_TABLEGEN_READER_H
#define ODS_TABLEGEN_READER_H

#include "support/map.h"
#include "tablegen/program.h"

typedef struct {
    TdInclusion inclusion;
    size_t outer_conditionals;
    void *buffer; /* the scanner's */
} TdOpenFile;

typedef struct {
    TdSpan span;
    bool has_else;
} TdConditional;

typedef struct {
    TdRecords *td;
    TdProgram program;
    const TdOptions *options;
    void *scanner;
    OdsMap files; /* from the TdName of a path */
    ODS_VEC(TdOpenFile) open;
    ODS_VEC(TdConditional) conditionals;
    const char *text; /* of the innermost file */
    uint32_t start;   /* the span offset of text[0] */
    OdsArenaMark before_statement;

    /* For going on after a syntax error. */
    int token, previous_token;
    TdSpan span, previous_span;
    long open_braces;
    bool is_recovering;
    ODS_VEC(TdName *) declared; /* by the statement being parsed */
} TdReader;

static inline TdSpan td_span_of(const TdReader *reader, const char *at, size_t size)
{
    return (TdSpan){reader->start + (uint32_t)(at - reader->text), (uint32_t)size};
}

/* ---- input.c ---- Those that return false have said why, and stopped the load. */

/* Takes over `contents`. */
bool td_open_main(TdReader *reader, const char *path, OdsBuffer *contents);
bool td_open_include(TdReader *reader, const char *path, TdSpan span);
/* Returns to the includer, if there is one. */
void td_close_file(TdReader *reader);

/* ---- preprocess.c ---- Each takes the start of its construct and returns its end. */

/* NULL if the `#` begins no directive. Skips the text that the directive leaves out. */
const char *td_scan_directive(TdReader *reader, const char *at);
/* NULL if it is never closed. */
const char *td_scan_comment(const char *at);

/* ---- literals.c ---- Each returns NULL after reporting a fault. */

const TdValue *td_number_literal(TdRecords *td, OdsStr text, TdSpan span);
/* Takes the text with its quotes. */
const TdValue *td_string_literal(TdRecords *td, OdsStr text, TdSpan span);

/* ---- grammar/td_lexer.l ---- */

/* Parses and runs the file that has been opened, and all that it includes. */
void td_read_program(TdReader *reader);

#endif
