# File by file: a build in the source tree leaves objects in these folders.
EXTRA_DIST += \
	examples/ctypes/Lamp.td \
	examples/ctypes/README.md \
	examples/ctypes/lamp.py \
	examples/first-op/main.c \
	examples/hello/HelloPasses.td \
	examples/hello/Makefile \
	examples/hello/README.md \
	examples/hello/hello-opt.c \
	examples/hello/print.mlir
