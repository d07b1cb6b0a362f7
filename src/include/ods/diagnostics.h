/* Diagnostics go to the context's handler. The default one writes them to stderr. */
#ifndef ODS_DIAGNOSTICS_H
#define ODS_DIAGNOSTICS_H

#include <stdarg.h>
#include <stdio.h>

#include "ods/handles.h"

ODS_BEGIN_DECLS

/* A note belongs to the diagnostic before it. */
typedef enum { ODS_ERROR, ODS_WARNING, ODS_REMARK, ODS_NOTE } OdsSeverity;
const char *ods_severity_name(OdsSeverity severity);

typedef struct {
    OdsSeverity severity;
    const OdsLoc *loc;
    const char *message; /* valid only while the handler runs */
} OdsDiagnostic;

typedef struct {
    void (*report)(void *data, const OdsDiagnostic *diagnostic); /* NULL: the default */
    void *data;
} OdsDiagnosticHandler;

/* Returns the handler it replaces. */
OdsDiagnosticHandler ods_set_diagnostic_handler(OdsContext *ctx, OdsDiagnosticHandler handler);

/* Writes `file:line:col: error: message`, with the source line if the context has that file. */
void ods_write_diagnostic(FILE *stream, const OdsDiagnostic *diagnostic);

/* Lets diagnostics quote a file. Borrows name and text until the source is removed. */
void ods_add_source(OdsContext *ctx, const char *name, OdsStr text);
void ods_remove_source(OdsContext *ctx, const char *name);

/* With a NULL loc these report nothing, so one check serves those who only want its verdict. The
 * ones that return bool return false, for `return ods_error(...)`. */
ODS_PRINTF(2, 3) bool ods_error(const OdsLoc *loc, const char *format, ...);
ODS_PRINTF(2, 3) bool ods_note(const OdsLoc *loc, const char *format, ...);
ODS_PRINTF(3, 4) void ods_report(OdsSeverity severity, const OdsLoc *loc, const char *format, ...);
ODS_PRINTF(3, 0)
void ods_vreport(OdsSeverity severity, const OdsLoc *loc, const char *format, va_list args);

/* An error at the op that opens with "'dialect.name' op ". */
ODS_PRINTF(2, 3) bool ods_op_error(const OdsOp *op, const char *format, ...);

/* For languages that cannot make a variadic call: the message is taken as it is. */
void ods_report_text(OdsSeverity severity, const OdsLoc *loc, const char *message);
bool ods_op_error_text(const OdsOp *op, const char *message);

/* What the skeleton of a hook calls until someone writes the hook. */
bool ods_unwritten_hook(OdsContext *ctx, const char *hook);

ODS_END_DECLS

#endif
