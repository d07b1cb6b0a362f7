libods_la_SOURCES += \
	src/text/lexer.h \
	src/text/parser.h \
	src/text/printer.h
