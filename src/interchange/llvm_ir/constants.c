/* Constants: numbers with their exact bits, aggregates, and the expressions that start globals. */
#include <stdlib.h>

#include "dialects/common/scalars.h"
#include "interchange/llvm_ir/writer.h"

enum {
    MOST_MEMBERS = 1 << 27, /* that a splat, or a few insertions, may be spelled out as */
    MOST_EXPRESSION_STEPS = 1000,
};

/* Numbers. Their bits come as bytes, least significant first. */

static uint64_t low_word(OdsStr bytes)
{
    uint64_t word = 0;
    for (size_t i = ODS_MIN(bytes.size, sizeof word); i--;)
        word = word << 8 | (unsigned char)bytes.data[i];
    return word;
}

static void put_hex(OdsLlvmWriter *w, OdsStr bytes, size_t first, size_t count)
{
    for (size_t i = first + count; i-- > first;) {
        unsigned char byte = i < bytes.size ? (unsigned char)bytes.data[i] : 0;
        ods_buffer_char(w->out, "0123456789ABCDEF"[byte >> 4]);
        ods_buffer_char(w->out, "0123456789ABCDEF"[byte & 15]);
    }
}

/* Not by a cast alone, which would quieten a NaN. */
static uint64_t as_double(uint32_t bits)
{
    const uint32_t exponent = 0x7F800000, fraction = 0x007FFFFF;
    if ((bits & exponent) == exponent)
        return (uint64_t)(bits >> 31) << 63 | UINT64_C(0x7FF) << 52 |
               (uint64_t)(bits & fraction) << 29;
    union {
        uint32_t bits;
        float value;
    } narrow = {bits};
    union {
        double value;
        uint64_t bits;
    } wide = {narrow.value};
    return wide.bits;
}

static void put_float(OdsLlvmWriter *w, OdsStr bytes, const OdsType *type)
{
    OdsFloatFormat format = ods_type_float_format(type);
    if (format == ODS_F32) {
        uint64_t bits = as_double((uint32_t)low_word(bytes));
        ods_ll_put(w, "0x");
        for (int shift = 56; shift >= 0; shift -= 8)
            put_hex(w, (OdsStr){&(char){(char)(bits >> shift)}, 1}, 0, 1);
    } else if (format == ODS_F128) {
        ods_ll_put(w, "0xL"); /* the low half comes first */
        put_hex(w, bytes, 0, 8);
        put_hex(w, bytes, 8, 8);
    } else {
        static const char *const prefixes[ODS_F128] = {
            [ODS_BF16] = "0xR", [ODS_F16] = "0xH", [ODS_F64] = "0x", [ODS_F80] = "0xK"};
        ods_ll_put(w, "$s", prefixes[format]);
        put_hex(w, bytes, 0, ods_type_width(type) / 8);
    }
}

static uint64_t sign_extend(uint64_t word, unsigned width)
{
    if (!width || width >= 64)
        return width ? word : 0;
    uint64_t sign = UINT64_C(1) << (width - 1);
    return ((word & (2 * sign - 1)) ^ sign) - sign;
}

/* The bits are those of a `source`, which is extended or cut to the integer type. */
static void put_integer(OdsLlvmWriter *w, OdsStr bytes, const OdsType *source, const OdsType *type)
{
    unsigned from = ods_scalar_bits(source);
    unsigned to = ods_type_width(type);
    bool is_signed = from > 1 && !ods_type_is_unsigned(source, ODS_ANY_WIDTH);
    uint64_t word = low_word(bytes);
    if (to > 64 && (from > 64 || !is_signed)) {
        ods_ll_put(w, "u0x");
        put_hex(w, bytes, 0, bytes.size);
    } else if (to == 1) {
        ods_ll_put(w, word & 1 ? "true" : "false");
    } else {
        ods_ll_put(w, "$i", (int64_t)sign_extend(is_signed ? sign_extend(word, from) : word, to));
    }
}

static void put_number(OdsLlvmWriter *w, OdsStr bytes, const OdsType *source, const OdsType *type)
{
    bool is_float = ods_type_is(source, ODS_TYPE_FLOAT);
    if (ods_type_is_integer(type, is_float ? ods_type_width(source) : ODS_ANY_WIDTH))
        put_integer(w, bytes, source, type);
    else if (source == type && is_float && ods_llvm_is_value_type(type))
        put_float(w, bytes, type);
    else
        ods_ll_refuse(w, "a number of type '%s' stands where a '%s' is needed",
                      ods_type_text(source), ods_type_text(type));
}

