noinst_LTLIBRARIES += libsupport.la
libsupport_la_SOURCES = \
	src/support/arena.c src/support/arena.h \
	src/support/buffer.c src/support/buffer.h \
	src/support/characters.c src/support/characters.h \
	src/support/colour.c src/support/colour.h \
	src/support/file.c src/support/file.h \
	src/support/flags.c src/support/flags.h \
	src/support/hash.c src/support/hash.h \
	src/support/map.c src/support/map.h \
	src/support/memory.c src/support/memory.h \
	src/support/names.c src/support/names.h \
	src/support/output.c \
	src/support/process.c src/support/process.h \
	src/support/regex.c src/support/regex.h \
	src/support/scanner_memory.h \
	src/support/set.c src/support/set.h \
	src/support/source.c src/support/source.h \
	src/support/strings.h \
	src/support/suggest.c src/support/suggest.h \
	src/support/vec.c src/support/vec.h
