/* The C side of a compiled model: its header, and the tables that runtime/runtime.c works from. */
#include <ctype.h>

#include "run/run.h"
#include "support/map.h"

static const char tensor_header[] =
#include "run-tensor.h.inc"
    ;
static const char runtime_source[] =
#include "run-runtime.c.inc"
    ;

/* With escapes for all that could end a C string or a comment, or make a trigraph. */
static void put_escaped(OdsBuffer *out, const char *text)
{
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        bool is_plain = !iscntrl(*at) && !strchr("\"\\*", *at) && !(at[0] == '?' && at[1] == '?');
        ods_buffer_format(out, is_plain ? "%c" : "\\%03o", *at);
    }
}

static void put_port_list(OdsJob *job, OdsBuffer *out, const char *array, OdsPorts ports)
{
    for (size_t i = 0; i < ports.count; i++) {
        ods_buffer_format(out, " *   %s[%zu]: ", array, i);
        put_escaped(out, ports.data[i].name);
        ods_buffer_text(out, ", ");
        put_escaped(out, ods_port_text(&job->arena, &ports.data[i]));
        ods_buffer_char(out, '\n');
    }
}

void ods_write_model_header(OdsJob *job, const char *name, OdsBuffer *out)
{
    char *capitals = ods_arena_text(&job->arena, ods_str(name));
    for (char *at = capitals; *at; at++)
        *at = (char)toupper((unsigned char)*at);
    ods_buffer_format(out,
                      "/* An ONNX model, compiled by ods-run. Link with -l%s. */\n"
                      "%s\n"
                      "#ifndef ODS_MODEL_%s_RUN_H\n"
                      "#define ODS_MODEL_%s_RUN_H\n\n"
                      "enum { %s_NUM_INPUTS = %zu, %s_NUM_OUTPUTS = %zu };\n\n",
                      name, tensor_header, capitals, capitals, capitals, job->inputs.count,
                      capitals, job->outputs.count);
    ods_buffer_text(out, "#ifdef __cplusplus\nextern \"C\" {\n#endif\n\n"
                         "/* Runs the model. Dimensions with one name must have one size.\n *\n");
    put_port_list(job, out, "inputs", job->inputs);
    put_port_list(job, out, "outputs", job->outputs);
    ods_buffer_format(
        out,
        " *\n"
        " * The inputs are only read. On success it fills in the outputs and returns NULL; the "
        "data\n"
        " * of each is then yours, to pass to free(). On failure it zeroes them and returns a "
        "static\n"
        " * message. Several threads may call it at once. */\n"
        "const char *%s_run(const OdsModelTensor *inputs, OdsModelTensor *outputs);\n\n"
        "#ifdef __cplusplus\n}\n#endif\n\n"
        "#endif\n",
        name);
}

static void put_size(OdsJob *job, OdsBuffer *out, const OdsPort *port, size_t dim, OdsMap *symbols)
{
    OdsStr name = ods_port_dim_name(port, dim);
    int64_t size = ods_type_dim(port->type, (int64_t)dim);
    if (size != ODS_DYNAMIC) {
        ods_buffer_int(out, size);
    } else if (name.size) {
        void **symbol = ods_map_slot(symbols, name.data); /* equal strings are one attribute */
        if (!*symbol)
            *symbol = ods_arena_format(&job->arena, "FIRST_SYMBOL - %zu", symbols->count - 1);
        ods_buffer_text(out, *symbol);
    } else {
        ods_buffer_text(out, "ANY_SIZE");
    }
}

static void put_port(OdsJob *job, OdsBuffer *out, const OdsPort *port, OdsMap *symbols)
{
    int code = ods_onnx_element_code(ods_type_element(port->type));
    size_t rank = ods_type_shape(port->type).count;
    ods_buffer_format(out, "    {%d, %zu, {", code, rank);
    for (size_t i = 0; i < rank; i++) {
        ods_buffer_text(out, i ? ", " : "");
        put_size(job, out, port, i, symbols);
    }
    ods_buffer_format(out, "%s}, %u, \"", rank ? "" : "0", ods_onnx_element(code)->bits / 8);
    put_escaped(out, ods_arena_format(&job->arena, "'%s' must be %s", port->name,
                                      ods_port_text(&job->arena, port)));
    ods_buffer_text(out, "\"},\n");
}

static void put_call(OdsBuffer *out, size_t num_inputs)
{
    ods_buffer_text(out, "void _mlir_ciface_" ODS_ONNX_MAIN "(void *");
    for (size_t i = 0; i < num_inputs; i++)
        ods_buffer_text(out, ", void *");
    ods_buffer_text(out, ");\n"
                         "static void call_graph(void *results, void *const *arguments)\n"
                         "{\n"
                         "    _mlir_ciface_" ODS_ONNX_MAIN "(results");
    for (size_t i = 0; i < num_inputs; i++)
        ods_buffer_format(out, ", arguments[%zu]", i);
    ods_buffer_text(out, ");\n}\n");
}

void ods_write_model_entry(OdsJob *job, const char *name, OdsBuffer *out)
{
    OdsMap symbols = {0};
    ods_buffer_format(out, "%s%s", tensor_header, runtime_source);
    put_call(out, job->inputs.count);
    ods_buffer_text(out, "static const Port ports[] = {\n");
    ODS_EACH(port, job->inputs)
        put_port(job, out, port, &symbols);
    ODS_EACH(port, job->outputs)
        put_port(job, out, port, &symbols);
    ods_buffer_format(
        out,
        "};\n"
        "const char *%s_run(const OdsModelTensor *inputs, OdsModelTensor *outputs)\n"
        "{\n"
        "    static const Model model = {ports, ports + %zu, %zu, %zu, %zu, call_graph};\n"
        "    return run_model(&model, inputs, outputs);\n"
        "}\n",
        name, job->inputs.count, job->inputs.count, job->outputs.count, symbols.count);
    ods_map_free(&symbols);
}
