nodist_libods_dialects_la_SOURCES += generated/ods/dialects/arith-dialect.c
libods_dialects_la_SOURCES += \
	src/dialects/arith/fold_casts.c \
	src/dialects/arith/fold_choices.c \
	src/dialects/arith/fold_floats.c \
	src/dialects/arith/fold_integers.c \
	src/dialects/arith/ops.c \
	src/dialects/arith/patterns.c
src/dialects/arith/patterns.lo: generated/arith-patterns.inc
