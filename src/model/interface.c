#include "model/interface.h"

#include <ctype.h>

#include "model/c_names.h"
#include "model/cpp_class.h"
#include "support/file.h"

static const char runtime_list[] = "OdsRuntimeInterfaces";
static const char runtime_file[] = "ods/RuntimeInterfaces.td";

const char *ods_interface_name(OdsModel *model, const TdRecord *record)
{
    const char *name = td_is_a(record, "Interface")
                           ? ods_cpp_class_name(model, record)
                           : ods_text(model, "%s::%s", td_get_text(record, "cppNamespace"),
                                      td_get_text(record, "trait"));
    static const char *const implied[] = {"::", "::", "mlir::", "OpTrait::"};
    for (size_t i = 0; i < ODS_COUNT(implied); i++)
        if (ods_after_prefix(name, implied[i]))
            name += strlen(implied[i]);
    return name;
}

const TdRecord *ods_find_interface_record(OdsModel *model, OdsStr cpp_name)
{
    return ods_find_cpp_class(model, &model->interface_defs, "Interface", cpp_name);
}

static bool is_word_char(char c)
{
    return isalnum((unsigned char)c) || c == '_';
}

/* A look at the list's text spares evaluating it for an interface that is not on it. */
static bool may_be_listed(OdsModel *model, const char *path, const char *name)
{
    void **text = ods_map_slot(&model->interface_defs, runtime_file);
    if (!*text) {
        OdsBuffer file = {0};
        ods_buffer_char(&file, ' ');
        (void)ods_read_file(path, &file);
        *text = ods_arena_text(&model->arena, ods_buffer_view(&file));
        ods_buffer_free(&file);
    }
    for (const char *at = *text; (at = strstr(at + 1, name));)
        if (!is_word_char(at[-1]) && !is_word_char(at[strlen(name)]))
            return true;
    return false;
}

/* Our definition of what MLIR's library defines as `record`, or NULL. */
static const TdRecord *runtime_counterpart(OdsModel *model, const TdRecord *record)
{
    if (!model->bundled_dir || !td_in_library(model->records, td_span(record)))
        return NULL;
    if (!model->runtime_interfaces) {
        const char *path = ods_text(model, "%s/%s", model->bundled_dir, runtime_file);
        if (!may_be_listed(model, path, td_name(record)))
            return NULL;
        model->runtime_interfaces = td_load(path, &(TdOptions){.bundled_dir = model->bundled_dir});
        if (td_error_count(model->runtime_interfaces))
            td_record_error(record, "cannot read the runtime's interfaces from %s", path);
    }
    if (td_error_count(model->runtime_interfaces))
        return NULL;
    const TdRecord *ours = td_find_def(model->runtime_interfaces, td_name(record));
    return td_get_bit(ours, "odsRuntime") ? ours : NULL;
}

static OdsCode translate(OdsModel *model, const OdsInterfaceDef *interface, OdsSnippet snippet,
                         OdsArgDefs args, bool has_object)
{
    const OdsBinding object[] = {
        {ods_text(model, "$_%s", interface->noun), interface->noun, interface->object},
        {"$_self", interface->noun, interface->object},
    };
    snippet.bindings =
        ods_bind_args(model, args, (OdsBindings){object, has_object ? ODS_COUNT(object) : 0});
    if (has_object)
        snippet.context = ods_text(model, "ods_%s_context(%s)", interface->noun, interface->noun);
    return ods_as_block(model, ods_translate_body(model, &snippet));
}

/* C++ returns a list by value, where the C for it would point into the function's own frame. */
static bool may_dangle(OdsCode code, const OdsCType *returns)
{
    static const char *const literals[] = {"ODS_VALUES", "ODS_TYPES",  "ODS_ATTRS",
                                           "ODS_INTS",   "ODS_BLOCKS", "ODS_SLICE_OF"};
    bool is_translated = code.text && !code.span.size;
    for (size_t i = 0; is_translated && returns->kind == ODS_C_SLICE && i < ODS_COUNT(literals);
         i++)
        if (ods_mentions(ods_str(code.text), ods_str(literals[i])))
            return true;
    return false;
}

OdsCode ods_translate_method(OdsModel *model, const OdsInterfaceDef *interface,
                             const OdsMethodDef *method, const OdsOpDef *op)
{
    OdsSnippet snippet = {
        .text = method->source,
        .span = method->span,
        .op = method->is_static ? NULL : op,
        .wanted = method->returns,
    };
    OdsCode code = translate(model, interface, snippet, method->args, !method->is_static);
    return may_dangle(code, method->returns) ? (OdsCode){0} : code;
}

OdsCode ods_translate_interface_check(OdsModel *model, const OdsInterfaceDef *interface,
                                      const OdsOpDef *op)
{
    OdsSnippet snippet = {
        .text = td_get_text(interface->record, "verify"),
        .op = op,
        .wanted = ods_c_type(ODS_C_BOOL),
    };
    if (!interface->is_library)
        snippet.span = td_value_span(interface->record, "verify");
    return translate(model, interface, snippet, (OdsArgDefs){0}, true);
}

static bool is_taken(const OdsInterfaceDef *interface, const char *member)
{
    static const char *const ours[] = {"is", "attach", "verify"};
    for (size_t i = 0; i < ODS_COUNT(ours); i++)
        if (strcmp(member, ours[i]) == 0)
            return true;
    ODS_EACH(method, interface->methods)
        if (strcmp(method->member, member) == 0)
            return true;
    return false;
}

