/* The syntax and the rules of the llvm dialect's types. */
#include "dialects/llvm/llvm.h"
#include "ods/text.h"

static const char prefix[] = "llvm.";
enum { PREFIX_SIZE = sizeof prefix - 1 };

bool ods_llvm_is_value_type(const OdsType *type)
{
    return ods_llvm_mlir_undef_info.results[0].constraint->holds(type);
}

const OdsType *ods_llvm_member_type(const OdsType *aggregate, int64_t index)
{
    if (index >= 0 && (uint64_t)index < ods_llvm_array_type_get_num_elements(aggregate))
        return ods_llvm_array_type_get_element_type(aggregate);
    OdsTypes body = ods_llvm_struct_type_get_body(aggregate);
    return ODS_AT(body, index);
}

const OdsType *ods_llvm_type_at(const OdsType *aggregate, OdsInts position)
{
    ODS_EACH(index, position)
        aggregate = ods_llvm_member_type(aggregate, *index);
    return aggregate;
}

OdsTypes ods_llvm_function_results(const OdsType *type)
{
    const OdsLlvmFunctionTypeParams *params = ods_llvm_function_type_params(type);
    if (!params || ods_llvm_void_type_is(params->return_type))
        return (OdsTypes){0};
    return (OdsTypes){&params->return_type, 1};
}

const OdsType *ods_llvm_parsed_function_type(OdsParser *p, OdsPlace place, OdsTypes inputs,
                                             OdsTypes results, bool is_variadic)
{
    if (results.count > 1) {
        ods_parser_error(p, place, "an LLVM function has one result at most, but this has %zu",
                         results.count);
        return NULL;
    }
    const OdsType *result =
        results.count ? results.data[0] : ods_llvm_void_type_get(ods_parser_context(p));
    return ods_llvm_function_type_checked(ods_parser_loc(p, place), result, inputs, is_variadic);
}

/* Inside one of the dialect's types, the others need no `!llvm.`. */

static bool parse_nested(OdsParser *p, const OdsType **type)
{
    for (uint32_t i = 0; i < ods_llvm_dialect.num_types; i++) {
        const char *name = ods_llvm_dialect.types[i]->name;
        if (ods_accept(p, name + PREFIX_SIZE))
            return ods_parse_stripped_type(p, name, type);
    }
    return ods_parse_type(p, type);
}

static bool parse_one_nested(OdsParser *p, OdsTypes *types)
{
    const OdsType *type;
    if (!parse_nested(p, &type))
        return false;
    ODS_APPEND(p, types, type);
    return true;
}

static void print_nested(OdsPrinter *p, const OdsType *type)
{
    const OdsTypeInfo *info = ods_type_info(type);
    if (!info || strncmp(info->name, prefix, PREFIX_SIZE) != 0) {
        ods_print_type(p, type);
        return;
    }
    ods_print(p, info->name + PREFIX_SIZE);
    if (info->print)
        info->print(p, type);
}

static void print_all_nested(OdsPrinter *p, OdsTypes types)
{
    for (size_t i = 0; i < types.count; i++) {
        ods_print(p, i ? ", " : "");
        print_nested(p, types.data[i]);
    }
}

static bool can_be_member(const OdsType *type)
{
    return !ods_llvm_void_type_is(type) && !ods_llvm_function_type_is(type) &&
           !ods_llvm_label_type_is(type) && !ods_llvm_metadata_type_is(type) &&
           !ods_llvm_token_type_is(type);
}

/* Arrays */

bool ods_llvm_array_type_verify(const OdsLoc *loc, const OdsLlvmArrayTypeParams *params)
{
    return can_be_member(params->element_type) ||
           ods_error(loc, "an array cannot hold '%s'", ods_type_text(params->element_type));
}

const OdsType *ods_llvm_array_type_parse(OdsParser *p)
{
    OdsPlace place = ods_parser_place(p);
    OdsInts shape = {0};
    const OdsType *element;
    if (!ods_expect(p, "<") || !ods_parse_dimensions(p, true, &shape))
        return NULL;
    if (shape.count != 1 || shape.data[0] < 0) {
        ods_parser_error(p, place, "an array has one fixed length, as in 'array<4 x f32>'");
        return NULL;
    }
    if (!parse_nested(p, &element) || !ods_expect(p, ">"))
        return NULL;
    return ods_llvm_array_type_checked(ods_parser_loc(p, place), element, (uint64_t)shape.data[0]);
}

void ods_llvm_array_type_print(OdsPrinter *p, const OdsType *type)
{
    ods_print(p, "<");
    ods_print_uint(p, ods_llvm_array_type_get_num_elements(type));
    ods_print(p, " x ");
    print_nested(p, ods_llvm_array_type_get_element_type(type));
    ods_print(p, ">");
}

/* Structures */

bool ods_llvm_struct_type_verify(const OdsLoc *loc, const OdsLlvmStructTypeParams *params)
{
    if ((params->opaque || params->self_reference) && (!params->name || params->body.count))
        return ods_error(loc, "a structure whose members are left out needs a name instead");
    ODS_EACH(member, params->body)
        if (!can_be_member(*member))
            return ods_error(loc, "a structure cannot hold '%s'", ods_type_text(*member));
    return true;
}

