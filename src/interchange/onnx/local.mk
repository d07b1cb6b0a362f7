# Not installed, so that only ods-translate and ods-run depend on protobuf-c.
noinst_LTLIBRARIES += libonnx-import.la
libonnx_import_la_LIBADD = $(PROTOBUF_C_LIBS)
libonnx_import_la_SOURCES = \
	generated/onnx.pb-c.c generated/onnx.pb-c.h \
	src/interchange/onnx/external.c \
	src/interchange/onnx/graphs.c \
	src/interchange/onnx/importer.h \
	src/interchange/onnx/nodes.c \
	src/interchange/onnx/onnx.h \
	src/interchange/onnx/operators.c \
	src/interchange/onnx/result_types.c \
	src/interchange/onnx/tensors.c \
	src/interchange/onnx/types.c \
	src/interchange/onnx/upgrades.c \
	src/interchange/onnx/wire.c
AM_CPPFLAGS += $(PROTOBUF_C_CFLAGS)
$(libonnx_import_la_OBJECTS): generated/onnx.pb-c.h | $(generated_headers)
$(bin_ods_translate_OBJECTS): | $(generated_headers)

# A tarball holds these, as it does the output of flex and bison, so it builds without protoc-c.
EXTRA_DIST += src/interchange/onnx/onnx.proto
MAINTAINERCLEANFILES = generated/onnx.pb-c.c generated/onnx.pb-c.h
generated/%.pb-c.c generated/%.pb-c.h: src/interchange/onnx/%.proto
	@$(MKDIR_P) generated
	$(AM_V_GEN)$(PROTOC_C) --c_out=generated -I$(<D) $<
