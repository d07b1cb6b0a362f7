/* From the names in a .td file to C identifiers. */
#ifndef ODS_MODEL_C_NAMES_H
#define ODS_MODEL_C_NAMES_H

#include "model/model.h"

/* Whatever cannot stand in an identifier separates words. */
const char *ods_snake_case(OdsModel *model, const char *name); /* lowerBound: lower_bound */
const char *ods_camel_case(OdsModel *model, const char *name); /* lower_bound: LowerBound */
const char *ods_upper_case(OdsModel *model, const char *name); /* lowerBound: LOWER_BOUND */

/* snake_case, with `_` added to a keyword or macro of C or C++ and to the names of generated code's
 * own locals (b, ctx, loc, op, p, params), so that it can name a parameter or a member. */
const char *ods_variable_name(OdsModel *model, const char *name);

/* "::hello" gives "hello", "::mlir::arith" gives "ods_arith", and "::mlir" gives "ods". */
const char *ods_namespace_prefix(OdsModel *model, const char *cpp_namespace);

/* Whether the runtime's headers, or those of C that they include, have the name. */
bool ods_is_runtime_name(const char *name);
bool ods_is_library_name(const char *name);

bool ods_is_identifier(const char *text);
bool ods_is_bare_word(const char *name); /* the IR's text needs no quotes around it */
bool ods_is_blank(const char *text);
/* Users' text as a C string literal, with its quotes. */
const char *ods_string_literal(OdsModel *model, const char *text);

/* Whether C code uses `name` as an identifier: not as a member, nor in a literal or a comment. */
bool ods_mentions(OdsStr code, OdsStr name);
/* The code with `replacement` at each such place. */
const char *ods_substitute(OdsModel *model, const char *code, const char *name,
                           const char *replacement);

#endif
