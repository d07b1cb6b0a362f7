# Every context has this dialect, so it belongs to the runtime.
nodist_libods_la_SOURCES += generated/ods/dialects/builtin-dialect.c
libods_la_SOURCES += src/dialects/builtin/ops.c
