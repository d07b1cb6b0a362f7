libods_dialects_la_SOURCES += \
	src/passes/bufferize/aliases.c \
	src/passes/bufferize/analysis.c \
	src/passes/bufferize/buffers.c \
	src/passes/bufferize/buffers.h \
	src/passes/bufferize/conflicts.c \
	src/passes/bufferize/conflicts.h \
	src/passes/bufferize/control.c \
	src/passes/bufferize/deallocate.h \
	src/passes/bufferize/drop_results.c \
	src/passes/bufferize/flow.c \
	src/passes/bufferize/flow.h \
	src/passes/bufferize/frees.c \
	src/passes/bufferize/ownership.c \
	src/passes/bufferize/pass.c \
	src/passes/bufferize/plan.h \
	src/passes/bufferize/rewrite.c \
	src/passes/bufferize/rewrite.h \
	src/passes/bufferize/steps.c \
	src/passes/bufferize/tensor_ops.c
