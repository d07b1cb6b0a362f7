nodist_libods_dialects_la_SOURCES += generated/ods/dialects/bufferization-dialect.c
libods_dialects_la_SOURCES += \
	src/dialects/bufferization/attributes.c \
	src/dialects/bufferization/ops.c
