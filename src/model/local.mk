noinst_LTLIBRARIES += libgenerator.la
libgenerator_la_SOURCES = \
	src/model/c_names.c \
	src/model/c_names.h \
	src/model/c_type.h \
	src/model/constraint.h \
	src/model/def.h \
	src/model/enum.h \
	src/model/format.h \
	src/model/interface.h \
	src/model/model.c \
	src/model/model.h \
	src/model/op.h \
	src/model/snippet.h
