/* exp or log of the one element of a memref. */
#include "examples.h"

void build_conditional(OdsCreate *c, OdsValue *condition, OdsValue *input, OdsValue *output)
{
    OdsCell only = {0};
    ods_scf_if(c, condition);
    ods_memref_store(c, ods_math_exp(c, ods_memref_load(c, input, only)), output, only);
    ods_else(c);
    ods_memref_store(c, ods_math_log(c, ods_memref_load(c, input, only)), output, only);
    ods_end(c);
}
