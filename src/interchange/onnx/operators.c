/* Which op a node becomes, and the survey that lists what cannot be imported. */
#include <inttypes.h>
#include <strings.h>

#include "interchange/onnx/importer.h"
#include "support/buffer.h"

/* Operators that go to an op of another name in the opsets before `until`. */
static const struct {
    const char *name;
    int64_t until;
    const OdsOpInfo *info;
} renamed[] = {
    {"DFT", 20, &ods_onnx_dftv17_info},
    {"GridSample", 20, &ods_onnx_grid_sample_v16_info},
    {"GroupNormalization", 21, &ods_onnx_group_normalization_v18_info},
    {"Pad", 11, &ods_onnx_pad_v2_info},
    {"Resize", 11, &ods_onnx_resize_v10_info},
    {"Resize", 13, &ods_onnx_resize_v11_info},
    {"RMSNormalization", INT64_MAX, &ods_onnx_rms_layer_normalization_info},
};

/* Attributes for which the op has no place, and yet which can be honoured. */
static const struct {
    const char *op, *name;
    bool must_be_zero;
} placeless[] = {
    {"BatchNormalization", "training_mode", true},
    {"Cast", "round_mode", false}, /* it bears only on a type that the op refuses */
    {"CastLike", "round_mode", false},
    {"DequantizeLinear", "block_size", true},
    {"DequantizeLinear", "output_dtype", true},
    {"QuantizeLinear", "block_size", true},
    {"QuantizeLinear", "output_dtype", false}, /* see upgrades.c */
    {"QuantizeLinear", "precision", true},
};

static const char *const domains[] = {"", "ai.onnx", "ai.onnx.ml", "ai.onnx.preview.training"};

const Onnx__AttributeProto *ods_onnx_find_attribute(const Onnx__NodeProto *node, const char *name)
{
    for (size_t i = 0; i < node->n_attribute; i++)
        if (strcmp(node->attribute[i]->name, name) == 0)
            return node->attribute[i];
    return NULL;
}

OdsOnnxPlace ods_onnx_attribute_place(const OdsOpInfo *info, const char *name)
{
    for (size_t i = 0; i < info->num_attrs; i++)
        if (strcmp(info->attrs[i].name, name) == 0)
            return (OdsOnnxPlace){ODS_ONNX_SLOT, i};
    for (size_t i = 0; i < info->num_regions; i++)
        if (strcmp(info->regions[i].name, name) == 0)
            return (OdsOnnxPlace){ODS_ONNX_REGION, i};
    /* An attribute that later became an input kept its name, but for TopK's capital. */
    for (size_t i = 1; i < info->num_operands; i++)
        if (strcasecmp(info->operands[i].name, name) == 0 && info->operands[i].arity == ODS_SINGLE)
            return (OdsOnnxPlace){ODS_ONNX_OPERAND, i};
    return (OdsOnnxPlace){ODS_ONNX_NOWHERE, 0};
}

bool ods_onnx_output_is_read(OdsOnnxImporter *im, const Onnx__NodeProto *node, size_t output)
{
    return output < node->n_output && *node->output[output] &&
           ods_map_get(&im->read, ods_onnx_key(im, node->output[output]));
}

static bool is_standard_domain(const char *domain)
{
    for (size_t i = 0; i < ODS_COUNT(domains); i++)
        if (strcmp(domains[i], domain) == 0)
            return true;
    return false;
}

static bool is_standard_operator(const OdsOpInfo *info)
{
    for (const OdsInterface *trait = info->interfaces; trait && trait->name; trait++)
        if (strcmp(trait->name, "StandardOperator") == 0)
            return true;
    return false;
}

/* Before opset 14, it was the number of outputs that told. */
static bool is_training(const Onnx__NodeProto *node)
{
    const Onnx__AttributeProto *mode = ods_onnx_find_attribute(node, "training_mode");
    return mode ? mode->i != 0 : node->n_output > 1 && *node->output[1];
}

