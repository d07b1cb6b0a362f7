/* Random types and attributes read back from their text as the very same objects. */
#include "harness.h"

enum { MOST = 3 }; /* parts in a list */

static const OdsType *random_type(int depth);
static const OdsAttr *random_attr(int depth);

/* Bytes from the whole range, often all clear or all set, since that is where the edge cases are.
 */
static void random_bytes(void *memory, size_t size)
{
    unsigned char *bytes = memory;
    bool has_runs = random_below(2);
    for (size_t i = 0; i < size; i++)
        bytes[i] = has_runs && random_below(4) ? -random_below(2) : random_bits();
}

static const OdsAttr *random_string(void)
{
    char bytes[6];
    random_bytes(bytes, sizeof bytes);
    return ods_string_attr(ctx, (OdsStr){bytes, 1 + random_below(sizeof bytes)});
}

static const OdsType *random_number_type(void)
{
    static const unsigned widths[] = {0, 1, 2, 8, 17, 32, 63, 64, 65, 128, 200};
    if (random_below(2))
        return ods_float_type(ctx, 1 + random_below(ODS_F128));
    if (random_below(8) == 0)
        return ods_index_type(ctx);
    return ods_integer_type_with_sign(ctx, widths[random_below(ODS_COUNT(widths))],
                                      random_below(3));
}

static OdsInts random_sizes(size_t count, bool may_be_dynamic)
{
    int64_t sizes[MOST];
    for (size_t i = 0; i < count; i++)
        sizes[i] = may_be_dynamic && random_below(4) == 0 ? ODS_DYNAMIC : (int64_t)random_below(8);
    return ods_keep_ints(ctx, (OdsInts){sizes, count});
}

static OdsTypes random_types(int depth)
{
    const OdsType *types[MOST];
    size_t count = random_below(MOST + 1);
    for (size_t i = 0; i < count; i++)
        types[i] = random_type(depth);
    return ods_keep_types(ctx, (OdsTypes){types, count});
}

static const OdsType *random_memref(const OdsType *element, size_t rank, int depth)
{
    const OdsAttr *layout = NULL, *space = random_below(2) ? random_attr(depth) : NULL;
    if (random_below(4) == 0)
        return ods_unranked_memref_type(element, space);
    if (random_below(2)) {
        int64_t offset = random_below(2) ? ODS_DYNAMIC : (int64_t)random_below(9) - 4;
        layout = ods_strided_layout_attr(ctx, random_sizes(rank, true), offset);
    }
    return ods_memref_type(random_sizes(rank, true), element, layout, space);
}

/* NULL where the parts do not go together. */
static const OdsType *try_type(int depth)
{
    const OdsType *element = random_type(depth);
    size_t rank = random_below(MOST + 1);
    bool scalable[MOST] = {random_below(2), random_below(2), random_below(2)};
    switch (random_below(9)) {
    case 0:
        return ods_complex_type(element);
    case 1:
        return ods_vector_type(random_sizes(rank, false), element, (OdsBools){scalable, rank});
    case 2: {
        const OdsAttr *encoding = random_below(2) ? random_attr(depth) : NULL;
        return ods_tensor_type(random_sizes(rank, true), element, encoding);
    }
    case 3:
        return ods_unranked_tensor_type(element);
    case 4:
        return random_memref(element, rank, depth);
    case 5:
        return ods_tuple_type(ctx, random_types(depth));
    case 6: {
        OdsTypes inputs = random_types(depth);
        return ods_function_type(ctx, inputs, random_types(depth));
    }
    case 7:
        return ods_none_type(ctx);
    default:
        return ods_opaque_type(ctx, ods_str("t"), ods_str(rank ? "box<[1, \">\"]>" : "1 + 2"));
    }
}

static const OdsType *random_type(int depth)
{
    const OdsType *type = depth && random_below(4) ? try_type(depth - 1) : NULL;
    return type ? type : random_number_type();
}

static const OdsAttr *random_number(const OdsType *type)
{
    uint64_t words[4];
    random_bytes(words, sizeof words);
    return ods_number_attr(type, (OdsWords){words, ODS_COUNT(words)});
}

static const OdsAttr *random_element(const OdsType *type)
{
    if (ods_type_is(type, ODS_TYPE_OPAQUE))
        return random_string();
    if (!ods_type_is(type, ODS_TYPE_COMPLEX))
        return random_number(type);
    const OdsAttr *real = random_number(ods_type_element(type));
    return ods_array_attr(ctx, ODS_ATTRS(real, random_number(ods_type_element(type))));
}

static const OdsAttr *random_dense(const OdsType *element, OdsInts shape)
{
    const OdsType *type = ods_tensor_type(shape, element, NULL);
    const OdsAttr *elements[8 * 8 * 8];
    size_t count = random_below(4) ? (size_t)ods_type_num_elements(type) : 1;
    for (size_t i = 0; type && i < count; i++)
        elements[i] = random_element(element);
    return type ? ods_dense_attr_of(type, (OdsAttrs){elements, count}) : NULL;
}

