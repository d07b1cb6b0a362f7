/* What the writers of parsers and printers share. All text is in the model's arena. */
#ifndef ODS_EMIT_FORMAT_WRITER_H
#define ODS_EMIT_FORMAT_WRITER_H

#include "emit/format.h"
#include "model/format.h"

/* Parsers are expressions: steps, each true if it succeeded, one to a line. */

typedef ODS_VEC(const char *) OdsSteps;

typedef struct OdsParserWriter OdsParserWriter;
struct OdsParserWriter {
    OdsOut *out;
    OdsModel *model;
    const char *stem;                   /* names its functions */
    const char *parameters, *arguments; /* of the functions that hold its loops */
    /* The step for an element other than a literal, spacing, a group or an oilist. If `is_there`,
     * the group that it opens has seen to its guard. May return NULL for none. */
    const char *(*step)(OdsParserWriter *w, const OdsElement *element, bool is_there);
    /* Whether a hook that has been called gave the element a value. */
    const char *(*was_parsed)(OdsParserWriter *w, const OdsElement *element);
};

void ods_add_step(OdsParserWriter *w, OdsSteps *steps, const char *step);
OdsSteps ods_steps_for(OdsParserWriter *w, OdsElements elements);
/* `lead` and the steps, which line up under the first. */
const char *ods_chain(OdsParserWriter *w, const char *lead, OdsSteps steps);
/* `step`, if the guard holds or has no lookahead. */
const char *ods_guarded(OdsParserWriter *w, const OdsGuard *guard, const char *step);
/* Takes the comma, if the list goes on. */
const char *ods_list_goes_on(OdsParserWriter *w, const OdsGuard *more);
/* Shares a function with this body, and returns the step that calls it. */
const char *ods_loop_step(OdsParserWriter *w, const char *what, const char *body);
/* Reads one value through the pointer `to`. Not for numbers, nor for a slot's enum. */
const char *ods_read_written(OdsParserWriter *w, const OdsWritten *written, const char *to);

/* Printers are statements. Where spaces go is decided while they are written. */

/* A name, as in %a or ^b, is a word that may also go on with a hyphen. */
typedef enum { ODS_IN_WORD = 1, ODS_IN_NUMBER = 2, ODS_IN_NAME = 4, ODS_IN_VALUE = 8 } OdsEnding;

typedef struct {
    bool is_due; /* before the next literal or value */
    bool after_punctuation;
    unsigned endings; /* how what was printed last may end, so that tokens are kept apart */
} OdsSpacing;

typedef struct {
    OdsOut *out;
    OdsModel *model;
    OdsBuffer body;
    const char *pending; /* text that is not yet in a statement */
    unsigned depth;
    OdsSpacing spacing;
    bool is_for_op;
} OdsPrinterWriter;

OdsPrinterWriter ods_printer_writer(OdsOut *out);
void ods_write_text(OdsPrinterWriter *w, const char *text);
void ods_write_statement(OdsPrinterWriter *w, const char *statement);
void ods_write_if(OdsPrinterWriter *w, const char *condition);
void ods_write_else(OdsPrinterWriter *w);
void ods_write_end(OdsPrinterWriter *w);
/* A literal, spacing or a gap. */
void ods_write_literal(OdsPrinterWriter *w, const OdsElement *element);
/* The space before a value; `written` is NULL if it is not known how that opens. */
void ods_space_value(OdsPrinterWriter *w, const OdsWritten *written);
/* The statement that prints one value. Not for a slot's enum. */
const char *ods_print_written(OdsOut *out, const OdsWritten *written, const char *value);
/* Returns the statements, and frees the writer. */
const char *ods_finish_printer(OdsPrinterWriter *w);

/* Either. */

const char *ods_code_text(OdsOut *out, OdsCode code); /* "NULL" if it has none */
const char *ods_enum_info(OdsOut *out, const OdsEnumDef *def);
/* `a || b`; either may be NULL. */
const char *ods_either(OdsModel *model, const char *a, const char *b);
const char *ods_negated(OdsModel *model, const char *condition);
/* The body, opened with `OdsContext *ctx = context;` if it uses ctx. */
OdsStr ods_with_context(OdsModel *model, const char *context, const char *body);

const char *ods_emit_op_parser(OdsOut *out, const OdsOpDef *op);
const char *ods_emit_op_printer(OdsOut *out, const OdsOpDef *op);

#endif
