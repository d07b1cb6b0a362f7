// Each operator that has a lowering is run by a test in this folder, and is named in the manual.
// RUN: %cc %cflags %s %libs -o %t && %t > %t.lowered
// RUN: FileCheck %s < %t.lowered
// CHECK: Abs
// CHECK: Xor
//
// RUN: grep -ohE '[A-Za-z]+' %source/doc/onnx.md > %t.documented
// RUN: not grep -vxFf %t.documented %t.lowered
//
// A model's node has another name than three of the ops.
// RUN: sed -e s/InferenceMode// -e s/SingleOut// -e s/RMSLayer/RMS/ %t.lowered > %t.nodes
// RUN: grep -ohE 'op\.[A-Za-z]+' --exclude='run-*' %S/*.test | cut -d. -f2 > %t.tested
// RUN: not grep -vxFf %t.tested %t.nodes
#include <stdio.h>

#include "ods/dialects/onnx-dialect.h"
#include "ods/onnx.h"

int main(void)
{
    for (size_t i = 0; i < ods_onnx_dialect.num_ops; i++)
        if (ods_onnx_has_lowering(ods_onnx_dialect.ops[i]))
            puts(ods_onnx_dialect.ops[i]->name + sizeof "onnx");
    return 0;
}
