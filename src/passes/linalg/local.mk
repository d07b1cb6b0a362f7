libods_dialects_la_SOURCES += \
	src/passes/linalg/fuse.c \
	src/passes/linalg/loops.c \
	src/passes/linalg/promote.c \
	src/passes/linalg/structured.c \
	src/passes/linalg/structured.h \
	src/passes/linalg/tile.c \
	src/passes/linalg/vector_plan.c \
	src/passes/linalg/vector_plan.h \
	src/passes/linalg/vectorize.c
