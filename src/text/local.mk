libods_la_SOURCES += \
	src/text/decimal.c src/text/decimal.h \
	src/text/directives.c \
	src/text/enums.c \
	src/text/function_syntax.c \
	src/text/gmp_memory.h \
	src/text/hex.c src/text/hex.h \
	src/text/implied.c \
	src/text/lexer.c src/text/lexer.h \
	src/text/lookahead.c \
	src/text/metadata.c \
	src/text/numbers.c src/text/numbers.h \
	src/text/parse_affine.c \
	src/text/parse_alias.c \
	src/text/parse_attr.c \
	src/text/parse_dialect.c \
	src/text/parse_elements.c \
	src/text/parse_file.c \
	src/text/parse_loc.c \
	src/text/parse_op.c \
	src/text/parse_region.c \
	src/text/parse_token.c \
	src/text/parse_type.c \
	src/text/parser.c src/text/parser.h \
	src/text/print_affine.c \
	src/text/print_alias.c \
	src/text/print_attr.c \
	src/text/print_dialect.c \
	src/text/print_elements.c \
	src/text/print_file.c \
	src/text/print_name.c \
	src/text/print_op.c \
	src/text/print_type.c \
	src/text/printer.c src/text/printer.h \
	src/text/scopes.c \
	src/text/spelling.h \
	src/text/type_names.h \
	src/text/unknown_names.c
