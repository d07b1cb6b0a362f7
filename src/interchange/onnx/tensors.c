/* TensorProto, in each of its encodings, and SparseTensorProto. */
#include "interchange/onnx/importer.h"
#include "support/file.h"

enum { SPARSE_MIB = 64, SPARSE_FACTOR = 256 };

static size_t element_size(const OdsType *tensor)
{
    const OdsType *element = ods_type_element(tensor), *part = ods_type_element(element);
    return part ? 2 * ods_type_width(part) / 8 : (ods_type_width(element) + 7) / 8;
}

int64_t ods_onnx_tensor_size(const OdsType *type)
{
    int64_t count = ods_type_num_elements(type), size;
    return count < 0 || __builtin_mul_overflow(count, element_size(type), &size) ? -1 : size;
}

static const OdsType *static_type(OdsOnnxImporter *im, const Onnx__TensorProto *proto, OdsInts dims)
{
    const OdsType *element = ods_onnx_element_type(im, proto->data_type);
    const OdsType *type = ods_tensor_type(dims, element, NULL);
    if (type && ods_onnx_tensor_size(type) >= 0)
        return type;
    if (element)
        ODS_ONNX_ERROR(im, "tensor '%s' has a negative or an impossibly large size", proto->name);
    else
        ODS_ONNX_ERROR(im, "tensor '%s' has the unknown element type %d", proto->name,
                       proto->data_type);
    return NULL;
}

/* The low `size` bytes of each number. */
static OdsStr narrow(OdsArena *arena, const void *numbers, size_t count, size_t stride, size_t size)
{
    if (size >= stride)
        return (OdsStr){numbers, count * stride};
    char *bytes = ods_arena_alloc(arena, count * size);
    for (size_t i = 0; i < count; i++)
        memcpy(bytes + i * size, (const char *)numbers + i * stride, size);
    return (OdsStr){bytes, count * size};
}

/* What raw_data would hold, from whichever field does hold the elements. */
static OdsStr stored_bytes(OdsArena *arena, const Onnx__TensorProto *t, size_t size)
{
    if (t->n_float_data)
        return (OdsStr){(const char *)t->float_data, t->n_float_data * sizeof(float)};
    if (t->n_double_data)
        return (OdsStr){(const char *)t->double_data, t->n_double_data * sizeof(double)};
    if (t->n_int32_data)
        return narrow(arena, t->int32_data, t->n_int32_data, sizeof(int32_t), size);
    if (t->n_int64_data)
        return narrow(arena, t->int64_data, t->n_int64_data, sizeof(int64_t), size);
    if (t->n_uint64_data)
        return narrow(arena, t->uint64_data, t->n_uint64_data, sizeof(uint64_t), size);
    return ods_onnx_bytes(t->raw_data);
}

/* A byte for each element that is narrower than one. */
static OdsStr spread(OdsArena *arena, OdsStr packed, size_t count, unsigned bits, bool is_bool)
{
    unsigned char *bytes = ods_arena_alloc(arena, count);
    for (size_t i = 0; i < count; i++) {
        unsigned byte = (unsigned char)packed.data[i * bits / 8];
        bytes[i] = is_bool ? byte != 0 : (byte >> (i * bits % 8)) & ((1U << bits) - 1);
    }
    return (OdsStr){(const char *)bytes, count};
}

/* The bytes belong to the message or to the arena. */
static bool decode(OdsOnnxImporter *im, const Onnx__TensorProto *proto, OdsOnnxTensor *tensor)
{
    if (!proto)
        return ODS_ONNX_ERROR(im, "a tensor is missing");
    const OdsType *type = static_type(im, proto, (OdsInts){proto->dims, proto->n_dims});
    if (!type)
        return false;
    unsigned bits = ods_onnx_element(proto->data_type)->bits;
    if (!bits)
        return ODS_ONNX_ERROR(im, "tensor '%s' holds strings, where numbers must be", proto->name);

    size_t size = (size_t)ods_onnx_tensor_size(type), per_byte = bits < 8 ? 8 / bits : 1;
    size_t stored = (size + per_byte - 1) / per_byte;
    OdsStr bytes = stored_bytes(&im->arena, proto, element_size(type));
    if (proto->data_location) {
        bytes = (OdsStr){ods_onnx_read_external(im, proto, stored), stored};
        if (!bytes.data)
            return false;
    }
    if (bytes.size != stored)
        return ODS_ONNX_ERROR(im, "tensor '%s' is a %s of %zu bytes, but holds %zu", proto->name,
                              ods_type_text(type), stored, bytes.size);
    bool is_bool = ods_type_is_integer(ods_type_element(type), 1);
    if (bits < 8 || is_bool)
        bytes = spread(&im->arena, bytes, size, bits, is_bool);
    *tensor = (OdsOnnxTensor){type, bytes};
    return true;
}

static const OdsAttr *dense_strings(OdsOnnxImporter *im, const Onnx__TensorProto *proto)
{
    const OdsType *type = static_type(im, proto, (OdsInts){proto->dims, proto->n_dims});
    size_t count = proto->n_string_data;
    if (!type)
        return NULL;
    if (ods_type_num_elements(type) != (int64_t)count) {
        ODS_ONNX_ERROR(im, "tensor '%s' is a %s, but holds %zu strings", proto->name,
                       ods_type_text(type), count);
        return NULL;
    }
    OdsStr *strings = ODS_NEW_ARRAY(&im->arena, OdsStr, count);
    for (size_t i = 0; i < count; i++)
        strings[i] = ods_onnx_bytes(proto->string_data[i]);
    return ods_dense_strings_attr(type, (OdsStrs){strings, count});
}

