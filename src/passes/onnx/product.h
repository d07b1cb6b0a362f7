/* The tiled matrix product behind MatMul, Gemm, Conv and QLinearMatMul.
 *
 * The right matrix is cut into panels a few vectors wide. Each panel is copied to a dense buffer,
 * which stays in the cache while the rows of the left matrix pass by, a few at a time. The sums of
 * such a tile stay in registers along the whole depth. An operator says only where the elements
 * come from and where the sums go. */
#ifndef ODS_PASSES_ONNX_PRODUCT_H
#define ODS_PASSES_ONNX_PRODUCT_H

#include "passes/onnx/lowering.h"

typedef struct OdsOnnxProduct OdsOnnxProduct;

typedef struct {
    OdsCreate *c;
    const OdsOnnxProduct *product;
    OdsIndexes batch;
    const OdsIndex *first, *width; /* its columns */
    int64_t capacity;              /* the width of any but the last */
    OdsValue *buffer;              /* depth by capacity */
} OdsOnnxPanel;

struct OdsOnnxProduct {
    const OdsType *element; /* of the sums; the functions below convert to and from it */
    OdsIndexes batches;
    const OdsIndex *rows, *columns, *depth;

    OdsValue *(*load_left)(const OdsOnnxPanel *panel, const OdsIndex *row, const OdsIndex *k);
    /* Fills the buffer up to the panel's width; the rest is zero. */
    void (*pack_right)(const OdsOnnxPanel *panel);
    /* `sums` are those of simd->lanes columns. */
    void (*store)(const OdsOnnxPanel *panel, OdsSimd *simd, const OdsIndex *row,
                  const OdsIndex *column, OdsValue *sums);
    bool stores_one_by_one;
    const void *data;
};

void ods_onnx_multiply(const OdsOnnxLowering *l, const OdsOnnxProduct *product);

#endif
