nodist_libods_dialects_la_SOURCES += generated/ods/dialects/affine-dialect.c
libods_dialects_la_SOURCES += \
	src/dialects/affine/accesses.c \
	src/dialects/affine/builders.c \
	src/dialects/affine/compose.c \
	src/dialects/affine/compose.h \
	src/dialects/affine/control.c \
	src/dialects/affine/indices.c \
	src/dialects/affine/maps.h \
	src/dialects/affine/parallel.c \
	src/dialects/affine/simplify.c \
	src/dialects/affine/validity.c
