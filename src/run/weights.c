/* As LLVM text, weights would take longer to write and read than all else. The assembler's .incbin
 * takes them as they are. */
#include "ods/dialects/llvm-dialect.h"
#include "run/run.h"
#include "support/map.h"

enum { FEWEST_ELEMENTS = 256, LEAST_ALIGNMENT = 64 };

/* The size of one element, if the global is a large constant that lies in memory as its attribute
 * does; else 0. */
static size_t weight_element_size(OdsLlvmGlobalOp global)
{
    if (!global.base || !ods_llvm_mlir_global_get_constant(global))
        return 0;
    const OdsAttr *value = ods_llvm_mlir_global_get_value_attr(global);
    const OdsType *type = ods_attr_type(value);
    unsigned width = ods_type_width(ods_type_element(type));
    bool fits = ods_attr_is(value, ODS_ATTR_DENSE_ELEMENTS) &&
                ods_type_num_elements(type) >= FEWEST_ELEMENTS &&
                (width == 8 || width == 16 || width == 32 || width == 64);
    return fits ? width / 8 : 0;
}

static void write_elements(FILE *stream, const OdsAttr *value, size_t size)
{
    OdsStr data = ods_dense_data(value);
    char run[4096];
    if (ods_dense_is_splat(value)) {
        for (size_t i = 0; i < sizeof run; i++)
            run[i] = data.data[i % data.size];
        data = (OdsStr){run, sizeof run};
    }
    for (size_t written = 0; written < size; written += data.size)
        fwrite(data.data, 1, ODS_MIN(data.size, size - written), stream);
}

typedef struct {
    FILE *stream;
    OdsBuffer *source;
    size_t offset;
    OdsMap renamed; /* from one reference to another */
} Weights;

/* The global gets a name that the assembler is sure to take. */
static void extract(Weights *weights, OdsLlvmGlobalOp global, size_t element_size)
{
    OdsContext *ctx = ods_op_context(global.base);
    const OdsAttr *value = ods_llvm_mlir_global_get_value_attr(global);
    size_t size = element_size * (size_t)ods_type_num_elements(ods_attr_type(value));
    size_t alignment = ods_unsigned_value(ods_llvm_mlir_global_get_alignment_attr(global));
    char name[32];
    snprintf(name, sizeof name, "weights.%zu", weights->offset);
    write_elements(weights->stream, value, size);
    ods_buffer_format(weights->source,
                      "__asm__(\".pushsection .rodata; .balign %zu; .globl %s; .hidden %s\\n\"\n"
                      "        \"%s: .incbin \\\"" ODS_WEIGHTS_FILE "\\\", %zu, %zu\\n\"\n"
                      "        \".popsection\");\n",
                      ODS_MAX(alignment, LEAST_ALIGNMENT), name, name, name, weights->offset, size);
    weights->offset += size;

    ods_map_put(&weights->renamed,
                ods_flat_symbol_ref_attr(ctx, ods_llvm_mlir_global_get_sym_name(global)),
                ods_flat_symbol_ref_attr(ctx, ods_str(name)));
    ods_llvm_mlir_global_set_sym_name(global, ods_str(name));
    ods_llvm_mlir_global_set_value_attr(global, NULL);
    ods_llvm_mlir_global_set_linkage(global, ODS_LLVM_LINKAGE_EXTERNAL);
    ods_llvm_mlir_global_set_dso_local(global, true);
}

static OdsWalkStep follow_renaming(OdsOp *op, void *renamed)
{
    OdsLlvmAddressOfOp address = ods_llvm_mlir_addressof_cast(op);
    const OdsAttr *name =
        address.base ? ods_map_get(renamed, ods_llvm_mlir_addressof_get_global_name_attr(address))
                     : NULL;
    if (name)
        ods_llvm_mlir_addressof_set_global_name_attr(address, name);
    return ODS_WALK_ON;
}

void ods_extract_weights(OdsOp *module, FILE *stream, OdsBuffer *source)
{
    Weights weights = {.stream = stream, .source = source};
    ODS_EACH_OP(op, ods_region_entry(ods_op_region(module, 0))) {
        OdsLlvmGlobalOp global = ods_llvm_mlir_global_cast(op);
        size_t element_size = weight_element_size(global);
        if (element_size)
            extract(&weights, global, element_size);
    }
    ods_walk(module, ODS_PRE_ORDER, follow_renaming, &weights.renamed);
    ods_map_free(&weights.renamed);
}
