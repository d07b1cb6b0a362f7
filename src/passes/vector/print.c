/* Printing a vector as its scalars and punctuation. */
#include "dialects/vector/origins.h"
#include "passes/vector/control.h"

static void print(OdsUnrolling *u, OdsValue *scalar, OdsVectorPrintPunctuation after)
{
    ods_vector_print_set_punctuation(ods_vector_print_build(u->b, scalar), after);
}

static void print_row(OdsUnrolling *u, OdsValue *row)
{
    const OdsType *type = ods_value_type(row);
    print(u, NULL, ODS_VECTOR_PRINT_PUNCTUATION_OPEN);
    print(u, ods_element_at(u, row, 0), ODS_VECTOR_PRINT_PUNCTUATION_NO_PUNCTUATION);
    if (ods_type_rank(type)) {
        OdsLaneLoop loop = ods_begin_lanes(u, type, 1, NULL);
        print(u, NULL, ODS_VECTOR_PRINT_PUNCTUATION_COMMA);
        print(u, ods_vector_extract_build(u->b, row, ODS_VALUES(loop.lane), ODS_INTS(ODS_DYNAMIC)),
              ODS_VECTOR_PRINT_PUNCTUATION_NO_PUNCTUATION);
        ods_end_lanes(u, loop, NULL);
    }
    print(u, NULL, ODS_VECTOR_PRINT_PUNCTUATION_CLOSE);
}

/* One for each outer dimension that starts or ends just before this row. */
static void print_brackets(OdsUnrolling *u, const OdsType *type, int64_t row,
                           OdsVectorPrintPunctuation bracket)
{
    for (int64_t dim = 0; dim + 1 < ods_type_rank(type); dim++)
        if (row * ods_last_dim(type) % ods_dim_stride(type, dim - 1) == 0)
            print(u, NULL, bracket);
}

static bool unroll_print(OdsUnrolling *u)
{
    OdsVectorPrintOp op = ods_vector_print_cast(u->op);
    OdsValue *vector = ods_vector_print_get_source(op);
    const OdsType *type = ods_value_type(vector);
    if (!ods_is_vector(type))
        return ods_no_match(u->rw, "it prints no vector");
    for (int64_t row = 0; row < ods_num_rows(type); row++) {
        if (row)
            print(u, NULL, ODS_VECTOR_PRINT_PUNCTUATION_COMMA);
        print_brackets(u, type, row, ODS_VECTOR_PRINT_PUNCTUATION_OPEN);
        print_row(u, ods_row_at(u, vector, row));
        print_brackets(u, type, row + 1, ODS_VECTOR_PRINT_PUNCTUATION_CLOSE);
    }
    /* MLIR cannot read a bare vector.print back if an op with results follows it. */
    if (ods_vector_print_get_punctuation(op) == ODS_VECTOR_PRINT_PUNCTUATION_NEW_LINE)
        ods_vector_print_build_attrs(u->b, NULL, NULL, ods_string_attr(u->b->ctx, ods_str("\n")));
    else
        print(u, NULL, ods_vector_print_get_punctuation(op));
    return ods_finish_unrolling(u, NULL);
}

static const OdsUnrollRule rules[] = {{&ods_vector_print_info, unroll_print}};
const OdsUnrollRules ods_print_unrollings = {rules, ODS_COUNT(rules)};
