nodist_libods_dialects_la_SOURCES += generated/ods/dialects/onnx-dialect.c
libods_dialects_la_SOURCES += \
	src/dialects/onnx/ops.c \
	src/dialects/onnx/shapes/axes.c \
	src/dialects/onnx/shapes/constants.c \
	src/dialects/onnx/shapes/elementwise.c \
	src/dialects/onnx/shapes/pieces.c \
	src/dialects/onnx/shapes/products.c \
	src/dialects/onnx/shapes/reductions.c \
	src/dialects/onnx/shapes/reshapes.c \
	src/dialects/onnx/shapes/rules.c \
	src/dialects/onnx/shapes/run.c \
	src/dialects/onnx/shapes/shaper.c \
	src/dialects/onnx/shapes/shaper.h \
	src/dialects/onnx/shapes/windows.c
