/* Symbols are ops with a string attribute `sym_name`, directly inside a symbol table op. */
#ifndef ODS_SYMBOLS_H
#define ODS_SYMBOLS_H

#include "ods/handles.h"

ODS_BEGIN_DECLS

typedef enum { ODS_PUBLIC, ODS_PRIVATE, ODS_NESTED } OdsVisibility;

/* A string attribute; NULL if op is NULL or no symbol. */
const OdsAttr *ods_symbol_name(const OdsOp *op);
OdsVisibility ods_symbol_visibility(const OdsOp *op);
void ods_symbol_set_visibility(OdsOp *op, OdsVisibility visibility);

/* The closest op, from op outwards, that is a symbol table; NULL if there is none. */
OdsOp *ods_nearest_symbol_table(OdsOp *op);

/* An index of each symbol table, built when it is first searched. It stays right while symbols come
 * and go through the functions below alone. The caller owns what it creates; a verifier borrows. */
typedef struct OdsSymbols OdsSymbols;
OdsSymbols *ods_symbols_create(void);
void ods_symbols_destroy(OdsSymbols *symbols);

/* `name` is a string or a symbol reference. NULL if nothing is so called. */
OdsOp *ods_lookup_symbol_in(OdsSymbols *symbols, OdsOp *table, const OdsAttr *name);
OdsOp *ods_lookup_symbol(OdsSymbols *symbols, OdsOp *from, const OdsAttr *name);

/* Appends a detached symbol to table, renaming it if its name is taken. Returns its name. */
const OdsAttr *ods_insert_symbol(OdsSymbols *symbols, OdsOp *table, OdsOp *symbol);
void ods_erase_symbol(OdsSymbols *symbols, OdsOp *symbol);

ODS_END_DECLS

#endif
