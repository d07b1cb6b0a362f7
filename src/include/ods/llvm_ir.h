/* LLVM IR as text, for llvm-as, lli or clang of LLVM 15 and later. It is in libods-dialects. */
#ifndef ODS_LLVM_IR_H
#define ODS_LLVM_IR_H

#include <stdio.h>

#include "ods/handles.h"

ODS_BEGIN_DECLS

/* `module` is valid, and holds ops of the llvm dialect alone. False, with nothing written, after
 * reporting what has no form in LLVM IR. The caller checks the stream for errors. */
bool ods_write_llvm_ir(OdsOp *module, FILE *stream);

ODS_END_DECLS

#endif
