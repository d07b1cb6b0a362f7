/* The model, its graph as a function, subgraphs as regions, and the names in them. */
#include <errno.h>
#include <inttypes.h>

#include "interchange/onnx/importer.h"
#include "ods/dialects/builtin-dialect.h"
#include "ods/dialects/func-dialect.h"
#include "support/file.h"

/* Names */

bool ods_onnx_define(OdsOnnxImporter *im, const char *name, OdsValue *value)
{
    void **slot = ods_map_slot(&im->scope->values, ods_onnx_key(im, name));
    if (*slot)
        return ODS_ONNX_ERROR(im, "'%s' is defined twice", name);
    *slot = value;
    return true;
}

OdsValue *ods_onnx_look_up(OdsOnnxImporter *im, const char *name)
{
    const OdsAttr *key = ods_onnx_key(im, name);
    for (const OdsOnnxScope *scope = im->scope; scope; scope = scope->outer)
        if (ods_map_get(&scope->values, key))
            return ods_map_get(&scope->values, key);
    ODS_ONNX_ERROR(im, "'%s' is no input, initialiser, or output of an earlier node", name);
    return NULL;
}

static void declare(OdsOnnxImporter *im, Onnx__ValueInfoProto *const *infos, size_t count)
{
    for (size_t i = 0; i < count; i++)
        ods_map_put(&im->scope->declared, ods_onnx_key(im, infos[i]->name), infos[i]->type);
}

/* Graphs */

static bool define_constant(OdsOnnxImporter *im, const Onnx__TensorProto *named,
                            const OdsAttr *elements)
{
    if (!elements)
        return false;
    OdsValue *value = ods_onnx_emit_constant(im, elements);
    ods_op_set_loc(ods_value_defining_op(value), ods_name_loc(ods_onnx_key(im, named->name), NULL));
    return ods_onnx_define(im, named->name, value);
}

static bool import_initializers(OdsOnnxImporter *im, const Onnx__GraphProto *graph)
{
    bool ok = true;
    OdsArenaMark mark = ods_arena_mark(&im->arena);
    for (size_t i = 0; ok && i < graph->n_initializer; i++) {
        ok = define_constant(im, graph->initializer[i], ods_onnx_dense(im, graph->initializer[i]));
        ods_arena_release(&im->arena, mark);
    }
    for (size_t i = 0; ok && i < graph->n_sparse_initializer; i++) {
        const Onnx__SparseTensorProto *sparse = graph->sparse_initializer[i];
        ok = define_constant(im, sparse->values, ods_onnx_dense_from_sparse(im, sparse));
        ods_arena_release(&im->arena, mark);
    }
    return ok;
}

/* An input that has an initialiser is a constant. */
static bool import_inputs(OdsOnnxImporter *im, const Onnx__GraphProto *graph)
{
    for (size_t i = 0; i < graph->n_input; i++) {
        const char *name = graph->input[i]->name;
        if (ods_value_defining_op(ods_map_get(&im->scope->values, ods_onnx_key(im, name))))
            continue;
        const OdsType *type = ods_onnx_type(im, graph->input[i]->type);
        if (!type)
            return ODS_ONNX_ERROR(im, "input '%s' has no type, or an unknown one", name);
        const OdsLoc *loc = ods_name_loc(ods_onnx_key(im, name), NULL);
        if (!ods_onnx_define(im, name, ods_block_add_argument(im->b.block, type, loc)))
            return false;
    }
    return true;
}

/* A node without a name goes by that of its first output. */
static const OdsLoc *node_location(OdsOnnxImporter *im, const Onnx__NodeProto *node)
{
    const char *name = *node->name || !node->n_output ? node->name : node->output[0];
    return ods_name_loc(ods_onnx_key(im, *name ? name : node->op_type), NULL);
}

static bool import_nodes(OdsOnnxImporter *im, const Onnx__GraphProto *graph)
{
    const OdsLoc *graph_loc = im->b.loc;
    OdsArenaMark mark = ods_arena_mark(&im->arena);
    for (size_t i = 0; i < graph->n_node; i++) {
        im->b.loc = node_location(im, graph->node[i]);
        if (!ods_onnx_import_node(im, graph->node[i]))
            return false;
        ods_arena_release(&im->arena, mark);
    }
    im->b.loc = graph_loc;
    return true;
}

