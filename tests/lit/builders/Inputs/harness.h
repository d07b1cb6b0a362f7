/* Makes a test a program that prints a module. Its @main holds what the test's `build` builds. */
#include <stdlib.h>

#include "ods/builders.h"
#include "ods/dialects.h"
#include "ods/dialects/vector-dialect.h"

static OdsCreate *c;
static void build(void);

static inline const OdsType *type(const char *text)
{
    return ods_type_from_text(ods_create_context(c), text);
}

static inline OdsValue *number(const char *of_type, double value)
{
    return ods_math_constant(c, type(of_type), value);
}

static inline const OdsIndex *literal(int64_t value)
{
    return ods_index(c, value);
}

/* An index that does not fold. It is not affine either, unless it is made outside all loops. */
static inline const OdsIndex *opaque(int64_t value)
{
    OdsValue *box = ods_memref_alloca(c, type("memref<index>"), (OdsIndexes){0});
    ods_memref_store(c, ods_math_index(c, value), box, (OdsCell){0});
    return ods_index_of_value(c, ods_memref_load(c, box, (OdsCell){0}));
}

/* The built program prints these, each on a line. */

static inline void show(OdsValue *value)
{
    ods_vector_print_build(ods_create_builder(c), value);
}

static inline void show_index(const OdsIndex *index)
{
    show(ods_index_value(c, index));
}

static inline void show_row(OdsValue *memref, int64_t length, OdsCell first)
{
    first.lanes = length;
    show(ods_vector_load(c, memref, first));
}

/* A memref of rank 1 that holds first, first + 1, and so on. */
static inline OdsValue *counting(const char *element, const OdsIndex *length, int64_t first)
{
    OdsIndexes extents = ODS_INDEXES(length);
    OdsValue *memref =
        ods_memref_alloca(c, ods_memref_type_over(c, type(element), extents), extents);
    const OdsIndex *i = ods_scf_loop(c, ods_up_to(c, length));
    OdsValue *value = ods_index_value(c, ods_index_plus(c, i, first));
    ods_memref_store(c, ods_math_cast(c, type(element), value), memref, ODS_CELL(i));
    ods_end(c);
    return memref;
}

static inline OdsValue *lanes(const char *element, int64_t count, int64_t first)
{
    OdsCell start = {.indexes = ODS_INDEXES(literal(0)), .lanes = count};
    return ods_vector_load(c, counting(element, literal(count), first), start);
}

int main(void)
{
    static const char text[] =
        "func.func @main() -> i32 { %ok = arith.constant 0 : i32  return %ok : i32 }";
    OdsContext *ctx = ods_context_create();
    ods_add_shipped_dialects(ctx);
    OdsOp *module = ods_parse_module(ctx, "test", text, sizeof text - 1);
    OdsOp *function = ods_block_first_op(ods_region_entry(ods_op_region(module, 0)));
    OdsBuilder b = ods_builder(ctx);
    ods_insert_at_start(&b, ods_region_entry(ods_op_region(function, 0)));
    c = ods_create_begin(&b, ods_op_loc(function));
    build();
    bool is_built = ods_create_end(c) && ods_verify(module);
    if (is_built)
        ods_op_print(module, stdout, 0);
    ods_context_destroy(ctx);
    return is_built ? EXIT_SUCCESS : EXIT_FAILURE;
}
