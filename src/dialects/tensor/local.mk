nodist_libods_dialects_la_SOURCES += generated/ods/dialects/tensor-dialect.c
libods_dialects_la_SOURCES += src/dialects/tensor/folds.c
libods_dialects_la_SOURCES += src/dialects/tensor/verifiers.c
