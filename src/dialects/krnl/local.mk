nodist_libods_dialects_la_SOURCES += generated/ods/dialects/krnl-dialect.c
libods_dialects_la_SOURCES += \
	src/dialects/krnl/iterate.c \
	src/dialects/krnl/memory.c \
	src/dialects/krnl/schedules.c \
	src/dialects/krnl/sizes.h
