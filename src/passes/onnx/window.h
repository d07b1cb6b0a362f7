/* What convolutions and pools share. They read an image that holds its padding, so that no window
 * has to be clipped. */
#ifndef ODS_PASSES_ONNX_WINDOW_H
#define ODS_PASSES_ONNX_WINDOW_H

#include "passes/onnx/lowering.h"

typedef struct {
    OdsValue *planes;  /* one row for each channel of each sample */
    OdsIndexes input;  /* the spatial extents of the operand, ... */
    OdsIndexes padded; /* ... of a plane, ... */
    OdsIndexes output; /* ... of the result, ... */
    OdsIndexes kernel; /* ... and of a window */
} OdsOnnxImage;

/* Of the first operand, which is copied only if some window may leave it. */
OdsOnnxImage ods_onnx_padded_image(const OdsOnnxLowering *l, OdsValue *padding);

/* Where in a plane the window of an output position starts, and how far from there a tap is. */
const OdsIndex *ods_onnx_window_start(const OdsOnnxLowering *l, const OdsOnnxImage *image,
                                      OdsIndexes position);
const OdsIndex *ods_onnx_tap_offset(const OdsOnnxLowering *l, const OdsOnnxImage *image,
                                    OdsIndexes tap);

/* From a position to its number in row-major order, and back. */
const OdsIndex *ods_onnx_linearize(OdsCreate *c, OdsIndexes position, OdsIndexes extents);
OdsIndexes ods_onnx_delinearize(OdsCreate *c, const OdsIndex *number, OdsIndexes extents);
/* To divide a position by. Code for an extent of 0 never runs, but must still be built. */
const OdsIndex *ods_onnx_divisor(OdsCreate *c, const OdsIndex *extent);

#endif
