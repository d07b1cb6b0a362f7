noinst_LTLIBRARIES += libgenerator.la
libgenerator_la_SOURCES = \
	src/model/c_names.c \
	src/model/c_names.h \
	src/model/c_type.h \
	src/model/constraint.h \
	src/model/cpp_class.c \
	src/model/cpp_class.h \
	src/model/def.c \
	src/model/def.h \
	src/model/def_builders.c \
	src/model/def_params.c \
	src/model/enum.c \
	src/model/enum.h \
	src/model/format.c \
	src/model/format.h \
	src/model/format_choices.c \
	src/model/format_custom.c \
	src/model/format_def.c \
	src/model/format_graph.c \
	src/model/format_graph.h \
	src/model/format_op.c \
	src/model/format_reader.h \
	src/model/format_types.c \
	src/model/format_values.c \
	src/model/interface.c \
	src/model/interface.h \
	src/model/interface_use.c \
	src/model/model.c \
	src/model/model.h \
	src/model/op.h \
	src/model/signature.c \
	src/model/signature.h \
	src/model/snippet.h