static void put_number_attr(OdsLlvmWriter *w, const OdsAttr *number, const OdsType *type)
{
    if (ods_attr_is(number, ODS_ATTR_FLOAT) && ods_type_is(type, ODS_TYPE_FLOAT) &&
        ods_attr_type(number) != type)
        number = ods_float_attr(type, ods_float_value(number));
    OdsArenaMark mark = ods_arena_mark(&w->arena);
    OdsWords words = ods_number_bits(number);
    size_t size = words.count * sizeof *words.data;
    char *bytes = ods_arena_alloc(&w->arena, size + 1);
    for (size_t i = 0; i < size; i++)
        bytes[i] = (char)(words.data[i / 8] >> i % 8 * 8);
    put_number(w, (OdsStr){bytes, size}, ods_attr_type(number), type);
    ods_arena_release(&w->arena, mark);
}

/* Aggregates and vectors */

static bool has_members(const OdsType *type)
{
    return ods_llvm_array_type_is(type) || ods_llvm_struct_type_is(type) ||
           ods_type_is(type, ODS_TYPE_VECTOR);
}

static uint64_t count_members(const OdsType *type)
{
    if (ods_type_is(type, ODS_TYPE_VECTOR))
        return (uint64_t)ods_type_dim(type, 0);
    return ods_llvm_array_type_get_num_elements(type) + ods_llvm_struct_type_get_body(type).count;
}

typedef void PutMember(OdsLlvmWriter *w, void *data, size_t index, const OdsType *type);

static void put_members(OdsLlvmWriter *w, const OdsType *type, PutMember *put, void *data)
{
    bool is_vector = ods_type_is(type, ODS_TYPE_VECTOR), is_array = ods_llvm_array_type_is(type);
    bool is_packed = ods_llvm_struct_type_get_packed(type);
    ods_ll_put(w, is_vector ? "<" : is_array ? "[" : is_packed ? "<{ " : "{ ");
    for (size_t i = 0, count = count_members(type); i < count && !w->failed; i++) {
        const OdsType *member =
            is_vector ? ods_type_element(type) : ods_llvm_member_type(type, (int64_t)i);
        ods_ll_put(w, i ? ", $t " : "$t ", member);
        put(w, data, i, member);
    }
    ods_ll_put(w, is_vector ? ">" : is_array ? "]" : is_packed ? " }>" : " }");
}

static void put_listed(OdsLlvmWriter *w, void *list, size_t index, const OdsType *type)
{
    ods_ll_attribute(w, ((OdsAttrs *)list)->data[index], type);
}

/* The numbers of an elements attribute, taken in turn. A complex one counts as two. */
typedef struct {
    const OdsType *type;
    OdsStr bytes;
    size_t stride;
    uint64_t taken, count;
} Numbers;

static void put_next(OdsLlvmWriter *w, void *data, size_t index, const OdsType *type)
{
    (void)index;
    Numbers *numbers = data;
    if (ods_vector_is_scalable(type)) {
        ods_ll_put(w, "shufflevector ($t insertelement ($t poison, $t ", type, type,
                   ods_type_element(type));
        put_next(w, numbers, 0, ods_type_element(type));
        numbers->taken += count_members(type) - 1;
        ods_ll_put(w, ", i64 0), $t poison, <vscale x $i x i32> zeroinitializer)", type,
                   ods_type_dim(type, 0));
    } else if (has_members(type)) {
        put_members(w, type, put_next, numbers);
    } else if (numbers->taken < numbers->count) {
        size_t at = numbers->taken++ * numbers->stride % numbers->bytes.size;
        put_number(w, (OdsStr){numbers->bytes.data + at, numbers->stride}, numbers->type, type);
    } else {
        ods_ll_refuse(w, "its value has too few elements for its type");
    }
}

static bool is_all_zero(OdsStr bytes)
{
    return !bytes.size ||
           (!bytes.data[0] && memcmp(bytes.data, bytes.data + 1, bytes.size - 1) == 0);
}

