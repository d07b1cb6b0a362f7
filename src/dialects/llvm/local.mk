nodist_libods_dialects_la_SOURCES += generated/ods/dialects/llvm-dialect.c
libods_dialects_la_SOURCES += \
	src/dialects/llvm/branches.c \
	src/dialects/llvm/calls.c \
	src/dialects/llvm/constants.c \
	src/dialects/llvm/llvm.h \
	src/dialects/llvm/memory.c \
	src/dialects/llvm/parameters.c \
	src/dialects/llvm/symbols.c \
	src/dialects/llvm/types.c \
	src/dialects/llvm/values.c
