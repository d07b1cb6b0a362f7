vector_td = VectorOps.td
nodist_libods_dialects_la_SOURCES += generated/ods/dialects/vector-dialect.c
libods_dialects_la_SOURCES += \
	src/dialects/vector/arithmetic_ops.c \
	src/dialects/vector/checks.c \
	src/dialects/vector/checks.h \
	src/dialects/vector/contraction.c \
	src/dialects/vector/contraction.h \
	src/dialects/vector/dims.c \
	src/dialects/vector/dims.h \
	src/dialects/vector/element_ops.c \
	src/dialects/vector/fold_elements.c \
	src/dialects/vector/fold_masks.c \
	src/dialects/vector/fold_shapes.c \
	src/dialects/vector/folding.c \
	src/dialects/vector/folding.h \
	src/dialects/vector/mask_ops.c \
	src/dialects/vector/memory_ops.c \
	src/dialects/vector/origins.c \
	src/dialects/vector/origins.h \
	src/dialects/vector/shape_ops.c \
	src/dialects/vector/transfer.c \
	src/dialects/vector/transfer.h