static void put_elements(OdsLlvmWriter *w, const OdsAttr *value, const OdsType *type)
{
    const OdsType *element = ods_type_element(ods_attr_type(value));
    uint64_t parts = ods_type_is(element, ODS_TYPE_COMPLEX) ? 2 : 1;
    Numbers numbers = {.type = parts == 2 ? ods_type_element(element) : element,
                       .bytes = ods_dense_data(value),
                       .count = parts * (uint64_t)ods_type_num_elements(ods_attr_type(value))};
    if (ods_attr_is(value, ODS_ATTR_DENSE_RESOURCE))
        numbers.bytes =
            ods_get_resource(ods_attr_context(value), ods_dense_resource_key(value)).data;
    uint64_t stored = ods_dense_is_splat(value) ? parts : numbers.count;
    numbers.stride = stored ? numbers.bytes.size / stored : 0;

    if (!numbers.bytes.data && ods_str_is(ods_dense_resource_key(value), "__elided__")) {
        ods_report(ODS_WARNING, ods_op_loc(w->op), "these elements were elided, and become poison");
        ods_ll_put(w, "poison");
    } else if (numbers.count &&
               (!numbers.stride || numbers.stride * 8 < ods_type_width(numbers.type))) {
        ods_ll_refuse(w, "the data of %s is missing or too short", ods_attr_text(value));
    } else if (is_all_zero(numbers.bytes)) {
        ods_ll_put(w, "zeroinitializer");
    } else if (stored < numbers.count && numbers.count > MOST_MEMBERS) {
        ods_ll_refuse(w, "a splat other than zero may have %d elements at most", MOST_MEMBERS);
    } else {
        put_next(w, &numbers, 0, type);
        if (numbers.taken < numbers.count)
            ods_ll_refuse(w, "its value has too many elements for its type");
    }
}

static const char *zero_of(const OdsType *type)
{
    return ods_llvm_pointer_type_is(type) ? "null" : "zeroinitializer";
}

void ods_ll_attribute(OdsLlvmWriter *w, const OdsAttr *value, const OdsType *type)
{
    OdsAttrKind kind = ods_attr_kind(value);
    OdsAttrs list = ods_array_elements(value);
    if (kind == ODS_ATTR_INTEGER || kind == ODS_ATTR_FLOAT)
        put_number_attr(w, value, type);
    else if (kind == ODS_ATTR_DENSE_ELEMENTS || kind == ODS_ATTR_DENSE_RESOURCE)
        put_elements(w, value, type);
    else if (kind == ODS_ATTR_STRING)
        ods_ll_put(w, "c$q", ods_string_value(value));
    else if (kind == ODS_ATTR_ARRAY && has_members(type) && list.count == count_members(type))
        put_members(w, type, put_listed, &list);
    else if (kind == ODS_ATTR_SYMBOL_REF && ods_llvm_pointer_type_is(type))
        ods_ll_put(w, "$g", ods_symbol_ref_leaf(value));
    else if (ods_llvm_zero_attr_is(value))
        ods_ll_put(w, zero_of(type));
    else if (ods_llvm_undef_attr_is(value) || ods_llvm_poison_attr_is(value))
        ods_ll_put(w, ods_llvm_undef_attr_is(value) ? "undef" : "poison");
    else
        ods_ll_refuse(w, "%s is no constant of type '%s'", ods_attr_text(value),
                      ods_type_text(type));
}

/* The results of ops */

/* The text of a constant that any type has; NULL if op is none. */
static const char *filler(const OdsOp *op, const OdsType *type)
{
    if (ods_op_is(op, &ods_llvm_mlir_zero_info))
        return zero_of(type);
    if (ods_op_is(op, &ods_llvm_mlir_undef_info))
        return "undef";
    return ods_op_is(op, &ods_llvm_mlir_poison_info) ? "poison" : NULL;
}

bool ods_ll_is_constant(const OdsOp *op)
{
    return filler(op, NULL) || ods_op_is(op, &ods_llvm_mlir_constant_info) ||
           ods_op_is(op, &ods_llvm_mlir_addressof_info);
}

/* LLVM has no constant insertvalue, so a chain of them is worked out as a tree. */
typedef struct Tree {
    const OdsValue *value; /* a filler stands for each part of itself too */
    struct Tree *members;  /* NULL until it is opened */
} Tree;

static bool open_tree(OdsLlvmWriter *w, Tree *tree, const OdsType *type);

