/* The parts of the verifier. Each returns false after reporting. */
#ifndef ODS_IR_VERIFIER_H
#define ODS_IR_VERIFIER_H

#include "ir/layout.h"

/* That a registered op has the parts its descriptor declares, and that they meet its constraints.
 */
bool ods_verify_signature(OdsOp *op);
bool ods_verify_elementwise(OdsOp *op);
bool ods_verify_symbol(OdsOp *op);
bool ods_verify_symbol_table(OdsOp *table, OdsSymbols *symbols);
/* That each value used inside root may be seen there: dominance and isolation. It does not look
 * into the nested ops that are isolated from above. */
bool ods_verify_visibility(OdsOp *root);

#endif
