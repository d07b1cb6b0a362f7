/* What the stages of reading one format share. */
#ifndef ODS_MODEL_FORMAT_READER_H
#define ODS_MODEL_FORMAT_READER_H

#include "model/format.h"
#include "support/suggest.h"

/* Parentheses nest no deeper, which bounds every recursion over a format. */
enum { ODS_MAX_FORMAT_DEPTH = 64 };
/* Which lets the backends build their C by joining strings. */
enum { ODS_MAX_FORMAT_BYTES = 16384 };

typedef struct {
    uint32_t offset, size;
} OdsFormatSpan;

typedef struct {
    OdsModel *model;
    const TdRecord *record;
    const OdsOpDef *op; /* one of these two is set */
    const OdsDef *def;
    const char *source;
    OdsFormat *format;
    bool failed;
    bool has_lost_names;     /* so what seems to be missing may not be */
    uint32_t scanned, depth; /* the lexer's */
} OdsFormatReader;

/* The stages, in order. */
bool ods_parse_format(OdsFormatReader *reader); /* false if there is no tree */
void ods_bind_op_format(OdsFormatReader *reader);
void ods_bind_def_format(OdsFormatReader *reader);
void ods_analyse_format(OdsFormatReader *reader);

/* Fills format->implied. The arrays say which groups have their types shown. */
void ods_find_implied(OdsFormatReader *reader, bool *operand_is_typed, bool *result_is_typed);
/* For a custom<> whose arguments are bound, and for a parameter's variable. */
void ods_bind_directive(OdsFormatReader *reader, OdsElement *custom);
void ods_bind_param_parser(OdsFormatReader *reader, OdsElement *variable);
/* Sets group->anchor; false after reporting that there is not exactly one. */
bool ods_find_anchor(OdsFormatReader *reader, OdsElement *group);
/* Replaces qualified(x) with x, flagged. */
void ods_unwrap_qualified(OdsFormatReader *reader, OdsElement *element);
bool ods_check_arity(OdsFormatReader *reader, OdsElement *directive, size_t count);

OdsElement *ods_new_element(OdsFormatReader *reader, OdsElementKind kind, OdsFormatSpan span,
                            const char *text);
/* These three take a token as it was written, and report what is wrong with it. */
OdsElement *ods_literal_element(OdsFormatReader *reader, OdsFormatSpan span);
OdsElement *ods_string_element(OdsFormatReader *reader, OdsFormatSpan span);
OdsElement *ods_directive_element(OdsFormatReader *reader, OdsFormatSpan span);
const char *ods_format_slice(OdsFormatReader *reader, uint32_t offset, uint32_t size);

bool ods_is_format_keyword(const char *text);

ODS_PRINTF(4, 5)
void ods_format_report(OdsFormatReader *reader, TdSeverity severity, OdsFormatSpan span,
                       const char *message, ...);
#define ods_element_error(reader, element, ...)                                                    \
    ods_format_report(reader, TD_ERROR, ods_element_span(element), __VA_ARGS__)
/* Reports the element's spelling and then `reason`, and makes it invalid. */
void ods_refuse_element(OdsFormatReader *reader, OdsElement *element, const char *reason);
/* An error about the format as a whole. */
#define ods_format_lacks(reader, ...)                                                              \
    ods_format_report(reader, TD_ERROR, (OdsFormatSpan){0}, __VA_ARGS__)
void ods_report_repeat(OdsFormatReader *reader, const OdsElement *element, const OdsElement *first,
                       const char *what);
void ods_report_unknown_variable(OdsFormatReader *reader, OdsElement *variable,
                                 const OdsSuggestion *suggestion);
/* The element as the user wrote it, on one line. */
const char *ods_spell(OdsFormatReader *reader, const OdsElement *element);

static inline OdsFormatSpan ods_element_span(const OdsElement *element)
{
    return (OdsFormatSpan){element->offset, element->size};
}

#endif
