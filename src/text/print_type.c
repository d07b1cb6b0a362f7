/* Printing types. */
#include "ir/storage.h"
#include "text/printer.h"
#include "text/type_names.h"

/* A longer text is not kept, or nested types would cost memory by the square of their depth. */
enum { LONGEST_CACHED_TEXT = 256 };

const char *ods_float_keyword(OdsFloatFormat format)
{
    static const char keywords[][16] = {
        [ODS_F4E2M1FN] = "f4E2M1FN",
        [ODS_F6E2M3FN] = "f6E2M3FN",
        [ODS_F6E3M2FN] = "f6E3M2FN",
        [ODS_F8E3M4] = "f8E3M4",
        [ODS_F8E4M3] = "f8E4M3",
        [ODS_F8E4M3B11FNUZ] = "f8E4M3B11FNUZ",
        [ODS_F8E4M3FN] = "f8E4M3FN",
        [ODS_F8E4M3FNUZ] = "f8E4M3FNUZ",
        [ODS_F8E5M2] = "f8E5M2",
        [ODS_F8E5M2FNUZ] = "f8E5M2FNUZ",
        [ODS_F8E8M0FNU] = "f8E8M0FNU",
        [ODS_BF16] = "bf16",
        [ODS_F16] = "f16",
        [ODS_TF32] = "tf32",
        [ODS_F32] = "f32",
        [ODS_F64] = "f64",
        [ODS_F80] = "f80",
        [ODS_F128] = "f128",
    };
    return keywords[format];
}

static void print_integer(OdsPrinter *p, const OdsType *type)
{
    OdsSignedness sign = ods_type_signedness(type);
    ods_put(p, sign == ODS_SIGNED ? "si" : sign == ODS_UNSIGNED ? "ui" : "i");
    ods_print_uint(p, ods_type_width(type));
}

static void print_shaped(OdsPrinter *p, const char *opening, const OdsType *type)
{
    OdsInts shape = ods_type_shape(type);
    OdsBools scalable = ods_vector_scalable_dims(type);
    ods_put(p, opening);
    if (!ods_type_has_rank(type))
        ods_put(p, "*x");
    for (size_t i = 0; i < shape.count; i++) {
        ods_put(p, ODS_AT(scalable, i) ? "[" : "");
        ods_print_size(p, shape.data[i]);
        ods_put(p, ODS_AT(scalable, i) ? "]x" : "x");
    }
    ods_print_type(p, ods_type_element(type));

    const OdsAttr *encoding = ods_tensor_encoding(type), *layout = ods_memref_layout(type),
                  *space = ods_memref_memory_space(type);
    if (encoding || layout) {
        ods_put(p, ", ");
        ods_print_attr(p, encoding ? encoding : layout);
    }
    if (space) {
        ods_put(p, ", ");
        ods_print_short_attr(p, space);
    }
    ods_put_char(p, '>');
}

static void print_dialect_type(OdsPrinter *p, const OdsType *type)
{
    const OdsTypeInfo *info = ods_type_info(type);
    OdsStr dialect = info ? ods_dialect_prefix(ods_str(info->name)) : ods_opaque_type_dialect(type);
    OdsPrintedSymbol symbol;
    ods_begin_dialect_symbol(p, &symbol, '!', dialect);
    ods_print_str(p, info ? ods_str(info->name + dialect.size + 1) : ods_opaque_type_data(type));
    if (info && info->print)
        info->print(p, type);
    ods_end_dialect_symbol(p, &symbol);
}

