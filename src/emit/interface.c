/* The -gen-...-interface- backends, and the tables of those who implement an interface.
 *
 * A NULL entry stands for the method's default, which the function that dispatches supplies. So a
 * table names no symbol of the interface's dialect, and an attached one needs no filling in. */
#include "emit/interface.h"

#include "emit/backends.h"
#include "model/c_names.h"

static const char *object_parameter(OdsOut *out, const OdsInterfaceDef *interface)
{
    return ods_declare(out->model, interface->object, interface->noun);
}

static const char *const_object_parameter(OdsOut *out, const OdsInterfaceDef *interface)
{
    return ODS_JOIN(out->model, "const ", strstr(interface->object->c, "Ods"), interface->noun);
}

/* Those of the function in the table. */
static const char *parameters_of(OdsOut *out, const OdsInterfaceDef *interface,
                                 const OdsMethodDef *method)
{
    return ods_declare_args(out->model, method->is_static ? NULL : object_parameter(out, interface),
                            method->args);
}

static const char *arguments_of(OdsOut *out, const OdsMethodDef *method, const char *object)
{
    return ods_pass_args(out->model, method->is_static ? NULL : object, method->args);
}

static const char *return_word(const OdsMethodDef *method)
{
    return method->returns->kind == ODS_C_VOID ? "" : "return ";
}

/* Guarded, since whoever implements the interface in another dialect repeats it. */
static void write_table_type(OdsOut *out, OdsBuffer *to, const OdsInterfaceDef *interface)
{
    OdsVars vars = ODS_VARS({"Table", interface->c_table},
                            {"TABLE", ods_upper_case(out->model, interface->c_table)});
    if (!interface->is_runtime)
        ods_fill(to, "#ifndef ${TABLE}_DECLARED\n#define ${TABLE}_DECLARED\n", vars);
    if (*interface->declarations)
        ods_fill(to, "${declarations}\n", ODS_VARS({"declarations", interface->declarations}));
    ods_buffer_text(to, "typedef struct {\n");
    ODS_EACH(method, interface->methods) {
        ods_buffer_text(to, "    ");
        ods_write_declaration(to, method->returns->c,
                              ODS_JOIN(out->model, "(*", method->member, ")"),
                              parameters_of(out, interface, method));
    }
    ods_fill(to, interface->is_runtime ? "} ${Table};\n\n" : "} ${Table};\n#endif\n\n", vars);
}

static const char *attach_parameters(OdsOut *out, const OdsInterfaceDef *interface)
{
    const char *parameters = "OdsContext *ctx, const char *name";
    if (!interface->methods.count)
        return parameters;
    return ODS_JOIN(out->model, parameters, ", const ", interface->c_table, " *methods");
}

static const char *function_of(OdsOut *out, const OdsInterfaceDef *interface, const char *suffix)
{
    return ODS_JOIN(out->model, interface->c_prefix, suffix);
}

static void declare_interface(OdsOut *out, const OdsInterfaceDef *interface)
{
    OdsModel *model = out->model;
    ods_emit_comment(out, ODS_JOIN(model, interface->name, *interface->description ? ": " : "",
                                   interface->description));
    if (interface->methods.count)
        write_table_type(out, &out->text, interface);
    if (!interface->is_runtime)
        ods_emit(out, "#ifndef ${INTERFACE}_DECLARED\n#define ${INTERFACE}_DECLARED\n",
                 ODS_VARS({"INTERFACE", ods_upper_case(model, interface->c_prefix)}));
    ods_write_declaration(&out->text, "bool", function_of(out, interface, "_is"),
                          const_object_parameter(out, interface));
    ods_write_declaration(&out->text, "bool", function_of(out, interface, "_attach"),
                          attach_parameters(out, interface));
    if (interface->verify.text)
        ods_write_declaration(&out->text, "bool", function_of(out, interface, "_verify"),
                              "OdsOp *op");
    ODS_EACH(method, interface->methods) {
        ods_emit_comment(out, td_get_text(method->record, "description"));
        ods_write_declaration(
            &out->text, method->returns->c, method->function,
            ods_declare_args(model, object_parameter(out, interface), method->args));
    }
    ods_buffer_text(&out->text, interface->is_runtime ? "\n" : "#endif\n\n");
}

