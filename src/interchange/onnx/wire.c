/* protobuf-c recurses without bound and does not say what is wrong, so the framing is checked here
 * before it sees a file. */
#include "interchange/onnx/importer.h"

/* A subgraph takes three levels. */
enum { DEEPEST_MESSAGE = 200 };

typedef enum { SOUND, CUT_SHORT, MALFORMED, TOO_DEEP } Verdict;

static Verdict read_varint(const uint8_t **at, const uint8_t *end, uint64_t *value)
{
    *value = 0;
    for (unsigned shift = 0; shift < 64; shift += 7) {
        if (*at == end)
            return CUT_SHORT;
        uint8_t byte = *(*at)++;
        *value |= (uint64_t)(byte & 0x7F) << shift;
        if (byte < 0x80)
            return SOUND;
    }
    return MALFORMED;
}

/* Reads up to a field's contents, and tells their size. */
static Verdict read_size(const uint8_t **at, const uint8_t *end, unsigned wire_type, uint64_t *size)
{
    uint64_t skipped;
    switch (wire_type) {
    case PROTOBUF_C_WIRE_TYPE_VARINT:
        *size = 0;
        return read_varint(at, end, &skipped);
    case PROTOBUF_C_WIRE_TYPE_32BIT:
        *size = 4;
        return SOUND;
    case PROTOBUF_C_WIRE_TYPE_64BIT:
        *size = 8;
        return SOUND;
    case PROTOBUF_C_WIRE_TYPE_LENGTH_PREFIXED:
        return read_varint(at, end, size);
    default:
        return MALFORMED;
    }
}

/* Leaves *at near the fault, if there is one. */
static Verdict check_message(const ProtobufCMessageDescriptor *descriptor, const uint8_t **at,
                             const uint8_t *end, unsigned depth)
{
    if (depth > DEEPEST_MESSAGE)
        return TOO_DEEP;
    while (*at != end) {
        uint64_t key, size = 0;
        Verdict verdict = read_varint(at, end, &key);
        if (verdict == SOUND)
            verdict = key < 8 || key > UINT32_MAX ? MALFORMED : read_size(at, end, key & 7, &size);
        if (verdict == SOUND && size > (size_t)(end - *at))
            verdict = CUT_SHORT;
        if (verdict != SOUND)
            return depth ? MALFORMED : verdict;

        const ProtobufCFieldDescriptor *field =
            protobuf_c_message_descriptor_get_field(descriptor, (unsigned)(key >> 3));
        if (!field || field->type != PROTOBUF_C_TYPE_MESSAGE)
            *at += size;
        else if ((verdict = check_message(field->descriptor, at, *at + size, depth + 1)) != SOUND)
            return verdict;
    }
    return SOUND;
}

static void *allocate(void *data, size_t size)
{
    (void)data;
    return ods_alloc(size, 1);
}

static void release(void *data, void *memory)
{
    (void)data;
    free(memory);
}

void *ods_onnx_unpack(const OdsLoc *loc, const ProtobufCMessageDescriptor *descriptor, OdsStr file)
{
    const uint8_t *start = (const uint8_t *)file.data, *at = start;
    Verdict verdict = check_message(descriptor, &at, start + file.size, 0);
    /* With its own allocator, protobuf-c gives one answer for a bad file and a lack of memory. */
    ProtobufCAllocator heap = {allocate, release, NULL};
    void *message =
        verdict == SOUND ? protobuf_c_message_unpack(descriptor, &heap, file.size, start) : NULL;
    const char *kind = descriptor->short_name;
    if (verdict == TOO_DEEP)
        ods_error(loc, "its messages are nested past the limit of %d", DEEPEST_MESSAGE);
    else if (verdict == CUT_SHORT)
        ods_error(loc, "the file is truncated, or is no ONNX %s: it ends inside a field", kind);
    else if (verdict == MALFORMED)
        ods_error(loc, "the file is damaged near byte %td, or is no ONNX %s", at - start, kind);
    else if (!message)
        ods_error(loc, "the file is damaged, or is no ONNX %s: a field has the wrong type", kind);
    return message;
}
