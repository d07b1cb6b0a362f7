/* Reads the inputs, holds them to what the model declares, and fits the model to them. */
#include <errno.h>
#include <inttypes.h>

#include "ods/dialects/onnx-dialect.h"
#include "run/run.h"
#include "support/file.h"
#include "support/map.h"
#include "support/strings.h"

static bool read_tensor(OdsJob *job, const char *path, OdsOnnxTensor *tensor)
{
    OdsBuffer file = {0};
    bool ok =
        ods_read_file(path, &file) || ODS_RUN_ERROR("cannot read '%s': %s", path, strerror(errno));
    if (ok) {
        OdsStr bytes = ods_buffer_view(&file);
        OdsDiagnosticHandler of_model =
            ods_set_diagnostic_handler(job->ctx, ods_onnx_diagnostics(path));
        ok = ods_is_npy(bytes) ? ods_parse_npy(job->ctx, &job->arena, bytes, tensor)
                               : ods_onnx_parse_tensor(job->ctx, &job->arena, bytes, tensor);
        ods_set_diagnostic_handler(job->ctx, of_model);
    }
    ods_buffer_free(&file);
    return ok;
}

static bool check_count(OdsJob *job)
{
    size_t given = job->request->inputs.count, wanted = job->inputs.count;
    if (given == wanted)
        return true;
    ODS_RUN_ERROR("the model takes %zu input%s, not %zu", wanted, ods_plural(wanted), given);
    ODS_EACH(port, job->inputs)
        fprintf(stderr, "  %s: %s\n", port->name, ods_port_text(&job->arena, port));
    return false;
}

typedef struct {
    int64_t size;
    const char *path; /* of the input that set it */
} Symbol;

static bool check_tensor(OdsJob *job, const OdsPort *port, const char *path, const OdsType *type,
                         OdsMap *symbols)
{
    if (ods_type_element(type) != ods_type_element(port->type) ||
        !ods_shapes_compatible(type, port->type))
        return ODS_RUN_ERROR("input '%s' must be %s, but '%s' holds %s", port->name,
                             ods_port_text(&job->arena, port), path,
                             ods_port_text(&job->arena, &(OdsPort){.type = type}));
    OdsInts shape = ods_type_shape(type);
    for (size_t i = 0; i < shape.count; i++) {
        OdsStr name = ods_port_dim_name(port, i);
        if (!name.size)
            continue;
        void **slot = ods_map_slot(symbols, name.data); /* equal strings are one attribute */
        if (!*slot)
            *slot = ods_arena_copy(&job->arena, &(Symbol){shape.data[i], path}, sizeof(Symbol));
        const Symbol *symbol = *slot;
        if (symbol->size != shape.data[i])
            return ODS_RUN_ERROR("dimension '%s' is %" PRId64 " in '%s', but %" PRId64 " in '%s'",
                                 name.data, symbol->size, symbol->path, shape.data[i], path);
    }
    return true;
}

bool ods_read_inputs(OdsJob *job)
{
    OdsMap symbols = {0};
    job->tensors = ODS_NEW_ARRAY(&job->arena, OdsOnnxTensor, job->inputs.count);
    bool ok = check_count(job);
    for (size_t i = 0; ok && i < job->inputs.count; i++) {
        const char *path = job->request->inputs.data[i];
        ok = read_tensor(job, path, &job->tensors[i]) &&
             check_tensor(job, &job->inputs.data[i], path, job->tensors[i].type, &symbols);
    }
    ods_map_free(&symbols);
    return ok;
}

/* Whether the operand's values, and not only its shape, decide the shape of a result. */
static bool decides_shape(const OdsUse *use)
{
    static const char *const names[] = {"axes", "ends", "shape", "split", "starts", "steps"};
    const OdsOpInfo *info = ods_op_info(ods_use_op(use));
    size_t operand = ods_use_index(use);
    for (size_t i = 0; operand < info->num_operands && i < ODS_COUNT(names); i++)
        if (strcmp(info->operands[operand].name, names[i]) == 0)
            return true;
    return info == &ods_onnx_constant_of_shape_info;
}

static void bind_shape_operands(OdsValue *argument, OdsOnnxTensor tensor)
{
    OdsBuilder b = ods_builder(ods_type_context(tensor.type));
    ODS_EACH_USE(use, argument) {
        if (!decides_shape(use))
            continue;
        OdsOp *user = ods_use_op(use);
        b.loc = ods_op_loc(user);
        ods_insert_before(&b, user);
        OdsValue *constant = ods_onnx_constant_build(&b, tensor.type);
        ods_op_set_attr(ods_value_defining_op(constant), "value",
                        ods_dense_attr(tensor.type, tensor.bytes.data, tensor.bytes.size));
        ods_op_set_operand(user, ods_use_index(use), constant);
    }
}

void ods_specialise(OdsJob *job)
{
    OdsValues arguments = ods_block_arguments(ods_region_entry(ods_op_region(job->function, 0)));
    for (size_t i = 0; i < arguments.count; i++) {
        job->inputs.data[i].type = job->tensors[i].type;
        ods_value_set_type(arguments.data[i], job->tensors[i].type);
        bind_shape_operands(arguments.data[i], job->tensors[i]);
    }
    ods_set_signature(job->function, ods_types_of(arguments),
                      ods_function_results(ods_signature_of(job->function)));
}