/* Overloads, and methods called like a function of ours, are numbered. */
static void name_method(OdsModel *model, const OdsInterfaceDef *interface, OdsMethodDef *method)
{
    const char *stem = ods_snake_case(model, method->name);
    method->member = ods_variable_name(model, method->name);
    for (unsigned number = 2; is_taken(interface, method->member); number++) {
        method->member = ods_text(model, "%s_%u", ods_snake_case(model, method->name), number);
        stem = method->member;
    }
    method->function = ods_text(model, "%s_%s", interface->c_prefix, stem);
}

static const char *code_field(const TdRecord *record, const char *field)
{
    const char *text = td_get_text(record, field);
    return text[strspn(text, " \t\r\n")] ? text : NULL;
}

/* Whether the code of the interface is ours to translate, and not the runtime's. */
static bool needs_code(const OdsInterfaceDef *interface)
{
    return interface->is_defined_here || !interface->is_runtime;
}

static void read_method(OdsModel *model, OdsInterfaceDef *interface, const TdRecord *record)
{
    OdsMethodDef method = {
        .record = record,
        .name = td_get_text(record, "name"),
        .returns = ods_map_c_type(model, td_get_text(record, "returnType")),
        .is_static = td_is_a(record, "StaticInterfaceMethod"),
        .is_shared = code_field(record, "body") != NULL,
    };
    const char *what = ods_text(model, "method '%s' of %s", method.name, interface->name);
    if (!ods_read_args(model, record, "arguments", what, &method.args) || !method.returns) {
        if (interface->is_defined_here)
            ods_omit(model, td_span(record), what);
        return;
    }
    name_method(model, interface, &method);
    if (interface->is_defined_here)
        ods_claim_name(model, method.function, td_span(record), what);

    /* An empty default of a void method is still one. */
    method.source =
        method.is_shared ? code_field(record, "body") : td_get_text(record, "defaultBody");
    if (!*method.source)
        method.source = NULL;
    if (method.source && needs_code(interface)) {
        method.span = td_value_span(record, method.is_shared ? "body" : "defaultBody");
        method.common_code = ods_translate_method(model, interface, &method, NULL);
    }
    ODS_ARENA_PUSH(&model->arena, &interface->methods, method);
}

static void name_interface(OdsModel *model, OdsInterfaceDef *interface)
{
    const TdRecord *record = interface->record;
    bool of_types = td_is_a(record, "TypeInterface"), of_attrs = td_is_a(record, "AttrInterface");
    interface->object = ods_c_type(of_types ? ODS_C_TYPE : of_attrs ? ODS_C_ATTR : ODS_C_OP);
    interface->noun = of_types ? "type" : of_attrs ? "attr" : "op";
    interface->name = ods_interface_name(model, record);

    const char *stem = td_get_text(record, "cppInterfaceName");
    if (ods_has_suffix(stem, "OpInterface"))
        stem = ods_text(model, "%.*s", (int)(strlen(stem) - strlen("Interface")), stem);
    interface->c_prefix = ods_class_prefix(model, record, stem);
    interface->c_table = ods_text(model, "%sMethods", ods_class_type(model, record, stem));
}

static bool is_defined_here(OdsModel *model, const TdRecord *record)
{
    const TdRecord *list = td_find_def(model->records, runtime_list);
    if (list && ods_is_in_main_file(model, list))
        return td_get_bit(record, "odsRuntime");
    return !td_get_bit(record, "odsRuntime") && ods_output_defines(model, record);
}

static OdsInterfaceDef *read_interface(OdsModel *model, const TdRecord *record)
{
    OdsInterfaceDef *interface = ODS_NEW(&model->arena, OdsInterfaceDef);
    interface->is_library = td_in_library(model->records, td_span(record));
    interface->is_defined_here = is_defined_here(model, record);
    const TdRecord *ours = td_get_bit(record, "odsRuntime") ? record : NULL;
    if (!ours && !interface->is_defined_here)
        ours = runtime_counterpart(model, record);
    interface->is_runtime = ours != NULL;
    interface->is_borrowed = interface->is_defined_here && model->dialect &&
                             !ods_in_dialect_namespace(model, ods_cpp_class_name(model, record));
    interface->record = record = ours ? ours : record;
    interface->description = td_get_text(record, "description");
    interface->declarations = td_get_text(record, "odsDeclarations");
    name_interface(model, interface);

    if (interface->is_defined_here)
        ods_claim_family(model, "",
                         ODS_TEXTS(ODS_JOIN(model, interface->c_prefix, "_is"),
                                   ODS_JOIN(model, interface->c_prefix, "_attach"),
                                   interface->c_table),
                         td_span(record), ods_text(model, "interface '%s'", td_name(record)));
    ODS_EACH(method, td_get_defs(record, "methods"))
        read_method(model, interface, *method);
    interface->has_check = code_field(record, "verify") != NULL;
    if (interface->has_check && needs_code(interface))
        interface->verify = ods_translate_interface_check(model, interface, NULL);
    return interface;
}

OdsInterfaceDef *ods_interface_def(OdsModel *model, const TdRecord *record)
{
    OdsInterfaceDef *interface = ods_map_get(&model->interface_defs, record);
    if (interface)
        return interface;
    const TdRecord *original =
        ods_find_interface_record(model, ods_str(ods_cpp_class_name(model, record)));
    bool is_declaration = original && td_is_a(record, "DeclareInterfaceMethods");
    interface = is_declaration ? ods_interface_def(model, original) : read_interface(model, record);
    ods_map_put(&model->interface_defs, record, interface);
    return interface;
}

void ods_read_interfaces(OdsModel *model)
{
    ODS_EACH(record, td_defs_of(model->records, "Interface")) {
        if (td_is_a(*record, "DeclareInterfaceMethods") || td_is_a(*record, "DialectInterface") ||
            !is_defined_here(model, *record))
            continue;
        ODS_ARENA_PUSH(&model->arena, &model->interfaces, ods_interface_def(model, *record));
    }
}
