#include "dialects/vector/checks.h"

#include <inttypes.h>

bool ods_check_result_type(OdsOp *op, const OdsType *wanted)
{
    const OdsType *found = ods_op_result_type(op, 0);
    return found == wanted || ods_op_error(op, "must give '%s', but its result is '%s'",
                                           ods_type_text(wanted), ods_type_text(found));
}

bool ods_check_one_per_dim(OdsOp *op, const char *what, size_t count, const OdsType *type)
{
    return (int64_t)count == ods_type_rank(type) ||
           ods_op_error(op, "needs as many %s as '%s' has dimensions, %" PRId64 ", but has %zu",
                        what, ods_type_text(type), ods_type_rank(type), count);
}

bool ods_check_combining_kind(OdsOp *op, OdsVectorCombiningKind kind, const OdsType *element)
{
    bool is_float = ods_type_is(element, ODS_TYPE_FLOAT);
    bool is_integer =
        ods_type_is(element, ODS_TYPE_INTEGER) || ods_type_is(element, ODS_TYPE_INDEX);
    bool fits = is_integer;
    const char *wanted = "integers";
    switch (kind) {
    case ODS_VECTOR_COMBINING_KIND_ADD:
    case ODS_VECTOR_COMBINING_KIND_MUL:
        fits = is_integer || is_float;
        wanted = "integers or floats";
        break;
    case ODS_VECTOR_COMBINING_KIND_MINNUMF:
    case ODS_VECTOR_COMBINING_KIND_MAXNUMF:
    case ODS_VECTOR_COMBINING_KIND_MINIMUMF:
    case ODS_VECTOR_COMBINING_KIND_MAXIMUMF:
        fits = is_float;
        wanted = "floats";
        break;
    default:
        break;
    }
    return fits ||
           ods_op_error(op, "has kind '%s', which combines %s, not '%s'",
                        ods_vector_combining_kind_to_string(kind), wanted, ods_type_text(element));
}