static void define_function(OdsOut *out, const OdsInterfaceDef *interface, const char *returns,
                            const char *name, const char *parameters, OdsStr body)
{
    if (interface->is_borrowed)
        ods_buffer_text(&out->text, "__attribute__((weak))\n");
    ods_write_function(&out->text, returns, name, parameters, body);
}

static void define_attach(OdsOut *out, const OdsInterfaceDef *interface)
{
    OdsBuffer body = {0};
    ODS_EACH(method, interface->methods)
        if (!method->common_code.text)
            ods_fill(&body,
                     body.size ? " ||\n        !methods->${member}" : "    if (!methods->${member}",
                     ODS_VARS({"member", method->member}));
    if (body.size)
        ods_buffer_text(&body, ")\n        return false;\n");
    ods_fill(&body,
             "    ods_attach_${noun}_interface(ctx, name, ${name}, ${methods});\n"
             "    return true;\n",
             ODS_VARS({"noun", interface->noun}, {"name", ods_c_string(out, interface->name)},
                      {"methods", interface->methods.count ? "methods" : "NULL"}));
    define_function(out, interface, "bool", function_of(out, interface, "_attach"),
                    attach_parameters(out, interface), ods_buffer_view(&body));
    ods_buffer_free(&body);
}

/* The statement that runs when the table's entry is NULL. */
static const char *fallback_of(OdsOut *out, const OdsInterfaceDef *interface,
                               const OdsMethodDef *method)
{
    OdsModel *model = out->model;
    if (!method->common_code.text)
        return ods_filled(out, "ods_unwritten_hook(ods_${noun}_context(${noun}), __func__)",
                          ODS_VARS({"noun", interface->noun}));
    const char *function = ods_share_function(
        out, ODS_JOIN(model, "default_", method->function), method->returns->c,
        parameters_of(out, interface, method), ods_str(ods_use_code(out, method->common_code)));
    return ODS_JOIN(model, return_word(method), function, "(",
                    arguments_of(out, method, interface->noun), ")");
}

static void define_dispatch(OdsOut *out, const OdsInterfaceDef *interface,
                            const OdsMethodDef *method)
{
    OdsModel *model = out->model;
    bool is_void = method->returns->kind == ODS_C_VOID;
    const char *body = ods_filled(
        out,
        "    const ${Table} *methods = ods_${noun}_interface(${noun}, ${name});\n"
        "    if (methods && methods->${member})\n"
        "        ${return}methods->${member}(${arguments});\n"
        "    ${else}if (methods)\n"
        "        ${fallback};\n"
        "${last}",
        ODS_VARS({"Table", interface->c_table}, {"noun", interface->noun},
                 {"name", ods_c_string(out, interface->name)}, {"member", method->member},
                 {"return", return_word(method)}, {"else", is_void ? "else " : ""},
                 {"arguments", arguments_of(out, method, interface->noun)},
                 {"fallback", fallback_of(out, interface, method)},
                 {"last", is_void ? ""
                                  : ODS_JOIN(model, "    return ",
                                             ods_zero_of(model, method->returns), ";\n")}));
    define_function(out, interface, method->returns->c, method->function,
                    ods_declare_args(model, object_parameter(out, interface), method->args),
                    ods_str(body));
}

static void define_interface(OdsOut *out, const OdsInterfaceDef *interface)
{
    const char *test = ods_filled(
        out, "    return ods_${noun}_implements(${noun}, ${name});\n",
        ODS_VARS({"noun", interface->noun}, {"name", ods_c_string(out, interface->name)}));
    define_function(out, interface, "bool", function_of(out, interface, "_is"),
                    const_object_parameter(out, interface), ods_str(test));
    define_attach(out, interface);
    if (interface->verify.text)
        define_function(out, interface, "bool", function_of(out, interface, "_verify"), "OdsOp *op",
                        ods_str(ods_use_code(out, interface->verify)));
    ODS_EACH(method, interface->methods)
        define_dispatch(out, interface, method);
}

