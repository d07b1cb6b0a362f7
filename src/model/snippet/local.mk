libgenerator_la_SOURCES += \
	grammar/snippet_lexer.l \
	grammar/snippet_parser.y \
	src/model/c_type.c \
	src/model/constraint.c \
	src/model/constraint_attr.c \
	src/model/constraint_property.c \
	src/model/predicate.c \
	src/model/predicate.h \
	src/model/snippet.c \
	src/model/snippet/c_text.c \
	src/model/snippet/c_text.h \
	src/model/snippet/calls.c \
	src/model/snippet/classes.c \
	src/model/snippet/conversions.c \
	src/model/snippet/defined.c \
	src/model/snippet/expressions.c \
	src/model/snippet/functions.c \
	src/model/snippet/idiom_table.c \
	src/model/snippet/idioms.c \
	src/model/snippet/plain_c.c \
	src/model/snippet/statements.c \
	src/model/snippet/syntax.h \
	src/model/snippet/tokens.c \
	src/model/snippet/translator.h
grammar/snippet_lexer.lo src/model/snippet/plain_c.lo src/model/snippet/tokens.lo: \
	grammar/snippet_parser.h

# The functions of the runtime that code in a .td file calls, and odsgen knows the types of.
snippet_headers = $(sort $(wildcard $(srcdir)/src/include/ods/*.h))
grammar/runtime_prototypes.inc: src/model/snippet/runtime_prototypes.awk $(snippet_headers)
	@$(MKDIR_P) grammar
	$(AM_V_GEN)$(AWK) -f $^ >$@
src/model/snippet/idioms.lo: grammar/runtime_prototypes.inc
CLEANFILES += grammar/runtime_prototypes.inc
EXTRA_DIST += src/model/snippet/runtime_prototypes.awk

# The names that generated code must leave to the runtime.
grammar/runtime_names.inc: src/model/runtime_names.awk $(snippet_headers)
	@$(MKDIR_P) grammar
	$(AM_V_GEN)$(AWK) -f $^ | LC_ALL=C sort -u >$@
src/model/c_names.lo: grammar/runtime_names.inc
CLEANFILES += grammar/runtime_names.inc
EXTRA_DIST += src/model/runtime_names.awk
