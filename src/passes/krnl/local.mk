libods_dialects_la_SOURCES += \
	src/passes/krnl/accesses.c \
	src/passes/krnl/emit.c \
	src/passes/krnl/emit.h \
	src/passes/krnl/loops.c \
	src/passes/krnl/lowering.h \
	src/passes/krnl/matmul.c \
	src/passes/krnl/pass.c \
	src/passes/krnl/schedule.c \
	src/passes/krnl/schedule.h \
	src/passes/krnl/tiles.c
