nodist_libods_dialects_la_SOURCES += generated/ods/dialects/memref-dialect.c
libods_dialects_la_SOURCES += \
	src/dialects/memref/accesses.c \
	src/dialects/memref/casts.c \
	src/dialects/memref/casts.h \
	src/dialects/memref/checks.c \
	src/dialects/memref/checks.h \
	src/dialects/memref/folds.c \
	src/dialects/memref/layouts.c \
	src/dialects/memref/layouts.h \
	src/dialects/memref/queries.c \
	src/dialects/memref/storage.c \
	src/dialects/memref/storage_patterns.c \
	src/dialects/memref/transfers.c \
	src/dialects/memref/view_patterns.c \
	src/dialects/memref/views.c
