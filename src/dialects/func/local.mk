nodist_libods_dialects_la_SOURCES += generated/ods/dialects/func-dialect.c
libods_dialects_la_SOURCES += src/dialects/func/ops.c
libods_dialects_la_SOURCES += src/dialects/func/patterns.c
src/dialects/func/patterns.lo: generated/func-patterns.inc
