libods_la_SOURCES += \
	src/ir/affine_exprs.c src/ir/affine_exprs.h \
	src/ir/affine_maps.c \
	src/ir/affine_simplify.c \
	src/ir/attributes.c \
	src/ir/dense_arrays.c \
	src/ir/dictionaries.c \
	src/ir/elements.c \
	src/ir/floats.c src/ir/floats.h \
	src/ir/locations.c \
	src/ir/number_attrs.c src/ir/numbers.h \
	src/ir/parameters.c \
	src/ir/points.c src/ir/points.h \
	src/ir/shaped_types.c \
	src/ir/storage.h \
	src/ir/strides.c \
	src/ir/types.c \
	src/ir/uniquer.c src/ir/uniquer.h \
	src/text/decimal.c src/text/decimal.h \
	src/text/gmp_memory.h \
	src/text/hex.c src/text/hex.h \
	src/text/numbers.c src/text/numbers.h \
	src/text/parse_affine.c \
	src/text/parse_elements.c \
	src/text/print_affine.c \
	src/text/print_elements.c
