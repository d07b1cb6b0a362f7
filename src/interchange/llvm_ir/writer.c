/* Names, strings, types, and the holes that they fill. */
#include "interchange/llvm_ir/writer.h"

void ods_ll_refuse(OdsLlvmWriter *w, const char *format, ...)
{
    if (w->failed)
        return;
    OdsBuffer reason = {0};
    va_list args;
    va_start(args, format);
    ods_buffer_vformat(&reason, format, args);
    va_end(args);
    ods_op_error(w->op, "cannot be written as LLVM IR: %s", ods_buffer_view(&reason).data);
    ods_buffer_free(&reason);
    w->failed = true;
}

void ods_ll_refuse_op(OdsLlvmWriter *w)
{
    if (strncmp(ods_op_name(w->op).data, "llvm.", strlen("llvm.")) == 0)
        ods_ll_refuse(w, "it has no place directly in a '%s'",
                      ods_op_name(ods_op_parent(w->op)).data);
    else
        ods_ll_refuse(w, "it is not in the llvm dialect; run 'ods-opt --lower-to-llvm' first");
}

static void put_quoted(OdsBuffer *out, OdsStr text)
{
    static const char digits[] = "0123456789ABCDEF";
    char *next = ods_buffer_reserve(out, 3 * text.size + 2);
    *next++ = '"';
    /* No branch on the byte: in a model's weights it could not be predicted. */
    for (size_t i = 0; i < text.size; i++) {
        unsigned char c = (unsigned char)text.data[i];
        bool is_plain = (c >= ' ') & (c <= '~') & (c != '"') & (c != '\\');
        next[0] = (char)(is_plain ? c : '\\');
        next[1] = digits[c >> 4];
        next[2] = digits[c & 15];
        next += is_plain ? 1 : 3;
    }
    *next++ = '"';
    out->size = (size_t)(next - out->data);
}

