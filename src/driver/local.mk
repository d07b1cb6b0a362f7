libgenerator_la_SOURCES += \
	src/driver/actions.c \
	src/driver/actions.h \
	src/driver/command.c \
	src/driver/command.h \
	src/driver/depfile.c \
	src/driver/depfile.h \
	src/driver/installation.c \
	src/driver/installation.h \
	src/driver/new_dialect.c \
	src/driver/new_dialect.h \
	src/driver/run.c
