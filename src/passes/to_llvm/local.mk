libods_dialects_la_SOURCES += \
	src/passes/to_llvm/arith.c \
	src/passes/to_llvm/cf.c \
	src/passes/to_llvm/descriptor.c \
	src/passes/to_llvm/descriptor.h \
	src/passes/to_llvm/expand.h \
	src/passes/to_llvm/expand_arith.c \
	src/passes/to_llvm/expand_math.c \
	src/passes/to_llvm/func.c \
	src/passes/to_llvm/krnl.c \
	src/passes/to_llvm/math.c \
	src/passes/to_llvm/memref.c \
	src/passes/to_llvm/memref.h \
	src/passes/to_llvm/memref_accesses.c \
	src/passes/to_llvm/memref_copy.c \
	src/passes/to_llvm/memref_storage.c \
	src/passes/to_llvm/memref_views.c \
	src/passes/to_llvm/openmp.c \
	src/passes/to_llvm/pass.c \
	src/passes/to_llvm/print.c \
	src/passes/to_llvm/to_llvm.h \
	src/passes/to_llvm/twins.c \
	src/passes/to_llvm/twins.h \
	src/passes/to_llvm/types.c \
	src/passes/to_llvm/values.c \
	src/passes/to_llvm/vector.c \
	src/passes/to_llvm/vector.h \
	src/passes/to_llvm/vector_memory.c