const OdsAttr *ods_onnx_dense(OdsOnnxImporter *im, const Onnx__TensorProto *proto)
{
    if (proto && ods_onnx_string_type_is(ods_onnx_element_type(im, proto->data_type)))
        return dense_strings(im, proto);
    OdsOnnxTensor tensor = {0};
    return decode(im, proto, &tensor)
               ? ods_dense_attr(tensor.type, tensor.bytes.data, tensor.bytes.size)
               : NULL;
}

/* The row-major place of the element at these coordinates; -1 if it is outside the shape. */
static int64_t linear_index(OdsInts shape, const char *coordinates)
{
    int64_t index = 0;
    for (size_t i = 0; i < shape.count; i++) {
        int64_t coordinate;
        memcpy(&coordinate, coordinates + i * sizeof coordinate, sizeof coordinate);
        if (coordinate < 0 || coordinate >= shape.data[i] ||
            __builtin_mul_overflow(index, shape.data[i], &index) ||
            __builtin_add_overflow(index, coordinate, &index))
            return -1;
    }
    return index;
}

/* `indices` has a row of coordinates for each value, or one row-major index. */
static bool scatter(OdsOnnxTensor values, OdsOnnxTensor indices, const OdsType *type, char *dense)
{
    int64_t total = ods_type_num_elements(type);
    OdsInts shape = ods_type_rank(indices.type) == 1 ? (OdsInts){&total, 1} : ods_type_shape(type);
    size_t size = element_size(type), count = values.bytes.size / size;
    size_t row = shape.count * sizeof(int64_t);
    if (!ods_type_is_signless(ods_type_element(indices.type), 64) ||
        indices.bytes.size != count * row)
        return false;
    for (size_t i = 0; i < count; i++) {
        int64_t index = linear_index(shape, indices.bytes.data + i * row);
        if (index < 0)
            return false;
        memcpy(dense + (size_t)index * size, values.bytes.data + i * size, size);
    }
    return true;
}

const OdsAttr *ods_onnx_dense_from_sparse(OdsOnnxImporter *im, const Onnx__SparseTensorProto *proto)
{
    OdsOnnxTensor values = {0}, indices = {0};
    if (!decode(im, proto ? proto->values : NULL, &values) || !decode(im, proto->indices, &indices))
        return NULL;
    const OdsType *type = static_type(im, proto->values, (OdsInts){proto->dims, proto->n_dims});
    if (!type)
        return NULL;
    size_t size = (size_t)ods_onnx_tensor_size(type);
    if (size > ODS_LARGEST_FILE) {
        ODS_ONNX_ERROR(im, "sparse tensor '%s' is past the limit of %zu bytes when written out",
                       proto->values->name, ODS_LARGEST_FILE);
        return NULL;
    }
    im->sparse_stored += values.bytes.size + indices.bytes.size;
    im->sparse_written += size;
    if (im->sparse_written > ((size_t)SPARSE_MIB << 20) + SPARSE_FACTOR * im->sparse_stored) {
        ODS_ONNX_ERROR(im,
                       "with '%s', the sparse tensors are past their limit when written out: "
                       "%d MiB, plus %d times their stored size",
                       proto->values->name, SPARSE_MIB, SPARSE_FACTOR);
        return NULL;
    }
    char *dense = ods_arena_zeroed(&im->arena, size);
    if (scatter(values, indices, type, dense))
        return ods_dense_attr(type, dense, size);
    ODS_ONNX_ERROR(im, "the indices of sparse tensor '%s' do not fit its values and its shape",
                   proto->values->name);
    return NULL;
}

/* Files of one tensor */

bool ods_onnx_parse_tensor(OdsContext *ctx, OdsArena *arena, OdsStr file, OdsOnnxTensor *tensor)
{
    OdsOnnxImporter im = {.b = ods_builder(ctx)};
    Onnx__TensorProto *proto = ods_onnx_unpack(im.b.loc, &onnx__tensor_proto__descriptor, file);
    bool ok = proto && decode(&im, proto, tensor);
    if (ok)
        tensor->bytes.data = ods_arena_copy(arena, tensor->bytes.data, tensor->bytes.size);
    onnx__tensor_proto__free_unpacked(proto, NULL);
    ods_arena_free(&im.arena);
    return ok;
}

typedef struct {
    ProtobufCBuffer base;
    FILE *stream;
} StreamBuffer;

static void append_to_stream(ProtobufCBuffer *buffer, size_t size, const uint8_t *data)
{
    if (size)
        fwrite(data, 1, size, ((StreamBuffer *)buffer)->stream);
}

void ods_onnx_write_tensor(FILE *stream, const char *name, OdsOnnxTensor tensor)
{
    OdsInts shape = ods_type_shape(tensor.type);
    Onnx__TensorProto proto = ONNX__TENSOR_PROTO__INIT;
    proto.name = (char *)name;
    proto.dims = (int64_t *)shape.data;
    proto.n_dims = shape.count;
    proto.data_type = ods_onnx_element_code(ods_type_element(tensor.type));
    proto.raw_data = (ProtobufCBinaryData){tensor.bytes.size, (uint8_t *)tensor.bytes.data};
    proto.has_data_type = proto.has_raw_data = true;
    StreamBuffer buffer = {{append_to_stream}, stream};
    onnx__tensor_proto__pack_to_buffer(&proto, &buffer.base);
}
