libgenerator_la_SOURCES += \
	src/driver/actions.c \
	src/driver/actions.h \
	src/driver/command.c \
	src/driver/command.h \
	src/driver/run.c