static bool import_outputs(OdsOnnxImporter *im, const Onnx__GraphProto *graph,
                           const OdsOpInfo *terminator)
{
    OdsValue **outputs = ODS_NEW_ARRAY(&im->arena, OdsValue *, graph->n_output);
    for (size_t i = 0; i < graph->n_output; i++) {
        outputs[i] = ods_onnx_look_up(im, graph->output[i]->name);
        if (!outputs[i])
            return false;
    }
    OdsValues operands = {outputs, graph->n_output};
    return ods_build(&im->b, terminator, &(OdsOpParts){.operands = &operands}) != NULL;
}

static bool import_graph(OdsOnnxImporter *im, const Onnx__GraphProto *graph, OdsRegion *region,
                         const OdsOpInfo *terminator)
{
    OdsBuilder outside = im->b;
    OdsOnnxScope scope = {.outer = im->scope};
    im->scope = &scope;
    ods_build_block(&im->b, region, (OdsTypes){0});
    declare(im, graph->value_info, graph->n_value_info);
    declare(im, graph->output, graph->n_output);
    bool ok = import_initializers(im, graph) && import_inputs(im, graph) &&
              import_nodes(im, graph) && import_outputs(im, graph, terminator);
    ods_map_free(&scope.values);
    ods_map_free(&scope.declared);
    im->scope = scope.outer;
    im->b = outside;
    return ok;
}

bool ods_onnx_import_subgraph(OdsOnnxImporter *im, const Onnx__GraphProto *graph, OdsRegion *region)
{
    return import_graph(im, graph, region, &ods_onnx_yield_info);
}

/* The function */

static const OdsAttr *describe(OdsOnnxImporter *im, const Onnx__ValueInfoProto *info)
{
    OdsContext *ctx = im->b.ctx;
    const OdsAttr *named =
        ods_dictionary_with(ctx, NULL, ods_str(ODS_ONNX_NAME), ods_onnx_key(im, info->name));
    return ods_dictionary_with(ctx, named, ods_str(ODS_ONNX_DIM_NAMES),
                               ods_onnx_dim_names(im, info->type));
}

/* Each argument's location is the name of its input. */
static void describe_arguments(OdsOnnxImporter *im, const Onnx__GraphProto *graph, OdsOp *function,
                               OdsValues arguments)
{
    const OdsAttr **attrs = ODS_NEW_ARRAY(&im->arena, const OdsAttr *, arguments.count);
    for (size_t i = 0, found = 0; found < arguments.count; i++)
        if (ods_onnx_key(im, graph->input[i]->name) ==
            ods_loc_name(ods_value_loc(arguments.data[found])))
            attrs[found++] = describe(im, graph->input[i]);
    if (arguments.count)
        ods_op_set_attr(function, "arg_attrs",
                        ods_array_attr(im->b.ctx, (OdsAttrs){attrs, arguments.count}));
}

static void set_signature(OdsOnnxImporter *im, const Onnx__GraphProto *graph, OdsOp *function)
{
    OdsBlock *body = ods_region_entry(ods_op_region(function, 0));
    size_t count = graph->n_output;
    const OdsType **results = ODS_NEW_ARRAY(&im->arena, const OdsType *, count);
    const OdsAttr **attrs = ODS_NEW_ARRAY(&im->arena, const OdsAttr *, count);
    for (size_t i = 0; i < count; i++) {
        const OdsType *declared = ods_onnx_type(im, graph->output[i]->type);
        results[i] = declared ? declared : ods_op_operand_type(ods_block_last_op(body), i);
        attrs[i] = describe(im, graph->output[i]);
    }
    ods_set_signature(function, ods_types_of(ods_block_arguments(body)),
                      (OdsTypes){results, count});
    ods_op_set_attr(function, "res_attrs", ods_array_attr(im->b.ctx, (OdsAttrs){attrs, count}));
    describe_arguments(im, graph, function, ods_block_arguments(body));
}

