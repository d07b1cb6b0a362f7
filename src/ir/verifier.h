/* The parts of the verifier. Each returns false after reporting. */
#ifndef ODS_IR_VERIFIER_H
#define ODS_IR_VERIFIER_H

#include "ir/queries.h"

/* That a registered op has the parts its descriptor declares, and that they meet its constraints.
 */
bool ods_verify_signature(OdsOp *op);
bool ods_verify_elementwise(OdsOp *op);
bool ods_verify_symbol(OdsOp *op);
/* The ops in a table that have a verify_symbol_uses, down to and with the nearest tables. */
typedef ODS_SLICE(OdsOp *) OdsSymbolUsers;
bool ods_verify_symbol_table(OdsOp *table, bool has_many_names, OdsSymbolUsers users,
                             OdsSymbols *symbols);
/* That each value used inside root may be seen there: dominance and isolation. It does not look
 * into the nested ops that are isolated from above. */
bool ods_verify_visibility(OdsOp *root);

#endif
