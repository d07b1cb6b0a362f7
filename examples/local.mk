# File by file: a build in the source tree leaves objects in these folders.
EXTRA_DIST += \
	examples/builders/Makefile \
	examples/builders/conditional.c \
	examples/builders/conditional.mlir \
	examples/builders/examples.h \
	examples/builders/graph.c \
	examples/builders/graph.mlir \
	examples/builders/main.c \
	examples/builders/matmul.c \
	examples/builders/matmul.mlir \
	examples/builders/relu.c \
	examples/builders/relu.mlir \
	examples/ctypes/Lamp.td \
	examples/ctypes/README.md \
	examples/ctypes/lamp.py \
	examples/first-op/main.c \
	examples/hello/HelloPasses.td \
	examples/hello/Makefile \
	examples/hello/README.md \
	examples/hello/hello-opt.c \
	examples/hello/print.mlir
EXTRA_DIST += examples/tensor-compiler/Fusion.td
EXTRA_DIST += examples/tensor-compiler/Makefile
EXTRA_DIST += examples/tensor-compiler/MyOps.td
EXTRA_DIST += examples/tensor-compiler/Passes.td
EXTRA_DIST += examples/tensor-compiler/README.md
EXTRA_DIST += examples/tensor-compiler/fold.c
EXTRA_DIST += examples/tensor-compiler/fuse.c
EXTRA_DIST += examples/tensor-compiler/layers.mlir
EXTRA_DIST += examples/tensor-compiler/lower.c
EXTRA_DIST += examples/tensor-compiler/main.c
EXTRA_DIST += examples/tensor-compiler/my-opt.c
EXTRA_DIST += examples/tensor-compiler/my.td
EXTRA_DIST += examples/tensor-compiler/pipeline.c
EXTRA_DIST += examples/tensor-compiler/test/count_buffers.c
EXTRA_DIST += examples/tensor-compiler/test/errors.mlir
EXTRA_DIST += examples/tensor-compiler/test/fold.mlir
EXTRA_DIST += examples/tensor-compiler/test/fuse.mlir
EXTRA_DIST += examples/tensor-compiler/test/lit.cfg.py
EXTRA_DIST += examples/tensor-compiler/test/lower.mlir
EXTRA_DIST += examples/tensor-compiler/test/run.mlir
EXTRA_DIST += examples/tensor-compiler/verify.c