static const OdsAttr *random_elements(void)
{
    const OdsType *element = random_number_type();
    if (random_below(3) == 0)
        element = random_below(2) ? ods_complex_type(element)
                                  : ods_opaque_type(ctx, ods_str("t"), ods_str("word"));
    if (random_below(4))
        return random_dense(element, random_sizes(random_below(MOST + 1), false));
    int64_t count = 1 + (int64_t)random_below(3), places[6];
    for (size_t i = 0; i < ODS_COUNT(places); i++)
        places[i] = (int64_t)random_below(2);
    const OdsType *table = ods_tensor_type(ODS_INTS(count, 2), ods_integer_type(ctx, 64), NULL);
    const OdsAttr *indices = ods_dense_ints_attr(table, (OdsInts){places, 2 * count});
    const OdsAttr *values = random_dense(element, ODS_INTS(count));
    /* With a splat of indices, the text need not say how many entries there are. */
    if (count > 1 && ods_dense_is_splat(indices))
        return NULL;
    return ods_sparse_attr(ods_tensor_type(ODS_INTS(2, 3), element, NULL), indices, values);
}

/* A chain of operations. A tree would not do: MLIR prints a + (b + c) without its parentheses. */
static const OdsAffineExpr *random_affine_expr(void)
{
    const OdsAffineExpr *expr = ods_affine_dim(ctx, random_below(2));
    for (size_t steps = random_below(4); steps; steps--) {
        int64_t constant = random_below(8) ? (int64_t)random_below(9) - 4 : INT64_MIN;
        const OdsAffineExpr *rhs =
            random_below(3) ? ods_affine_constant(ctx, constant) : ods_affine_symbol(ctx, 0);
        expr = ods_affine_binary(ODS_AFFINE_ADD + random_below(5), expr, rhs);
    }
    return expr;
}

static const OdsAttr *random_affine(void)
{
    const OdsAffineExpr *exprs[MOST];
    bool equalities[MOST];
    size_t count = random_below(MOST + 1);
    for (size_t i = 0; i < count; i++) {
        exprs[i] = random_affine_expr();
        equalities[i] = random_below(2);
    }
    if (random_below(2))
        return ods_affine_map(ctx, 2, 1, (OdsAffineExprs){exprs, count});
    return ods_integer_set(ctx, 2, 1, (OdsAffineExprs){exprs, count},
                           (OdsBools){equalities, count});
}

static const OdsLoc *random_loc(int depth)
{
    const OdsAttr *name = random_string();
    const OdsLoc *inner = depth ? random_loc(depth - 1) : NULL;
    switch (random_below(depth ? 5 : 3)) {
    case 0:
        return ods_unknown_loc(ctx);
    case 1: {
        uint32_t line = random_below(3), column = random_below(3), end = random_below(3);
        return ods_file_range_loc(name, (OdsFileRange){line, column, end, random_below(3)});
    }
    case 2:
        return ods_name_loc(name, inner);
    case 3:
        return ods_call_site_loc(inner, random_loc(depth - 1));
    default: {
        const OdsLoc *other = random_loc(depth - 1);
        return ods_fused_loc(ctx, ODS_ATTRS(inner, other), random_below(2) ? name : NULL);
    }
    }
}

static const OdsAttr *random_collection(int depth)
{
    const OdsAttr *names[MOST], *values[MOST];
    OdsNamedAttr entries[MOST];
    size_t count = random_below(MOST + 1);
    for (size_t i = 0; i < count; i++) {
        entries[i].name = names[i] = random_string();
        entries[i].value = values[i] = random_attr(depth);
    }
    switch (random_below(3)) {
    case 0:
        return ods_array_attr(ctx, (OdsAttrs){values, count});
    case 1:
        return ods_dictionary_attr(ctx, (OdsNamedAttrs){entries, count});
    default:
        return ods_symbol_ref_attr((OdsAttrs){names, count});
    }
}

static const OdsAttr *random_dense_array(void)
{
    const OdsType *element = random_number_type();
    const OdsAttr *dense = random_dense(element, ODS_INTS(2));
    size_t count = ods_dense_is_splat(dense) ? random_below(2) : 2;
    return ods_dense_array_attr(element, ods_dense_data(dense).data, count);
}

/* NULL where the parts do not go together. */
static const OdsAttr *try_attr(int depth)
{
    switch (random_below(9)) {
    case 0:
        return ods_unit_attr(ctx);
    case 1:
        return random_string();
    case 2:
        return ods_type_attr(random_type(depth));
    case 3:
        return random_elements();
    case 4:
        return random_dense_array();
    case 5:
        return random_affine();
    case 6:
        return random_loc(depth);
    default:
        return random_collection(depth);
    }
}

static const OdsAttr *random_attr(int depth)
{
    const OdsAttr *attr = depth && random_below(5) ? try_attr(depth - 1) : NULL;
    return attr ? attr : random_number(random_number_type());
}

static void check_round_trip(const OdsAttr *attr)
{
    const char *text = ods_attr_text(attr);
    const OdsAttr *again = ods_attr_from_text(ctx, text);
    if (again != attr)
        ck_abort_msg("%.900s\nread back as\n%.900s\n%s", text, ods_attr_text(again), reported());
}

TEST(types_survive_printing_and_parsing)
{
    for (int round = 0; round < 5000; round++)
        check_round_trip(ods_type_attr(random_type(3)));
}

TEST(attributes_survive_printing_and_parsing)
{
    for (int round = 0; round < 10000; round++)
        check_round_trip(random_attr(3));
}

TEST(every_float_of_up_to_16_bits_survives)
{
    for (OdsFloatFormat format = ODS_F4E2M1FN; format <= ODS_F16; format++) {
        const OdsType *type = ods_float_type(ctx, format);
        for (uint64_t bits = 0; bits >> ods_type_width(type) == 0; bits++)
            check_round_trip(ods_number_attr(type, (OdsWords){&bits, 1}));
    }
}
