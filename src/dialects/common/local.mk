libods_dialects_la_LIBADD += $(GMP_LIBS)
libods_dialects_la_SOURCES += \
	src/dialects/common/elementwise.c \
	src/dialects/common/elementwise.h \
	src/dialects/common/floats.h \
	src/dialects/common/integers.c \
	src/dialects/common/integers.h
