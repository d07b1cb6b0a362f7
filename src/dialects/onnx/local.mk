nodist_libods_dialects_la_SOURCES += generated/ods/dialects/onnx-dialect.c
libods_dialects_la_SOURCES += \
	src/dialects/onnx/ops.c \
	src/dialects/onnx/verify.c
