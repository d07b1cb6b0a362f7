/* NumPy's .npy files: a magic string, a version, the size of a header, the header, the elements.
 * The header reads {'descr': '<f4', 'fortran_order': False, 'shape': (2, 3), }. */
#include <ctype.h>
#include <inttypes.h>

#include "run/run.h"

static const char magic[] = "\x93NUMPY";
enum { VERSION_AT = sizeof magic - 1, SIZE_AT = VERSION_AT + 2 };

bool ods_is_npy(OdsStr file)
{
    return file.size >= VERSION_AT && memcmp(file.data, magic, VERSION_AT) == 0;
}

/* Takes the header off the file. NULL if the file ends too soon. */
static const char *take_header(OdsArena *arena, OdsStr *file)
{
    if (file->size < SIZE_AT + 4)
        return NULL;
    size_t start = SIZE_AT + (file->data[VERSION_AT] == 1 ? 2 : 4), size = 0;
    for (size_t i = start; i-- > SIZE_AT;)
        size = size << 8 | (unsigned char)file->data[i];
    if (size > file->size - start)
        return NULL;
    const char *header = ods_arena_text(arena, (OdsStr){file->data + start, size});
    *file = (OdsStr){file->data + start + size, file->size - start - size};
    return header;
}

/* What follows the key and its colon; "" if the key is missing. */
static const char *value_of(const char *header, const char *key)
{
    const char *at = strstr(header, key);
    return at ? at + strlen(key) + strspn(at + strlen(key), ": ") : "";
}

static const OdsType *element_type(OdsContext *ctx, const char *descr)
{
    if (descr[0] != '\'' || (descr[1] != '<' && descr[1] != '|'))
        return NULL;
    OdsStr name = {descr + 2, strcspn(descr + 2, "'")};
    for (int code = 1; code <= ODS_ONNX_LAST_CODE; code++) {
        const OdsOnnxElement *element = ods_onnx_element(code);
        if (element->numpy && ods_str_is(name, element->numpy))
            return ods_type_from_text(ctx, element->type);
    }
    return NULL;
}

static const OdsType *tensor_type(OdsArena *arena, const char *tuple, const OdsType *element)
{
    if (*tuple != '(')
        return NULL;
    ODS_VEC(int64_t) shape = {0};
    const char *at = tuple + 1;
    for (char *end; isdigit((unsigned char)*at); at = end + strspn(end, ", "))
        ODS_ARENA_PUSH(arena, &shape, strtoll(at, &end, 10));
    return *at == ')' ? ods_tensor_type((OdsInts){shape.data, shape.count}, element, NULL) : NULL;
}

bool ods_parse_npy(OdsContext *ctx, OdsArena *arena, OdsStr file, OdsOnnxTensor *tensor)
{
    const OdsLoc *loc = ods_unknown_loc(ctx);
    const char *header = take_header(arena, &file);
    if (!header)
        return ods_error(loc, "the file is truncated: it ends inside its header");
    const OdsType *element = element_type(ctx, value_of(header, "'descr'"));
    if (!element)
        return ods_error(loc, "the array must hold bools or little-endian numbers");
    const OdsType *type = tensor_type(arena, value_of(header, "'shape'"), element);
    if (!type || ods_onnx_tensor_size(type) < 0)
        return ods_error(loc, "the file is damaged: its header gives no possible shape");
    if (*value_of(header, "'fortran_order'") != 'F')
        return ods_error(loc, "the array must be in C's order: save numpy.ascontiguousarray of it");
    if (ods_onnx_tensor_size(type) != (int64_t)file.size)
        return ods_error(loc, "the array is a %s of %" PRId64 " bytes, but the file holds %zu",
                         ods_type_text(type), ods_onnx_tensor_size(type), file.size);
    *tensor = (OdsOnnxTensor){type, {ods_arena_copy(arena, file.data, file.size), file.size}};
    return true;
}
