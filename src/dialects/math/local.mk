nodist_libods_dialects_la_SOURCES += generated/ods/dialects/math-dialect.c
libods_dialects_la_SOURCES += \
	src/dialects/math/fold.c
