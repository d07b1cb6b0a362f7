/* vector.print, krnl.print and krnl.print_tensor become calls of printf. */
#include "dialects/vector/dims.h"
#include "ods/dialects/krnl-dialect.h"
#include "passes/to_llvm/memref.h"
#include "passes/to_llvm/twins.h"
#include "passes/to_llvm/vector.h"
#include "support/buffer.h"

static bool is_printable(const OdsType *type)
{
    OdsFloatFormat format = ods_type_float_format(type);
    return format == ODS_BF16 || format == ODS_F16 || format == ODS_F32 || format == ODS_F64 ||
           ods_type_is(type, ODS_TYPE_INDEX) ||
           (ods_type_is(type, ODS_TYPE_INTEGER) && ods_type_width(type) &&
            ods_type_width(type) <= 64);
}

/* A float as a double, and an integer with at least `width` bits. `type` is the unconverted one. */
static OdsValue *widen(OdsBuilder *b, OdsValue *value, const OdsType *type, unsigned width)
{
    unsigned found = ods_type_width(ods_value_type(value));
    if (ods_type_is(type, ODS_TYPE_FLOAT))
        return found == 64 ? value
                           : ods_llvm_fpext_build(b, ods_float_type(b->ctx, ODS_F64), value);
    if (found >= width)
        return value;
    const OdsType *wide = ods_integer_type(b->ctx, width);
    return found == 1 || ods_type_is_unsigned(type, ODS_ANY_WIDTH)
               ? ods_llvm_zext_build(b, wide, value)
               : ods_llvm_sext_build(b, wide, value);
}

/* `value` may be NULL. */
static void call_printf(OdsRewriter *rw, OdsValue *format, OdsValue *value)
{
    OdsContext *ctx = ods_rewriter_builder(rw)->ctx;
    const OdsType *type = ods_llvm_function_type_get(ctx, ods_integer_type(ctx, 32),
                                                     ODS_TYPES(ods_llvm_ptr(ctx)), true);
    ods_llvm_call_declared(rw, "printf", type,
                           value ? ODS_VALUES(format, value) : ODS_VALUES(format));
}

/* vector.print */

static const char *format_for(const OdsType *type)
{
    if (!type)
        return "";
    if (ods_type_is(type, ODS_TYPE_FLOAT))
        return "%g";
    bool is_unsigned = ods_type_is(type, ODS_TYPE_INDEX) ||
                       ods_type_is_unsigned(type, ODS_ANY_WIDTH) || ods_type_width(type) == 1;
    return is_unsigned ? "%llu" : "%lld";
}

bool ods_convert_vector_print(OdsRewriter *rw, OdsOp *op, const OdsAdaptor *inputs)
{
    static const char *const punctuation[] = {
        [ODS_VECTOR_PRINT_PUNCTUATION_NO_PUNCTUATION] = "",
        [ODS_VECTOR_PRINT_PUNCTUATION_NEW_LINE] = "\n",
        [ODS_VECTOR_PRINT_PUNCTUATION_COMMA] = ", ",
        [ODS_VECTOR_PRINT_PUNCTUATION_OPEN] = "( ",
        [ODS_VECTOR_PRINT_PUNCTUATION_CLOSE] = " )",
    };
    OdsVectorPrintOp print = ods_vector_print_cast(op);
    const OdsAttr *text = ods_vector_print_get_string_literal_attr(print);
    const OdsType *type = ods_value_type(ods_vector_print_get_source(print));
    OdsValue *scalar = ods_first_value(inputs->operands);
    if (text) {
        OdsValue *string = ods_llvm_string(rw, ods_string_value(text));
        call_printf(rw, ods_llvm_string(rw, ods_str("%s")), string);
        return ods_replace_op(rw, op, (OdsValues){0});
    }
    if (ods_is_vector(type))
        return ods_no_match(rw, "it prints a vector; run --convert-vector-to-scf first");
    if (ods_type_width(type) > 64 || !ods_has_native_floats(rw, op))
        return ods_no_match(rw, "printf has no format for such a number");
    OdsBuffer format = {0};
    ods_buffer_text(&format, format_for(type));
    ods_buffer_text(&format, punctuation[ods_vector_print_get_punctuation(print)]);
    if (scalar)
        scalar = widen(ods_rewriter_builder(rw), scalar, type, 64);
    if (format.size)
        call_printf(rw, ods_llvm_string(rw, ods_buffer_view(&format)), scalar);
    ods_buffer_free(&format);
    return ods_replace_op(rw, op, (OdsValues){0});
}

