nodist_libods_dialects_la_SOURCES += generated/ods/dialects/shape-dialect.c
libods_dialects_la_SOURCES += src/dialects/shape/syntax.c
libods_dialects_la_SOURCES += src/dialects/shape/verifiers.c
