libgenerator_la_SOURCES += \
	src/emit/backends.h \
	src/emit/format.h \
	src/emit/interface.h \
	src/emit/out.c \
	src/emit/out.h
