/* The entry points that the fuzzer calls, and that `make check` replays its findings through. Each
 * takes any bytes, and aborts if a promise is broken. */
#ifndef ODS_TESTS_FUZZ_TARGETS_H
#define ODS_TESTS_FUZZ_TARGETS_H

#include <stdio.h>

#include "ods/base.h"

/* `sink` takes diagnostics, and output that is only made. */
typedef void FuzzTarget(OdsStr input, FILE *sink);

FuzzTarget fuzz_td, fuzz_format, fuzz_snippet;               /* generator.c */
FuzzTarget fuzz_mlir, fuzz_pipeline, fuzz_passes, fuzz_onnx; /* runtime.c */

/* NULL after reporting that there is none. */
FuzzTarget *fuzz_target(OdsStr name);

/* One snippet in so many also goes the slow way, from a .td file to C. */
extern unsigned fuzz_snippet_stride;

#endif
