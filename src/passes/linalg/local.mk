libods_dialects_la_SOURCES += src/passes/linalg/loops.c
libods_dialects_la_SOURCES += src/passes/linalg/promote.c
libods_dialects_la_SOURCES += src/passes/linalg/structured.c
libods_dialects_la_SOURCES += src/passes/linalg/structured.h
libods_dialects_la_SOURCES += src/passes/linalg/tile.c
libods_dialects_la_SOURCES += src/passes/linalg/vector_plan.c
libods_dialects_la_SOURCES += src/passes/linalg/vector_plan.h
libods_dialects_la_SOURCES += src/passes/linalg/vectorize.c
