libods_la_SOURCES += \
	src/ir/storage.h \
	src/text/affine_text.h \
	src/text/elements_text.h \
	src/text/numbers.h
