/* What all ops with FunctionOpInterface, and all with CallOpInterface, have in common. */
#ifndef ODS_FUNCTIONS_H
#define ODS_FUNCTIONS_H

#include "ods/symbols.h"
#include "ods/syntax.h"

ODS_BEGIN_DECLS

/* What op's attribute function_type holds. */
const OdsType *ods_signature_of(const OdsOp *op);
/* Changes function_type alone: the caller keeps the body, arg_attrs and res_attrs in step. */
void ods_set_signature(OdsOp *function, OdsTypes inputs, OdsTypes results);

/* A dictionary, or NULL. */
const OdsAttr *ods_argument_attrs(const OdsOp *op, size_t index);
const OdsAttr *ods_result_attrs(const OdsOp *op, size_t index);

/* Gives a function with no body its entry block, and moves the insertion point into that. */
OdsBlock *ods_build_function_entry(OdsBuilder *b, OdsOp *function);

/* The callable op that a call names, or whose result it calls; NULL if there is none. */
OdsOp *ods_resolve_callee(OdsSymbols *symbols, OdsOp *call);

/* Syntax: private @name(%a: i32 {...}) -> (f32 {...}) attributes {...} {...}
 * These two can be an op's `parser` and `printer`, if its type is a builtin function type. */
bool ods_parse_function(OdsParser *p, OdsParsedOp *op);
void ods_print_function(OdsPrinter *p, OdsOp *op);

/* The pieces, for a function with more to its syntax. */

typedef struct {
    OdsArguments arguments; /* all with names, or none */
    OdsTypes inputs, results;
    /* As arg_attrs and res_attrs hold them; NULL if every dictionary is empty. */
    const OdsAttr *input_attrs, *result_attrs;
    bool is_variadic; /* the arguments end with `...` */
} OdsSignature;

/* From the opening parenthesis to the end of the results, which may be left out. */
bool ods_parse_signature(OdsParser *p, bool allow_variadic, OdsSignature *signature);
/* Stores the signature's attributes in op, then takes the optional `attributes {...}` and body. The
 * dictionary may not set a slot that is filled by then. */
bool ods_parse_function_tail(OdsParser *p, const OdsSignature *signature, OdsParsedOp *op);

void ods_print_signature(OdsPrinter *p, OdsOp *function, bool is_variadic);
/* The dictionary leaves out the name, the signature's attributes and the `hidden` slots. */
void ods_print_function_tail(OdsPrinter *p, OdsOp *function, OdsInts hidden);

ODS_END_DECLS

#endif