/* `opaque` | `packed`? `(` types `)` */
static bool parse_members(OdsParser *p, OdsLlvmStructTypeParams *params)
{
    params->opaque = ods_accept(p, "opaque");
    if (params->opaque)
        return true;
    params->packed = ods_accept(p, "packed");
    if (!ods_expect(p, "("))
        return false;
    if (ods_accept(p, ")"))
        return true;
    do {
        if (!parse_one_nested(p, &params->body))
            return false;
    } while (ods_accept(p, ","));
    return ods_expect(p, ")");
}

const OdsType *ods_llvm_struct_type_parse(OdsParser *p)
{
    OdsPlace place = ods_parser_place(p);
    OdsLlvmStructTypeParams params = {0};
    if (!ods_expect(p, "<"))
        return NULL;
    if (ods_at_string(p)) {
        OdsStr name;
        if (!ods_parse_string(p, &name))
            return NULL;
        params.name = ods_string_attr(ods_parser_context(p), name);
        params.self_reference = !ods_accept(p, ",");
    }
    if ((!params.self_reference && !parse_members(p, &params)) || !ods_expect(p, ">"))
        return NULL;
    return ods_parsed_type(p, place, &ods_llvm_struct_type_info, &params);
}

void ods_llvm_struct_type_print(OdsPrinter *p, const OdsType *type)
{
    const OdsLlvmStructTypeParams *params = ods_llvm_struct_type_params(type);
    ods_print(p, "<");
    if (params->name) {
        ods_print_string(p, ods_string_value(params->name));
        ods_print(p, params->self_reference ? "" : ", ");
    }
    if (params->opaque) {
        ods_print(p, "opaque");
    } else if (!params->self_reference) {
        ods_print(p, params->packed ? "packed (" : "(");
        print_all_nested(p, params->body);
        ods_print(p, ")");
    }
    ods_print(p, ">");
}

/* Functions */

bool ods_llvm_function_type_verify(const OdsLoc *loc, const OdsLlvmFunctionTypeParams *params)
{
    const OdsType *result = params->return_type;
    if (ods_llvm_function_type_is(result) || ods_llvm_label_type_is(result) ||
        ods_llvm_metadata_type_is(result))
        return ods_error(loc, "a function cannot return '%s'", ods_type_text(result));
    ODS_EACH(input, params->inputs)
        if (ods_llvm_void_type_is(*input) || ods_llvm_function_type_is(*input))
            return ods_error(loc, "a function cannot take '%s'", ods_type_text(*input));
    return true;
}

const OdsType *ods_llvm_function_type_parse(OdsParser *p)
{
    OdsPlace place = ods_parser_place(p);
    OdsLlvmFunctionTypeParams params = {0};
    if (!ods_expect(p, "<") || !parse_nested(p, &params.return_type) || !ods_expect(p, "("))
        return NULL;
    for (bool more = !ods_at(p, ")"); more; more = !params.var_arg && ods_accept(p, ",")) {
        params.var_arg = ods_accept(p, "...");
        if (!params.var_arg && !parse_one_nested(p, &params.inputs))
            return NULL;
    }
    if (!ods_expect(p, ")") || !ods_expect(p, ">"))
        return NULL;
    return ods_parsed_type(p, place, &ods_llvm_function_type_info, &params);
}

void ods_llvm_function_type_print(OdsPrinter *p, const OdsType *type)
{
    const OdsLlvmFunctionTypeParams *params = ods_llvm_function_type_params(type);
    ods_print(p, "<");
    print_nested(p, params->return_type);
    ods_print(p, " (");
    print_all_nested(p, params->inputs);
    if (params->var_arg)
        ods_print(p, params->inputs.count ? ", ..." : "...");
    ods_print(p, ")>");
}

/* A target's types */

const OdsType *ods_llvm_target_ext_type_parse(OdsParser *p)
{
    OdsPlace place = ods_parser_place(p);
    OdsLlvmTargetExtTypeParams params = {0};
    if (!ods_expect(p, "<") || !ods_parse_string(p, &params.ext_type_name))
        return NULL;
    while (ods_accept(p, ",")) {
        int64_t number;
        if (!params.int_params.count && !ods_at_number(p)) {
            if (!parse_one_nested(p, &params.type_params))
                return NULL;
        } else if (ods_parse_int_in(p, 0, UINT32_MAX, &number)) {
            ODS_APPEND(p, &params.int_params, number);
        } else {
            return NULL;
        }
    }
    return ods_expect(p, ">") ? ods_parsed_type(p, place, &ods_llvm_target_ext_type_info, &params)
                              : NULL;
}

void ods_llvm_target_ext_type_print(OdsPrinter *p, const OdsType *type)
{
    const OdsLlvmTargetExtTypeParams *params = ods_llvm_target_ext_type_params(type);
    ods_print(p, "<");
    ods_print_string(p, params->ext_type_name);
    ods_print(p, params->type_params.count ? ", " : "");
    ods_print_types(p, params->type_params);
    ODS_EACH(number, params->int_params) {
        ods_print(p, ", ");
        ods_print_int(p, *number);
    }
    ods_print(p, ">");
}
