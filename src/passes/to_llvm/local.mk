libods_dialects_la_SOURCES += src/passes/to_llvm/func.c
libods_dialects_la_SOURCES += src/passes/to_llvm/pass.c
libods_dialects_la_SOURCES += src/passes/to_llvm/to_llvm.h
libods_dialects_la_SOURCES += src/passes/to_llvm/types.c
libods_dialects_la_SOURCES += src/passes/to_llvm/values.c
