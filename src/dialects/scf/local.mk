nodist_libods_dialects_la_SOURCES += generated/ods/dialects/scf-dialect.c
libods_dialects_la_SOURCES += \
	src/dialects/scf/builders.c \
	src/dialects/scf/parallel.c \
	src/dialects/scf/sequential.c \
	src/dialects/scf/simplify.c