/* krnl */

static OdsValue *literal(OdsLowering *l, const char *text)
{
    return ods_llvm_string(l->rw, ods_str(text));
}

static void print_text(OdsLowering *l, OdsStr text)
{
    if (!text.size)
        return;
    OdsValue *format = literal(l, "%s");
    call_printf(l->rw, format, ods_llvm_string(l->rw, text));
}

bool ods_lower_krnl_print(OdsLowering *l)
{
    OdsValue *value = ods_first_value(l->inputs->operands);
    const OdsType *type = ods_op_operand_type(l->op, 0);
    if (value && !is_printable(type))
        return ods_no_match(l->rw, "printf takes only a number of at most 64 bits");
    OdsValue *format = ods_llvm_string(l->rw, ods_krnl_print_get_format((OdsKrnlPrintOp){l->op}));
    call_printf(l->rw, format, value ? widen(l->b, value, type, 32) : NULL);
    return ods_lower_to_nothing(l);
}

static void print_shape(OdsLowering *l, OdsDescriptor memref)
{
    print_text(l, ods_str("["));
    for (size_t dim = 0; dim < ods_type_shape(memref.type).count; dim++) {
        OdsValue *size = ods_llvm_index_value(l->b, ods_descriptor_size(l->b, memref, dim));
        call_printf(l->rw, literal(l, dim ? ", %lld" : "%lld"), size);
    }
    print_text(l, ods_str("]"));
}

static void print_elements(OdsLowering *l, OdsDescriptor memref)
{
    OdsBuilder *b = l->b;
    const OdsType *element = ods_type_element(memref.type);
    const char *spaced = ods_type_is(element, ODS_TYPE_FLOAT)           ? " %g"
                         : ods_type_is_unsigned(element, ODS_ANY_WIDTH) ? " %llu"
                                                                        : " %lld";
    size_t rank = ods_type_shape(memref.type).count;
    OdsCountedLoop *loops = ODS_NEW_ARRAY(&l->arena, OdsCountedLoop, rank);
    OdsValue **indices = ODS_NEW_ARRAY(&l->arena, OdsValue *, rank);
    for (size_t dim = 0; dim < rank; dim++) {
        OdsValue *size = ods_llvm_index_value(b, ods_descriptor_size(b, memref, dim));
        loops[dim] = ods_begin_counted_loop(l, size, (OdsValues){0});
        indices[dim] = loops[dim].index;
    }
    OdsValue *address =
        ods_llvm_element_address(l->rw, memref.type, memref.value, (OdsValues){indices, rank});
    OdsValue *value = ods_llvm_load_build(b, ods_convert_type(l->rw, element), address);
    value = widen(b, value, element, 64);
    call_printf(l->rw, literal(l, spaced), value);
    if (rank)
        ods_end_counted_loop(l, loops[--rank], (OdsValues){0});
    print_text(l, ods_str("\n"));
    while (rank)
        ods_end_counted_loop(l, loops[--rank], (OdsValues){0});
}

bool ods_lower_krnl_print_tensor(OdsLowering *l)
{
    OdsDescriptor memref = ods_memref_operand(l, 0);
    const OdsType *element = ods_type_element(memref.type);
    if (!is_printable(element))
        return ods_no_match(l->rw, "printf takes only numbers of at most 64 bits");
    if (!ods_may_branch(l))
        return false;
    OdsStr message = ods_krnl_print_tensor_get_msg((OdsKrnlPrintTensorOp){l->op});
    size_t printed = 0;
    for (size_t at = 0; at + 1 < message.size; at++) {
        char letter = message.data[at + 1];
        if (message.data[at] != '%' || !letter || !strchr("stde", letter))
            continue;
        print_text(l, (OdsStr){message.data + printed, at - printed});
        printed = at + 2;
        if (letter == 'e')
            return ods_lower_to_nothing(l);
        if (letter == 's')
            print_shape(l, memref);
        else if (letter == 't')
            print_text(l, ods_str(ods_type_text(element)));
        else
            print_elements(l, memref);
    }
    print_text(l, (OdsStr){message.data + printed, message.size - printed});
    print_text(l, ods_str("\n"));
    return ods_lower_to_nothing(l);
}