static bool import_main(OdsOnnxImporter *im, const Onnx__GraphProto *graph, OdsOp *module)
{
    OdsContext *ctx = im->b.ctx;
    OdsStr name = ods_str(ODS_ONNX_MAIN);
    ods_insert_at_end(&im->b, ods_region_entry(ods_op_region(module, 0)));
    OdsOp *function =
        ods_func_func_build(&im->b, name, ods_function_type(ctx, (OdsTypes){0}, (OdsTypes){0}))
            .base;
    ods_onnx_entry_point_build(&im->b, ods_flat_symbol_ref_attr(ctx, name));
    if (!import_graph(im, graph, ods_op_region(function, 0), &ods_onnx_return_info))
        return false;
    set_signature(im, graph, function);
    return ods_verify(module);
}

/* The model */

static bool check_model(OdsOnnxImporter *im, const Onnx__ModelProto *model)
{
    if (!model->graph || !model->n_opset_import)
        return ODS_ONNX_ERROR(im, "the file is truncated, or is no ONNX model: it has no %s",
                              model->graph ? "opset" : "graph");
    im->opset = ODS_ONNX_NEWEST_OPSET; /* for a model that uses other domains alone */
    for (size_t i = 0; i < model->n_opset_import; i++) {
        const char *domain = model->opset_import[i]->domain;
        if (!*domain || strcmp(domain, "ai.onnx") == 0)
            im->opset = model->opset_import[i]->version;
    }
    if (im->opset < ODS_ONNX_OLDEST_OPSET || im->opset > ODS_ONNX_NEWEST_OPSET)
        return ODS_ONNX_ERROR(im,
                              "the model is of opset %" PRId64 "; convert it to one from %d to %d",
                              im->opset, ODS_ONNX_OLDEST_OPSET, ODS_ONNX_NEWEST_OPSET);
    return model->graph->n_output || ODS_ONNX_ERROR(im, "the model has no outputs");
}

static Onnx__ModelProto *read_model(const OdsLoc *loc, const char *path)
{
    OdsBuffer file = {0};
    Onnx__ModelProto *model = NULL;
    if (ods_read_file(path, &file))
        model = ods_onnx_unpack(loc, &onnx__model_proto__descriptor, ods_buffer_view(&file));
    else
        ods_error(loc, "cannot read the model: %s", strerror(errno));
    ods_buffer_free(&file);
    return model;
}

/* Frees the model, which may be NULL. */
static OdsOp *import_model(OdsContext *ctx, Onnx__ModelProto *model, const char *path,
                           bool (*is_supported)(const OdsOpInfo *))
{
    OdsOnnxImporter im = {.b = ods_builder(ctx), .path = path};
    OdsOp *module = ods_builtin_module_build_from_name(&im.b, NULL).base;
    bool ok = model && check_model(&im, model) &&
              ods_onnx_check_operators(&im, model->graph, is_supported) &&
              import_main(&im, model->graph, module);
    if (!ok)
        ods_op_erase(module);
    onnx__model_proto__free_unpacked(model, NULL);
    ods_map_free(&im.read);
    ods_arena_free(&im.arena);
    return ok ? module : NULL;
}

OdsOp *ods_onnx_import(OdsContext *ctx, const char *path, bool (*is_supported)(const OdsOpInfo *))
{
    return import_model(ctx, read_model(ods_unknown_loc(ctx), path),
                        strcmp(path, "-") ? path : NULL, is_supported);
}

OdsOp *ods_onnx_import_bytes(OdsContext *ctx, OdsStr file)
{
    return import_model(ctx,
                        ods_onnx_unpack(ods_unknown_loc(ctx), &onnx__model_proto__descriptor, file),
                        NULL, NULL);
}

static void report(void *path, const OdsDiagnostic *diagnostic)
{
    OdsAttrs fused = ods_loc_parts(diagnostic->loc);
    const OdsAttr *node = ods_loc_name(fused.count ? fused.data[0] : diagnostic->loc);
    fprintf(stderr, "%s: %s: ", strcmp(path, "-") ? (const char *)path : "<stdin>",
            ods_severity_name(diagnostic->severity));
    if (node)
        fprintf(stderr, "node %s: ", ods_attr_text(node));
    fprintf(stderr, "%s\n", diagnostic->message);
}

OdsDiagnosticHandler ods_onnx_diagnostics(const char *path)
{
    return (OdsDiagnosticHandler){report, (void *)path};
}
