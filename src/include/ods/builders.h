/* The dialect builders of libods-dialects. They all work through one OdsCreate: ods/create.h says
 * what misuse and NULL do. The lists that they give live until that OdsCreate ends. */
#ifndef ODS_BUILDERS_H
#define ODS_BUILDERS_H

#include "ods/builders/affine.h"
#include "ods/builders/common.h"
#include "ods/builders/krnl.h"
#include "ods/builders/llvm.h"
#include "ods/builders/math.h"
#include "ods/builders/memref.h"
#include "ods/builders/onnx.h"
#include "ods/builders/scf.h"
#include "ods/builders/shape.h"
#include "ods/builders/vector.h"

#endif
