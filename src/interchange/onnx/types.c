/* Element types by their numbers, and the types that a model declares. */
#include "interchange/onnx/importer.h"

static const OdsOnnxElement elements[ODS_ONNX_LAST_CODE + 1] = {
    [1] = {"f32", 32, "f4"},
    [2] = {"ui8", 8, "u1"},
    [3] = {"i8", 8, "i1"},
    [4] = {"ui16", 16, "u2"},
    [5] = {"i16", 16, "i2"},
    [6] = {"i32", 32, "i4"},
    [7] = {"i64", 64, "i8"},
    [8] = {"!onnx.String", 0, NULL},
    [9] = {"i1", 8, "b1"},
    [10] = {"f16", 16, "f2"},
    [11] = {"f64", 64, "f8"},
    [12] = {"ui32", 32, "u4"},
    [13] = {"ui64", 64, "u8"},
    [14] = {"complex<f32>", 64, "c8"},
    [15] = {"complex<f64>", 128, "c16"},
    [16] = {"bf16", 16, NULL},
    [17] = {"f8E4M3FN", 8, NULL},
    [18] = {"f8E4M3FNUZ", 8, NULL},
    [19] = {"f8E5M2", 8, NULL},
    [20] = {"f8E5M2FNUZ", 8, NULL},
    [21] = {"ui4", 4, NULL},
    [22] = {"i4", 4, NULL},
    [23] = {"f4E2M1FN", 4, NULL},
    [24] = {"f8E8M0FNU", 8, NULL},
    [25] = {"ui2", 2, NULL},
    [26] = {"i2", 2, NULL},
};

const OdsOnnxElement *ods_onnx_element(int64_t code)
{
    return code > 0 && code <= ODS_ONNX_LAST_CODE ? &elements[code] : NULL;
}

int ods_onnx_element_code(const OdsType *type)
{
    const char *text = ods_type_text(type);
    int code = ODS_ONNX_LAST_CODE;
    while (code && strcmp(elements[code].type, text) != 0)
        code--;
    return code;
}

const OdsType *ods_onnx_element_type(OdsOnnxImporter *im, int64_t code)
{
    if (!ods_onnx_element(code))
        return NULL;
    if (!im->elements[code])
        im->elements[code] = ods_type_from_text(im->b.ctx, elements[code].type);
    return im->elements[code];
}

static const OdsType *tensor_type(OdsOnnxImporter *im, const Onnx__TensorType *proto)
{
    const OdsType *element = ods_onnx_element_type(im, proto->elem_type);
    if (!proto->shape)
        return ods_unranked_tensor_type(element);
    size_t rank = proto->shape->n_dim;
    int64_t *shape = ODS_NEW_ARRAY(&im->arena, int64_t, rank);
    for (size_t i = 0; i < rank; i++) {
        const Onnx__Dimension *dim = proto->shape->dim[i];
        shape[i] = dim->has_dim_value && dim->dim_value >= 0 ? dim->dim_value : ODS_DYNAMIC;
    }
    return ods_tensor_type((OdsInts){shape, rank}, element, NULL);
}

/* onnx-mlir writes a map as a tuple of two element types. */
static const OdsType *map_type(OdsOnnxImporter *im, const Onnx__MapType *proto)
{
    const OdsType *key = ods_onnx_element_type(im, proto->key_type);
    const OdsType *value = ods_type_element(ods_onnx_type(im, proto->value_type));
    return key && value ? ods_tuple_type(im->b.ctx, ODS_TYPES(key, value)) : NULL;
}

const OdsType *ods_onnx_type(OdsOnnxImporter *im, const Onnx__TypeProto *proto)
{
    if (!proto)
        return NULL;
    if (proto->tensor_type)
        return tensor_type(im, proto->tensor_type);
    if (proto->map_type)
        return map_type(im, proto->map_type);
    const Onnx__ContainerType *container =
        proto->sequence_type ? proto->sequence_type : proto->optional_type;
    const OdsType *contents = container ? ods_onnx_type(im, container->elem_type) : NULL;
    if (!contents)
        return NULL;
    return proto->sequence_type ? ods_onnx_seq_type_get(im->b.ctx, contents)
                                : ods_onnx_opt_type_get(im->b.ctx, contents);
}

const OdsAttr *ods_onnx_dim_names(OdsOnnxImporter *im, const Onnx__TypeProto *proto)
{
    const Onnx__TensorShapeProto *shape =
        proto && proto->tensor_type ? proto->tensor_type->shape : NULL;
    size_t rank = shape ? shape->n_dim : 0, named = 0;
    OdsStr *names = ODS_NEW_ARRAY(&im->arena, OdsStr, rank);
    for (size_t i = 0; i < rank; i++) {
        names[i] = ods_str(shape->dim[i]->dim_param);
        named += names[i].size > 0;
    }
    return named ? ods_array_attr_of_strings(im->b.ctx, (OdsStrs){names, rank}) : NULL;
}
