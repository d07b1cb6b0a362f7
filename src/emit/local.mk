libgenerator_la_SOURCES += \
	src/emit/backends.h \
	src/emit/def_decls.c \
	src/emit/def_defs.c \
	src/emit/doc.c \
	src/emit/enum.c \
	src/emit/format.h \
	src/emit/format_def.c \
	src/emit/format_op_parser.c \
	src/emit/format_op_printer.c \
	src/emit/format_steps.c \
	src/emit/format_writer.c \
	src/emit/format_writer.h \
	src/emit/interface.c \
	src/emit/interface.h \
	src/emit/markdown.c \
	src/emit/markdown.h \
	src/emit/out.c \
	src/emit/out.h