static void declare_all(OdsOut *out, OdsCKind object)
{
    bool is_first = true;
    ODS_EACH(interface, out->model->interfaces) {
        if ((*interface)->object->kind != object)
            continue;
        if (is_first) {
            ods_emit_comment(out, "A method returns zero for what lacks the interface. _attach "
                                  "gives it to what has the whole name `name`, and borrows its "
                                  "arguments for the context's life; a NULL method gets the "
                                  "default, and if there is none, _attach returns false.");
            ods_buffer_char(&out->text, '\n');
        }
        is_first = false;
        declare_interface(out, *interface);
    }
}

static void define_all(OdsOut *out, OdsCKind object)
{
    ODS_EACH(interface, out->model->interfaces)
        if ((*interface)->object->kind == object)
            define_interface(out, *interface);
}

void ods_emit_op_interface_decls(OdsOut *out)
{
    declare_all(out, ODS_C_OP);
}

void ods_emit_type_interface_decls(OdsOut *out)
{
    declare_all(out, ODS_C_TYPE);
}

void ods_emit_attr_interface_decls(OdsOut *out)
{
    declare_all(out, ODS_C_ATTR);
}

void ods_emit_op_interface_defs(OdsOut *out)
{
    define_all(out, ODS_C_OP);
}

void ods_emit_type_interface_defs(OdsOut *out)
{
    define_all(out, ODS_C_TYPE);
}

void ods_emit_attr_interface_defs(OdsOut *out)
{
    define_all(out, ODS_C_ATTR);
}

/* The function for the table, or NULL for the default. */
static const char *entry_for(OdsOut *out, const OdsImplementation *implementation, size_t index)
{
    const OdsInterfaceDef *interface = implementation->interface;
    const OdsMethodDef *method = &interface->methods.data[index];
    const OdsMethodBinding *binding = &implementation->bindings[index];
    if (binding->hook ? !implementation->c_type || method->is_static : !binding->code.text)
        return binding->hook;

    OdsModel *model = out->model;
    const char *body, *stem = ODS_JOIN(model, "method_", method->member);
    if (binding->hook) {
        const char *typed = ODS_JOIN(model, "(", implementation->c_type, "){op}");
        body = ODS_JOIN(model, "    ", return_word(method), binding->hook, "(",
                        arguments_of(out, method, typed), ");\n");
        stem = ODS_JOIN(model, "call_", binding->hook);
    } else {
        body = ods_use_code(out, binding->code);
    }
    return ods_share_function(out, stem, method->returns->c, parameters_of(out, interface, method),
                              ods_str(body));
}

static void need_table_type(OdsOut *out, const OdsInterfaceDef *interface)
{
    if (interface->is_runtime || interface->is_defined_here ||
        ods_map_get(&out->written_helpers, interface))
        return;
    ods_map_put(&out->written_helpers, interface, interface);
    write_table_type(out, &out->shared, interface);
}

const char *ods_emit_implementation(OdsOut *out, const OdsImplementation *implementation)
{
    OdsModel *model = out->model;
    const OdsInterfaceDef *interface = implementation->interface;
    const char *name = ods_c_string(out, interface->name);
    if (!interface->methods.count)
        return ODS_JOIN(model, "{", name, ", NULL}");

    need_table_type(out, interface);
    const char *entries = "";
    for (size_t i = 0; i < interface->methods.count; i++) {
        const char *function = entry_for(out, implementation, i);
        if (function)
            entries = ODS_JOIN(model, entries, "    .", interface->methods.data[i].member, " = ",
                               function, ",\n");
    }
    const char *stem = ODS_JOIN(model, "methods_of_", interface->c_prefix);
    const char *table =
        ods_share_constant(out, stem, interface->c_table,
                           ods_str(*entries ? ODS_JOIN(model, "{\n", entries, "}") : "{0}"));
    return ODS_JOIN(model, "{", name, ", &", table, "}");
}
