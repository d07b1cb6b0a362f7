libods_dialects_la_SOURCES += \
	src/passes/affine/dependence.c \
	src/passes/affine/dependence.h \
	src/passes/affine/lower.c \
	src/passes/affine/tile.c \
	src/passes/affine/transforms.h \
	src/passes/affine/unroll.c
