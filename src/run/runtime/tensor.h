#ifndef ODS_MODEL_TENSOR_H
#define ODS_MODEL_TENSOR_H

#include <stdint.h>

/* ONNX's numbers for the element types. A bool is a byte that holds 0 or 1. */
enum {
    ODS_MODEL_F32 = 1,
    ODS_MODEL_U8 = 2,
    ODS_MODEL_I8 = 3,
    ODS_MODEL_U16 = 4,
    ODS_MODEL_I16 = 5,
    ODS_MODEL_I32 = 6,
    ODS_MODEL_I64 = 7,
    ODS_MODEL_BOOL = 9,
    ODS_MODEL_F16 = 10,
    ODS_MODEL_F64 = 11,
    ODS_MODEL_U32 = 12,
    ODS_MODEL_U64 = 13,
    ODS_MODEL_BF16 = 16
};

enum { ODS_MODEL_MAX_RANK = 16 };

typedef struct {
    int32_t type, rank;
    int64_t shape[ODS_MODEL_MAX_RANK];
    void *data; /* the elements in row-major order, with no gaps */
} OdsModelTensor;

#endif
