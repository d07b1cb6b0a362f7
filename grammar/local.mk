# A scanner includes its parser's header as "grammar/NAME_parser.h", from the build tree.
libtablegen_la_SOURCES += \
	grammar/td_lexer.l \
	grammar/td_parser.y
grammar/td_lexer.lo: grammar/td_parser.h

libgenerator_la_SOURCES += \
	grammar/format_lexer.l \
	grammar/format_parser.y
grammar/format_lexer.lo: grammar/format_parser.h