static bool insert(OdsLlvmWriter *w, Tree *tree, const OdsType *type, OdsLlvmInsertValueOp op)
{
    ODS_EACH(index, ods_llvm_insertvalue_get_position(op)) {
        if (!open_tree(w, tree, type))
            return false;
        tree = &tree->members[*index];
        type = ods_llvm_member_type(type, *index);
    }
    *tree = (Tree){.value = ods_llvm_insertvalue_get_value(op)};
    return true;
}

static bool open_tree(OdsLlvmWriter *w, Tree *tree, const OdsType *type)
{
    if (tree->members)
        return true;
    ODS_VEC(OdsLlvmInsertValueOp) chain = {0};
    const OdsValue *base = tree->value;
    for (OdsLlvmInsertValueOp op;
         (op = ods_llvm_insertvalue_cast(ods_value_defining_op(base))).base;
         base = ods_llvm_insertvalue_get_container(op))
        ODS_PUSH(&chain, op);
    size_t count = count_members(type);
    bool ok = filler(ods_value_defining_op(base), type) && count <= MOST_MEMBERS;
    if (ok)
        tree->members = ODS_NEW_ARRAY(&w->arena, Tree, count + 1);
    else
        ods_ll_refuse(w, "a constant is inserted into zero, undef or poison of %d members at most",
                      MOST_MEMBERS);
    for (size_t i = 0; ok && i < count; i++)
        tree->members[i].value = base;
    while (ok && chain.count)
        ok = insert(w, tree, type, ODS_POP(&chain));
    free(chain.data);
    return ok;
}

static void put_tree(OdsLlvmWriter *w, void *trees, size_t index, const OdsType *type)
{
    Tree *tree = (Tree *)trees + index;
    OdsOp *op = ods_value_defining_op(tree->value);
    w->steps = 0; /* each member is an expression of its own */
    if (!tree->members && filler(op, type))
        ods_ll_put(w, filler(op, type));
    else if (!tree->members && !ods_llvm_insertvalue_cast(op).base)
        ods_ll_constant(w, tree->value);
    else if (open_tree(w, tree, type))
        put_members(w, type, put_tree, tree->members);
}

static bool is_one_of(const OdsOp *op, const OdsOpInfo *const *infos)
{
    while (*infos && !ods_op_is(op, *infos))
        infos++;
    return *infos;
}

/* Those that every version of LLVM has. */
static void put_expression(OdsLlvmWriter *w, OdsOp *op, const OdsType *type)
{
    static const OdsOpInfo *const sums[] = {&ods_llvm_add_info, &ods_llvm_sub_info,
                                            &ods_llvm_xor_info, NULL};
    static const OdsOpInfo *const casts[] = {&ods_llvm_trunc_info,         &ods_llvm_bitcast_info,
                                             &ods_llvm_ptrtoint_info,      &ods_llvm_inttoptr_info,
                                             &ods_llvm_addrspacecast_info, NULL};
    if (ods_llvm_insertvalue_cast(op).base) {
        put_tree(w, &(Tree){.value = ods_op_result(op, 0)}, 0, type);
    } else if (ods_llvm_getelementptr_cast(op).base) {
        ods_ll_put(w, "getelementptr (");
        ods_ll_address_operands(w, ods_llvm_getelementptr_cast(op));
        ods_ll_put(w, ")");
    } else if (is_one_of(op, sums)) {
        ods_ll_put(w, "$s ($a, $a)", ods_ll_mnemonic(op), ods_op_operand(op, 0),
                   ods_op_operand(op, 1));
    } else if (is_one_of(op, casts)) {
        ods_ll_put(w, "$s ($a to $t)", ods_ll_mnemonic(op), ods_op_operand(op, 0), type);
    } else {
        ods_ll_refuse(w, "LLVM does not compute it in a constant");
    }
}

void ods_ll_constant(OdsLlvmWriter *w, const OdsValue *value)
{
    OdsOp *op = ods_value_defining_op(value);
    OdsOp *user = w->op;
    const OdsType *type = ods_value_type(value);
    if (!op) {
        ods_ll_refuse(w, "a block's argument is no constant");
        return;
    }
    w->op = op;
    if (filler(op, type))
        ods_ll_put(w, filler(op, type));
    else if (ods_ll_is_constant(op))
        ods_ll_attribute(w, ods_op_slot(op, 0), type);
    else if (++w->steps <= MOST_EXPRESSION_STEPS)
        put_expression(w, op, type);
    else
        ods_ll_refuse(w, "a constant expression may have %d steps at most", MOST_EXPRESSION_STEPS);
    w->op = user;
}
