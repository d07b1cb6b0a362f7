/* The passes that take a model to the llvm dialect. */
#include "ods/builders/vector.h"
#include "ods/dialects/onnx-dialect.h"
#include "run/run.h"

static const char to_buffers[] = "shape-inference,convert-onnx-to-krnl{parallel=%s}";
static const char to_loops[] = "convert-krnl-to-affine,lower-affine,canonicalize,cse,"
                               "func.func(buffer-deallocation-pipeline),canonicalize";
static const char to_threads[] = "convert-scf-to-openmp{num-threads=%d}";
static const char to_llvm[] = "lower-to-llvm";

static OdsOp *find_main(OdsOp *module)
{
    OdsOp *op = ods_block_first_op(ods_region_entry(ods_op_region(module, 0)));
    while (!ods_str_is(ods_string_value(ods_symbol_name(op)), ODS_ONNX_MAIN))
        op = ods_op_next(op);
    return op;
}

/* The element types stay the model's, since a memref's may have lost their sign. */
static bool take_output_shapes(OdsJob *job)
{
    OdsTypes results = ods_function_results(ods_signature_of(job->function));
    for (size_t i = 0; i < results.count; i++) {
        OdsPort *port = &job->outputs.data[i];
        if (!ods_type_is(results.data[i], ODS_TYPE_MEMREF) || ods_memref_layout(results.data[i]))
            return ODS_RUN_ERROR("output '%s' became a %s, and not a plain memref of known rank",
                                 port->name, ods_type_text(results.data[i]));
        port->type = ods_type_with_shape(port->type, ods_type_shape(results.data[i]));
    }
    return true;
}

/* Inference may settle a size that the model leaves open, and the code then relies on it. */
static void take_input_shapes(OdsJob *job)
{
    OdsTypes arguments = ods_function_inputs(ods_signature_of(job->function));
    for (size_t i = 0; i < arguments.count; i++) {
        OdsPort *port = &job->inputs.data[i];
        port->type = ods_type_with_shape(port->type, ods_type_shape(arguments.data[i]));
    }
}

/* clang compiles for this machine. */
static int vector_bits(void)
{
#ifdef __x86_64__
    return __builtin_cpu_supports("avx512f") ? 512 : __builtin_cpu_supports("avx") ? 256 : 128;
#else
    return 128;
#endif
}

bool ods_lower_model(OdsJob *job)
{
    OdsOp *module = job->module;
    ODS_EACH_OP(op, ods_op_block(job->function))
        if (ods_onnx_entry_point_cast(op).base)
            ods_op_erase(op);

    ods_set_vector_bits(module, vector_bits());
    ods_begin_stage(job, "lowering the operators");
    int threads = job->request->threads;
    const char *is_parallel = threads == 1 ? "false" : "true";
    if (!ods_verify(module) ||
        !ods_run_passes(module, ods_arena_format(&job->arena, to_buffers, is_parallel)))
        return false;
    job->function = find_main(module);
    take_input_shapes(job);
    if (!take_output_shapes(job))
        return false;
    ods_op_set_attr(job->function, "llvm.emit_c_interface", ods_unit_attr(job->ctx));

    ods_begin_stage(job, "lowering the loops");
    return ods_run_passes(module, to_loops) &&
           (threads == 1 ||
            ods_run_passes(module, ods_arena_format(&job->arena, to_threads, threads))) &&
           ods_run_passes(module, to_llvm);
}
