libods_dialects_la_SOURCES += src/passes/onnx/constants.c
libods_dialects_la_SOURCES += src/passes/onnx/lowering.h
libods_dialects_la_SOURCES += src/passes/onnx/pass.c
