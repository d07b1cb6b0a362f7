nodist_libods_dialects_la_SOURCES += generated/ods/dialects/ub-dialect.c
libods_dialects_la_SOURCES += \
	src/dialects/ub/ops.c
