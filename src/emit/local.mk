libgenerator_la_SOURCES += \
	src/emit/backends.h \
	src/emit/def_decls.c \
	src/emit/def_defs.c \
	src/emit/dialect.c \
	src/emit/doc.c \
	src/emit/enum.c \
	src/emit/files.c \
	src/emit/files.h \
	src/emit/format.h \
	src/emit/format_def.c \
	src/emit/format_op_parser.c \
	src/emit/format_op_printer.c \
	src/emit/format_steps.c \
	src/emit/format_writer.c \
	src/emit/format_writer.h \
	src/emit/hooks.c \
	src/emit/interface.c \
	src/emit/interface.h \
	src/emit/markdown.c \
	src/emit/markdown.h \
	src/emit/op.h \
	src/emit/op_accessors.c \
	src/emit/op_builders.c \
	src/emit/op_decls.c \
	src/emit/op_defs.c \
	src/emit/op_functions.c \
	src/emit/out.c \
	src/emit/out.h
libgenerator_la_SOURCES += src/emit/pass.c src/emit/pattern.c