static void put_name(OdsLlvmWriter *w, char sigil, OdsStr name)
{
    if (!name.size || memchr(name.data, '\0', name.size))
        ods_ll_refuse(w, "a name cannot be empty or hold a NUL");
    bool is_plain = true;
    for (size_t i = 0; i < name.size; i++) {
        char c = name.data[i];
        is_plain &= (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == '.' ||
                    (i && c >= '0' && c <= '9');
    }
    ods_buffer_char(w->out, sigil);
    if (is_plain)
        ods_buffer_str(w->out, name);
    else
        put_quoted(w->out, name);
}

static void put_value(OdsLlvmWriter *w, const OdsValue *value)
{
    uintptr_t number = (uintptr_t)ods_map_get(&w->numbers, value);
    if (!number) {
        ods_ll_constant(w, value);
        return;
    }
    ods_buffer_text(w->out, "%v");
    ods_buffer_uint(w->out, number - 1);
}

void ods_ll_put(OdsLlvmWriter *w, const char *text, ...)
{
    va_list args;
    va_start(args, text);
    for (const char *hole; (hole = strchr(text, '$')); text = hole + 2) {
        ods_buffer_str(w->out, (OdsStr){text, (size_t)(hole - text)});
        if (hole[1] == 's') {
            ods_buffer_text(w->out, va_arg(args, const char *));
        } else if (hole[1] == 'i') {
            ods_buffer_int(w->out, va_arg(args, int64_t));
        } else if (hole[1] == 'q') {
            put_quoted(w->out, va_arg(args, OdsStr));
        } else if (hole[1] == 'g') {
            put_name(w, '@', va_arg(args, OdsStr));
        } else if (hole[1] == 't') {
            ods_buffer_str(w->out, ods_ll_type_text(w, va_arg(args, const OdsType *)));
        } else {
            const OdsValue *value = va_arg(args, const OdsValue *);
            if (hole[1] == 'a')
                ods_ll_put(w, "$t ", ods_value_type(value));
            put_value(w, value);
        }
    }
    ods_buffer_text(w->out, text);
    va_end(args);
}

void ods_ll_flag(OdsLlvmWriter *w, const char *attribute, const char *word)
{
    if (ods_op_attr(w->op, attribute))
        ods_ll_put(w, " $s", word);
}

/* Types */

static const struct {
    const char *name, *mangled;
} floats[ODS_F128 + 1] = {
    [ODS_BF16] = {"bfloat", "bf16"}, [ODS_F16] = {"half", "f16"},
    [ODS_F32] = {"float", "f32"},    [ODS_F64] = {"double", "f64"},
    [ODS_F80] = {"x86_fp80", "f80"}, [ODS_F128] = {"fp128", "f128"},
};

static void put_types(OdsLlvmWriter *w, OdsTypes types)
{
    for (size_t i = 0; i < types.count; i++)
        ods_ll_put(w, i ? ", $t" : "$t", types.data[i]);
}

static void put_members(OdsLlvmWriter *w, const OdsLlvmStructTypeParams *params)
{
    if (params->opaque) {
        ods_ll_put(w, "opaque");
        return;
    }
    ods_ll_put(w, params->packed ? "<{ " : "{ ");
    put_types(w, params->body);
    ods_ll_put(w, params->packed ? " }>" : " }");
}

/* Writes the name, and puts the definition at the head of the module. */
static void put_named_structure(OdsLlvmWriter *w, const OdsType *type)
{
    const OdsLlvmStructTypeParams *params = ods_llvm_struct_type_params(type);
    OdsStr name = ods_string_value(params->name);
    if (params->self_reference)
        ods_ll_refuse(w, "the structure '%.*s' holds itself", ODS_FMT(name));
    else if (ods_map_get(&w->structures, params->name))
        ods_ll_refuse(w, "two different structures are called '%.*s'", ODS_FMT(name));
    ods_map_put(&w->structures, params->name, type);

    put_name(w, '%', name);
    size_t name_size = w->out->size;
    ods_ll_put(w, " = type ");
    put_members(w, params);
    ods_buffer_char(w->out, '\n');
    ods_buffer_str(&w->head, ods_buffer_view(w->out));
    w->out->size = name_size;
}

static void put_dialect_type(OdsLlvmWriter *w, const OdsType *type)
{
    const OdsLlvmFunctionTypeParams *function = ods_llvm_function_type_params(type);
    const OdsLlvmTargetExtTypeParams *target = ods_llvm_target_ext_type_params(type);
    if (ods_llvm_pointer_type_is(type)) {
        int64_t space = ods_llvm_pointer_type_get_address_space(type);
        ods_ll_put(w, space ? "ptr addrspace($i)" : "ptr", space);
    } else if (ods_llvm_array_type_is(type)) {
        ods_ll_put(w, "[$i x $t]", (int64_t)ods_llvm_array_type_get_num_elements(type),
                   ods_llvm_array_type_get_element_type(type));
    } else if (ods_llvm_struct_type_get_name(type)) {
        put_named_structure(w, type);
    } else if (ods_llvm_struct_type_is(type)) {
        put_members(w, ods_llvm_struct_type_params(type));
    } else if (function) {
        ods_ll_put(w, "$t (", function->return_type);
        put_types(w, function->inputs);
        ods_ll_put(w, !function->var_arg ? ")" : function->inputs.count ? ", ...)" : "...)");
    } else if (target) {
        ods_ll_put(w, target->type_params.count ? "target($q, " : "target($q",
                   target->ext_type_name);
        put_types(w, target->type_params);
        ODS_EACH(number, target->int_params)
            ods_ll_put(w, ", $i", *number);
        ods_ll_put(w, ")");
    } else {
        ods_buffer_text(w->out, ods_type_info(type)->name + strlen("llvm."));
    }
}

static void put_type(OdsLlvmWriter *w, const OdsType *type)
{
    if (!ods_llvm_is_value_type(type))
        ods_ll_refuse(w, "LLVM has no type '%s'", ods_type_text(type));
    else if (ods_type_is(type, ODS_TYPE_INTEGER))
        ods_ll_put(w, "i$i", (int64_t)ods_type_width(type));
    else if (ods_type_is(type, ODS_TYPE_FLOAT))
        ods_buffer_text(w->out, floats[ods_type_float_format(type)].name);
    else if (ods_type_is(type, ODS_TYPE_VECTOR))
        ods_ll_put(w, "<$s$i x $t>", ods_vector_is_scalable(type) ? "vscale x " : "",
                   ods_type_dim(type, 0), ods_type_element(type));
    else
        put_dialect_type(w, type);
}

OdsStr ods_ll_type_text(OdsLlvmWriter *w, const OdsType *type)
{
    OdsStr *known = ods_map_get(&w->type_texts, type);
    if (known)
        return *known;
    OdsBuffer text = {0}, *out = w->out;
    w->out = &text;
    put_type(w, type);
    w->out = out;
    known = ODS_NEW(&w->arena, OdsStr);
    *known = (OdsStr){ods_arena_text(&w->arena, ods_buffer_view(&text)), text.size};
    ods_buffer_free(&text);
    ods_map_put(&w->type_texts, type, known);
    return *known;
}

void ods_ll_mangled_type(OdsLlvmWriter *w, const OdsType *type)
{
    ods_ll_put(w, ".");
    if (ods_type_is(type, ODS_TYPE_VECTOR))
        ods_ll_put(w, ods_vector_is_scalable(type) ? "nxv$i" : "v$i", ods_type_dim(type, 0));
    type = ods_type_element_or_self(type);
    if (ods_llvm_pointer_type_is(type))
        ods_ll_put(w, "p$i", (int64_t)ods_llvm_pointer_type_get_address_space(type));
    else if (floats[ods_type_float_format(type)].mangled)
        ods_buffer_text(w->out, floats[ods_type_float_format(type)].mangled);
    else
        ods_ll_put(w, ods_llvm_ppcfp128_type_is(type) ? "ppcf128" : "$t", type);
}
