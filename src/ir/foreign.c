/* What other languages call in place of C's inline functions and variadic calls. */
#define ODS_INLINE extern inline
#include "ods/ods.h"

void ods_report_text(OdsSeverity severity, const OdsLoc *loc, const char *message)
{
    ods_report(severity, loc, "%s", message);
}

bool ods_op_error_text(const OdsOp *op, const char *message)
{
    return ods_op_error(op, "%s", message);
}

bool ods_parser_error_text(OdsParser *p, OdsPlace place, const char *message)
{
    return ods_parser_error(p, place, "%s", message);
}
