/* Enums, types, attributes and interfaces by the C++ class that code in a .td file knows them as.
 */
#ifndef ODS_MODEL_CPP_CLASS_H
#define ODS_MODEL_CPP_CLASS_H

#include "model/model.h"

/* "mlir::arith::FastMathFlags": qualified, with no leading "::". */
const char *ods_cpp_class_name(OdsModel *model, const TdRecord *record);

/* The def of `td_class` that a name, qualified or not, means; of several, the chosen dialect's.
 * `index` is filled on first use, under keys that are not records. */
const TdRecord *ods_find_cpp_class(OdsModel *model, OdsMap *index, const char *td_class,
                                   OdsStr cpp_name);

bool ods_in_dialect_namespace(const OdsModel *model, const char *qualified);
/* Whether the output defines an enum or an interface, which name no dialect of their own: it does
 * if the user wrote it, or if it lies in the chosen dialect's namespace. */
bool ods_output_defines(OdsModel *model, const TdRecord *record);

/* A class's name in snake_case behind the prefix of the record's namespace. Reports a name that C
 * cannot have. */
const char *ods_class_prefix(OdsModel *model, const TdRecord *record, const char *class_name);
/* The same in CamelCase. */
const char *ods_class_type(OdsModel *model, const TdRecord *record, const char *class_name);

/* What is left of `text` behind `prefix`; NULL if it does not begin so. */
const char *ods_after_prefix(const char *text, const char *prefix);
bool ods_has_suffix(const char *text, const char *suffix);

#endif
