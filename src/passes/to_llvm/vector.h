/* What the two halves of the vector dialect's lowering share. */
#ifndef ODS_PASSES_TO_LLVM_VECTOR_H
#define ODS_PASSES_TO_LLVM_VECTOR_H

#include "ods/dialects/vector-dialect.h"
#include "passes/to_llvm/to_llvm.h"

#define ODS_VECTOR_PATTERN(op, function, pattern_data)                                             \
    {                                                                                              \
        "vector." #op "-to-llvm", &ods_vector_##op##_info, .convert = function,                    \
                                                           .data = pattern_data                    \
    }

/* False, with the reason, if op has a vector of several dimensions. */
bool ods_works_on_rows(OdsRewriter *rw, const OdsOp *op);

void ods_add_vector_memory_to_llvm_patterns(OdsPatternSet *patterns);

bool ods_convert_vector_print(OdsRewriter *rw, OdsOp *op, const OdsAdaptor *inputs);

#endif
