/* The model's inputs and outputs, as its function describes them. */
#include "run/run.h"

static OdsPorts ports_of(OdsJob *job, OdsTypes types,
                         const OdsAttr *(*attrs_of)(const OdsOp *, size_t))
{
    OdsPorts ports = {ODS_NEW_ARRAY(&job->arena, OdsPort, types.count), types.count};
    for (size_t i = 0; i < types.count; i++) {
        const OdsAttr *attrs = attrs_of(job->function, i);
        ports.data[i] = (OdsPort){
            .name = ods_string_value(ods_dictionary_get(attrs, ods_str(ODS_ONNX_NAME))).data,
            .type = types.data[i],
            .dim_names = ods_dictionary_get(attrs, ods_str(ODS_ONNX_DIM_NAMES))};
    }
    return ports;
}

static bool check_elements(OdsPorts ports, const char *kind)
{
    ODS_EACH(port, ports) {
        const OdsType *element = ods_type_element(port->type);
        if (ods_type_width(element) < 8 && !ods_type_is_signless(element, 1))
            return ODS_RUN_ERROR("%s '%s' is a %s, but only tensors of bools, or of numbers that "
                                 "fill whole bytes, are supported",
                                 kind, port->name, ods_type_text(port->type));
    }
    return true;
}

bool ods_read_ports(OdsJob *job)
{
    job->function = ods_block_first_op(ods_region_entry(ods_op_region(job->module, 0)));
    const OdsType *signature = ods_signature_of(job->function);
    job->inputs = ports_of(job, ods_function_inputs(signature), ods_argument_attrs);
    job->outputs = ports_of(job, ods_function_results(signature), ods_result_attrs);
    return check_elements(job->inputs, "input") && check_elements(job->outputs, "output");
}

bool ods_check_ports(OdsPorts ports, const char *kind)
{
    ODS_EACH(port, ports) {
        if (!ods_type_has_rank(port->type))
            return ODS_RUN_ERROR("the model does not tell the rank of %s '%s'", kind, port->name);
        if (ods_type_rank(port->type) > ODS_MODEL_MAX_RANK)
            return ODS_RUN_ERROR("the rank of %s '%s' is past the limit of %d", kind, port->name,
                                 ODS_MODEL_MAX_RANK);
    }
    return true;
}

OdsStr ods_port_dim_name(const OdsPort *port, size_t dim)
{
    bool is_dynamic = ods_type_dim(port->type, (int64_t)dim) == ODS_DYNAMIC;
    return ods_string_value(is_dynamic ? ods_array_element(port->dim_names, dim) : NULL);
}

const char *ods_port_text(OdsArena *arena, const OdsPort *port)
{
    OdsBuffer text = {0};
    OdsInts shape = ods_type_shape(port->type);
    ods_buffer_format(&text, "%s[%s", ods_type_text(ods_type_element(port->type)),
                      ods_type_has_rank(port->type) ? "" : "...");
    for (size_t i = 0; i < shape.count; i++) {
        OdsStr name = ods_port_dim_name(port, i);
        ods_buffer_text(&text, i ? ", " : "");
        if (shape.data[i] == ODS_DYNAMIC)
            ods_buffer_str(&text, name.size ? name : ods_str("?"));
        else
            ods_buffer_int(&text, shape.data[i]);
    }
    ods_buffer_char(&text, ']');
    const char *kept = ods_arena_text(arena, ods_buffer_view(&text));
    ods_buffer_free(&text);
    return kept;
}
