libods_la_SOURCES += \
	src/text/enums.c \
	src/text/lexer.c \
	src/text/lexer.h \
	src/text/metadata.c \
	src/text/parse_alias.c \
	src/text/parse_attr.c \
	src/text/parse_dialect.c \
	src/text/parse_file.c \
	src/text/parse_loc.c \
	src/text/parse_op.c \
	src/text/parse_region.c \
	src/text/parse_token.c \
	src/text/parse_type.c \
	src/text/parser.c \
	src/text/parser.h \
	src/text/print_alias.c \
	src/text/print_attr.c \
	src/text/print_file.c \
	src/text/print_name.c \
	src/text/print_op.c \
	src/text/print_type.c \
	src/text/printer.c \
	src/text/printer.h \
	src/text/scopes.c \
	src/text/type_names.h \
	src/text/unknown_names.c
