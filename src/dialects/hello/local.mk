nodist_libods_dialects_la_SOURCES += generated/ods/dialects/hello-dialect.c
libods_dialects_la_SOURCES += src/dialects/hello/ops.c
