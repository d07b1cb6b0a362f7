libods_dialects_la_SOURCES += \
	src/passes/vector/accesses.c \
	src/passes/vector/arithmetic.c \
	src/passes/vector/control.c \
	src/passes/vector/control.h \
	src/passes/vector/pass.c \
	src/passes/vector/print.c \
	src/passes/vector/shapes.c \
	src/passes/vector/transfers.c \
	src/passes/vector/unrolling.c \
	src/passes/vector/unrolling.h
