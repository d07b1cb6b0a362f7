libods_dialects_la_SOURCES += src/builders/create.c
libods_dialects_la_SOURCES += src/builders/create.h
libods_dialects_la_SOURCES += src/builders/scope.h
