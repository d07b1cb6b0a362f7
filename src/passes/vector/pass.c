#include "passes/passes.h"
#include "passes/vector/unrolling.h"

bool ods_convert_vector_to_scf_pass(OdsOp *op)
{
    OdsConversion conversion = {.patterns = ods_patterns_create()};
    ods_add_straight_unrollings(conversion.patterns);
    ods_add_unrollings(conversion.patterns, &ods_transfer_unrollings);
    ods_add_unrollings(conversion.patterns, &ods_print_unrollings);
    bool converted = ods_convert(op, &conversion);
    ods_patterns_destroy(conversion.patterns);
    return converted;
}
