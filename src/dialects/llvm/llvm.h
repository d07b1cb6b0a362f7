/* What the llvm dialect's own files share with the conversion to it and the translation from it. */
#ifndef ODS_DIALECTS_LLVM_H
#define ODS_DIALECTS_LLVM_H

#include "ods/dialects/llvm-dialect.h"

/* Among the constant indices of llvm.getelementptr, stands for the next dynamic one. */
#define ODS_LLVM_DYNAMIC_INDEX INT32_MIN

/* Whether a value in this dialect can have the type. Its members are not looked at. */
bool ods_llvm_is_value_type(const OdsType *type);
/* The type of an aggregate's member; NULL if there is no such member. */
const OdsType *ods_llvm_member_type(const OdsType *aggregate, int64_t index);
const OdsType *ods_llvm_type_at(const OdsType *aggregate, OdsInts position);
/* None for void, otherwise one. */
OdsTypes ods_llvm_function_results(const OdsType *type);
/* The type of a function with this signature; NULL after reporting that LLVM has none. */
const OdsType *ods_llvm_parsed_function_type(OdsParser *p, OdsPlace place, OdsTypes inputs,
                                             OdsTypes results, bool is_variadic);

/* Calls a function of this LLVM type: with no name, the one that the first argument points to.
 * Gives its result, or NULL if it has none. */
OdsValue *ods_llvm_call_named(OdsBuilder *b, OdsStr name, const OdsType *type, OdsValues arguments);

/* Whether an attribute of an argument or a result, such as "llvm.noalias", is one of LLVM's. */
bool ods_llvm_is_parameter_attr(OdsStr name);

/* An enum's keyword that may be left out, and is then its case 0. The printer puts a space first.
 */
uint64_t ods_llvm_accept_keyword(OdsParser *p, const OdsEnumInfo *info);
void ods_llvm_print_keyword(OdsPrinter *p, const OdsEnumInfo *info, uint64_t value);

#endif
