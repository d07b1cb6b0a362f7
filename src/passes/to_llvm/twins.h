/* Conversion of an op to its twin: an llvm op with the same operands, and attributes of like names.
 */
#ifndef ODS_PASSES_TO_LLVM_TWINS_H
#define ODS_PASSES_TO_LLVM_TWINS_H

#include "ods/conversion.h"

enum { ODS_MAX_TWIN_SLOTS = 8 };

/* Sets each of the twin's slots from op's attributes, or to NULL. */
void ods_fill_twin_slots(OdsRewriter *rw, const OdsOp *op, const OdsOpInfo *twin,
                         const OdsAttr **slots);

/* A number or dense elements with converted types, and the same bits. Others stay as they are. */
const OdsAttr *ods_convert_constant(OdsRewriter *rw, const OdsAttr *constant);

/* Builds one result of that type from scalars or 1-D vectors. */
typedef OdsValue *OdsRowBuilder(OdsRewriter *rw, OdsOp *op, OdsValues operands, const OdsType *type,
                                const void *data);

/* Replaces an elementwise op with one result and up to three operands. A vector of several
 * dimensions is an array of rows, which are built one by one. */
bool ods_convert_by_rows(OdsRewriter *rw, OdsOp *op, const OdsAdaptor *adaptor,
                         OdsRowBuilder *build, const void *data);

/* Its data is the twin's OdsOpInfo. */
OdsRowBuilder ods_build_twin;

/* False, with the reason, if op has floats that LLVM keeps as mere integers. */
bool ods_has_native_floats(OdsRewriter *rw, const OdsOp *op);

/* For an elementwise op; the pattern's data is the twin's OdsOpInfo. */
bool ods_convert_to_twin(OdsRewriter *rw, OdsOp *op, const OdsAdaptor *adaptor);

#define ODS_TWINS(dialect, op, twin)                                                               \
    {                                                                                              \
#dialect "." #op "-to-llvm", &ods_##dialect##_##op##_info, .convert = ods_convert_to_twin, \
                                                                   .data = &ods_llvm_##twin##_info \
    }

#endif
