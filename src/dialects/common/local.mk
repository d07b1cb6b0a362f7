libods_dialects_la_LIBADD += $(GMP_LIBS)
libods_dialects_la_SOURCES += \
	src/dialects/common/elementwise.c \
	src/dialects/common/elementwise.h \
	src/dialects/common/extents.h \
	src/dialects/common/floats.h \
	src/dialects/common/index_lists.c \
	src/dialects/common/index_lists.h \
	src/dialects/common/integers.c \
	src/dialects/common/integers.h \
	src/dialects/common/lists.h \
	src/dialects/common/reassociation.c \
	src/dialects/common/reassociation.h \
	src/dialects/common/regions.c \
	src/dialects/common/regions.h \
	src/dialects/common/scalars.c \
	src/dialects/common/scalars.h \
	src/dialects/common/slices.c \
	src/dialects/common/slices.h \
	src/dialects/common/structured.c \
	src/dialects/common/structured.h \
	src/dialects/common/switches.c \
	src/dialects/common/switches.h
