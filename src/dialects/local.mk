lib_LTLIBRARIES += libods-dialects.la
libods_dialects_la_LIBADD = libods.la libsupport.la -lm
libods_dialects_la_LDFLAGS = $(library_flags)
libods_dialects_la_SOURCES = src/dialects/shipped.c
nodist_libods_dialects_la_SOURCES =

include src/dialects/bufferization/local.mk
include src/dialects/builtin/local.mk
include src/dialects/func/local.mk
include src/dialects/hello/local.mk
include src/dialects/krnl/local.mk
include src/dialects/linalg/local.mk
include src/dialects/memref/local.mk
include src/dialects/arith/local.mk
include src/dialects/cf/local.mk
include src/dialects/scf/local.mk
include src/dialects/affine/local.mk
include src/dialects/math/local.mk
include src/dialects/ub/local.mk
include src/dialects/common/local.mk
include src/dialects/tensor/local.mk
include src/dialects/shape/local.mk
include src/dialects/onnx/local.mk
include src/dialects/vector/local.mk
include src/dialects/llvm/local.mk
