linalg_td = LinalgOps.td
nodist_libods_dialects_la_SOURCES += generated/ods/dialects/linalg-dialect.c
libods_dialects_la_SOURCES += \
	src/dialects/linalg/any_rank.c \
	src/dialects/linalg/bodies.c \
	src/dialects/linalg/bodies.h \
	src/dialects/linalg/builders.c \
	src/dialects/linalg/named.c \
	src/dialects/linalg/named.h \
	src/dialects/linalg/structure.c \
	src/dialects/linalg/structure.h \
	src/dialects/linalg/syntax.c