void ods_print_type_definition(OdsPrinter *p, const OdsType *type)
{
    switch (ods_type_kind(type)) {
    case ODS_TYPE_NULL:
        ods_put(p, "<<NULL TYPE>>");
        break;
    case ODS_TYPE_INTEGER:
        print_integer(p, type);
        break;
    case ODS_TYPE_INDEX:
        ods_put(p, "index");
        break;
    case ODS_TYPE_FLOAT:
        ods_put(p, ods_float_keyword(ods_type_float_format(type)));
        break;
    case ODS_TYPE_COMPLEX:
        ods_put(p, "complex<");
        ods_print_type(p, ods_type_element(type));
        ods_put_char(p, '>');
        break;
    case ODS_TYPE_VECTOR:
        print_shaped(p, "vector<", type);
        break;
    case ODS_TYPE_RANKED_TENSOR:
    case ODS_TYPE_UNRANKED_TENSOR:
        print_shaped(p, "tensor<", type);
        break;
    case ODS_TYPE_MEMREF:
    case ODS_TYPE_UNRANKED_MEMREF:
        print_shaped(p, "memref<", type);
        break;
    case ODS_TYPE_TUPLE:
        ods_put(p, "tuple<");
        ods_print_types(p, ods_tuple_members(type));
        ods_put_char(p, '>');
        break;
    case ODS_TYPE_FUNCTION:
        ods_put_char(p, '(');
        ods_print_types(p, ods_function_inputs(type));
        ods_put(p, ") -> ");
        ods_print_result_types(p, ods_function_results(type));
        break;
    case ODS_TYPE_NONE:
        ods_put(p, "none");
        break;
    case ODS_TYPE_OPAQUE:
    case ODS_TYPE_DIALECT:
        print_dialect_type(p, type);
        break;
    }
}

static void print_and_cache(OdsPrinter *p, const OdsType *type)
{
    size_t start = p->out.size, flushes = p->flushes;
    ods_print_type_definition(p, type);
    if (!type || p->flushes != flushes || p->out.size - start > LONGEST_CACHED_TEXT ||
        !ods_type_is_plain(type))
        return;
    OdsStr text = {p->out.data + start, p->out.size - start};
    ((OdsType *)type)->text = (OdsStr){ods_arena_text(&type->node.ctx->arena, text), text.size};
}

void ods_print_type(OdsPrinter *p, const OdsType *type)
{
    if (p->is_collecting)
        ods_collect_type(p, type);
    else if (type && type->text.size)
        ods_buffer_str(&p->out, type->text);
    else if (!ods_print_alias(p, type))
        print_and_cache(p, type);
}

void ods_print_stripped_type(OdsPrinter *p, const OdsType *type)
{
    const OdsTypeInfo *info = ods_type_info(type);
    if (p->is_collecting || !info || !info->print) {
        ods_print_type(p, type);
    } else if (!ods_print_alias(p, type)) {
        size_t start = p->out.size, flushes = p->flushes;
        info->print(p, type);
        if (p->out.size == start && p->flushes == flushes)
            ods_print_type(p, type);
    }
}

void ods_print_types(OdsPrinter *p, OdsTypes types)
{
    for (size_t i = 0; i < types.count; i++) {
        ods_printer_flush(p); /* not after the last, which ods_end_dialect_name may look at */
        ods_put_comma(p, i);
        ods_print_type(p, types.data[i]);
    }
}

void ods_print_types_of(OdsPrinter *p, OdsValues values)
{
    for (size_t i = 0; i < values.count; i++) {
        ods_put_comma(p, i);
        ods_print_type(p, values.data[i] ? values.data[i]->type : NULL);
    }
}

void ods_print_result_types(OdsPrinter *p, OdsTypes types)
{
    bool is_bare = types.count == 1 && !ods_type_is(types.data[0], ODS_TYPE_FUNCTION);
    if (!is_bare)
        ods_put_char(p, '(');
    ods_print_types(p, types);
    if (!is_bare)
        ods_put_char(p, ')');
}

void ods_print_functional_type(OdsPrinter *p, OdsValues inputs, OdsValues results)
{
    ods_put_char(p, '(');
    ods_print_types_of(p, inputs);
    ods_put(p, ") -> ");
    if (results.count == 1) {
        ods_print_result_types(p, ODS_TYPES(ods_value_type(results.data[0])));
        return;
    }
    ods_put_char(p, '(');
    ods_print_types_of(p, results);
    ods_put_char(p, ')');
}
