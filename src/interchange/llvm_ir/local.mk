libods_dialects_la_SOURCES += src/interchange/llvm_ir/calls.c
libods_dialects_la_SOURCES += src/interchange/llvm_ir/constants.c
libods_dialects_la_SOURCES += src/interchange/llvm_ir/functions.c
libods_dialects_la_SOURCES += src/interchange/llvm_ir/instructions.c
libods_dialects_la_SOURCES += src/interchange/llvm_ir/module.c
libods_dialects_la_SOURCES += src/interchange/llvm_ir/writer.c
libods_dialects_la_SOURCES += src/interchange/llvm_ir/writer.h

bin_PROGRAMS += bin/ods-translate
bin_ods_translate_SOURCES = src/tools/ods-translate.c
bin_ods_translate_LDADD = libonnx-import.la libods-dialects.la libods.la libsupport.la $(GMP_LIBS)
