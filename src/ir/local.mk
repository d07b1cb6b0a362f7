lib_LTLIBRARIES += libods.la
libods_la_LIBADD = libsupport.la $(GMP_LIBS) -lm
libods_la_LDFLAGS = $(library_flags)
libods_la_SOURCES = \
	src/ir/block.c \
	src/ir/builder.c \
	src/ir/clone.c \
	src/ir/constraints.c \
	src/ir/context.c \
	src/ir/context.h \
	src/ir/control_flow.c \
	src/ir/conventions.c \
	src/ir/conventions.h \
	src/ir/diagnostics.c \
	src/ir/dominators.c \
	src/ir/dominators.h \
	src/ir/effects.c \
	src/ir/foreign.c \
	src/ir/functions.c \
	src/ir/groups.c \
	src/ir/groups.h \
	src/ir/known_attrs.h \
	src/ir/layout.h \
	src/ir/op.c \
	src/ir/op_attrs.c \
	src/ir/op_kind.c \
	src/ir/operand_checks.c \
	src/ir/pool.h \
	src/ir/queries.c \
	src/ir/queries.h \
	src/ir/region.c \
	src/ir/registry.c \
	src/ir/signature.c \
	src/ir/symbols.c \
	src/ir/traits.c \
	src/ir/uses.h \
	src/ir/value.c \
	src/ir/verifier.c \
	src/ir/verifier.h \
	src/ir/visibility.c