const OdsOpInfo *ods_onnx_choose_op(OdsOnnxImporter *im, const Onnx__NodeProto *node)
{
    if (!is_standard_domain(node->domain))
        return NULL;
    for (size_t i = 0; i < ODS_COUNT(renamed); i++)
        if (im->opset < renamed[i].until && strcmp(renamed[i].name, node->op_type) == 0)
            return renamed[i].info;
    const char *name = ods_arena_format(&im->arena, "onnx.%s", node->op_type);
    const OdsOpInfo *info = ods_find_op_info(im->b.ctx, ods_str(name));
    if (info == &ods_onnx_max_pool_info && !ods_onnx_output_is_read(im, node, 1))
        return &ods_onnx_max_pool_single_out_info;
    if (info == &ods_onnx_batch_normalization_info && !is_training(node))
        return &ods_onnx_batch_normalization_inference_mode_info;
    return info && is_standard_operator(info) ? info : NULL;
}

/* The survey */

typedef struct {
    OdsOnnxImporter *im;
    bool (*is_supported)(const OdsOpInfo *);
    OdsMap listed;
    OdsBuffer operators, attributes;
} Survey;

static void list_once(Survey *survey, OdsBuffer *list, const char *item)
{
    void **seen = ods_map_slot(&survey->listed, ods_onnx_key(survey->im, item));
    if (!*seen)
        ods_buffer_format(list, "%s%s", list->size ? ", " : "", item);
    *seen = list;
}

static void check_attribute(Survey *survey, const char *op, const Onnx__AttributeProto *attribute)
{
    for (size_t i = 0; i < ODS_COUNT(placeless); i++)
        if (strcmp(placeless[i].op, op) == 0 && strcmp(placeless[i].name, attribute->name) == 0 &&
            (!placeless[i].must_be_zero || attribute->i == 0))
            return;
    OdsArena *arena = &survey->im->arena;
    const char *value = attribute->has_i ? ods_arena_format(arena, "=%" PRId64, attribute->i) : "";
    list_once(survey, &survey->attributes,
              ods_arena_format(arena, "%s%s of %s", attribute->name, value, op));
}

static void check_node(Survey *survey, const Onnx__NodeProto *node)
{
    const OdsOpInfo *info = ods_onnx_choose_op(survey->im, node);
    if (!info || (survey->is_supported && !survey->is_supported(info))) {
        list_once(survey, &survey->operators,
                  ods_arena_format(&survey->im->arena, "%s%s%s", node->domain,
                                   *node->domain ? "." : "",
                                   *node->op_type ? node->op_type : "(unnamed)"));
        return;
    }
    for (size_t i = 0; i < node->n_attribute; i++)
        if (ods_onnx_attribute_place(info, node->attribute[i]->name).kind == ODS_ONNX_NOWHERE)
            check_attribute(survey, node->op_type, node->attribute[i]);
}

static void note_read(Survey *survey, const char *name)
{
    ods_map_put(&survey->im->read, ods_onnx_key(survey->im, name), name);
}

static void note_inputs(Survey *survey, const Onnx__NodeProto *node)
{
    for (size_t i = 0; i < node->n_input; i++)
        note_read(survey, node->input[i]);
}

static void visit_nodes(Survey *survey, const Onnx__GraphProto *graph,
                        void (*visit)(Survey *, const Onnx__NodeProto *))
{
    for (size_t i = 0; i < graph->n_output; i++)
        note_read(survey, graph->output[i]->name);
    for (size_t i = 0; i < graph->n_node; i++) {
        const Onnx__NodeProto *node = graph->node[i];
        visit(survey, node);
        for (size_t k = 0; k < node->n_attribute; k++)
            if (node->attribute[k]->g)
                visit_nodes(survey, node->attribute[k]->g, visit);
    }
}

bool ods_onnx_check_operators(OdsOnnxImporter *im, const Onnx__GraphProto *graph,
                              bool (*is_supported)(const OdsOpInfo *))
{
    Survey survey = {.im = im, .is_supported = is_supported};
    visit_nodes(&survey, graph, note_inputs);
    visit_nodes(&survey, graph, check_node);
    bool ok = true;
    if (survey.operators.size)
        ok = ODS_ONNX_ERROR(im, "unsupported operators: %s", survey.operators.data);
    if (survey.attributes.size)
        ok = ODS_ONNX_ERROR(im, "unsupported attributes: %s", survey.attributes.data);
    ods_buffer_free(&survey.operators);
    ods_buffer_free(&survey.attributes);
    ods_map_free(&survey.listed);
    return ok;
}
