lib_LTLIBRARIES += libods.la
libods_la_LIBADD = libsupport.la $(GMP_LIBS) -lm
libods_la_LDFLAGS = $(library_flags)
libods_la_SOURCES = \
	src/ir/affine_exprs.c src/ir/affine_exprs.h \
	src/ir/affine_maps.c \
	src/ir/affine_simplify.c \
	src/ir/attributes.c \
	src/ir/block.c \
	src/ir/builder.c \
	src/ir/clone.c \
	src/ir/constraints.c \
	src/ir/context.c src/ir/context.h \
	src/ir/control_flow.c \
	src/ir/conventions.c src/ir/conventions.h \
	src/ir/dense_arrays.c \
	src/ir/diagnostics.c \
	src/ir/dictionaries.c \
	src/ir/dominators.c src/ir/dominators.h \
	src/ir/effects.c \
	src/ir/elements.c \
	src/ir/floats.c src/ir/floats.h \
	src/ir/foreign.c \
	src/ir/functions.c \
	src/ir/groups.c src/ir/groups.h \
	src/ir/known_attrs.h \
	src/ir/layout.h \
	src/ir/locations.c \
	src/ir/number_attrs.c \
	src/ir/numbers.h \
	src/ir/op.c \
	src/ir/op_attrs.c \
	src/ir/op_kind.c \
	src/ir/operand_checks.c \
	src/ir/parameters.c \
	src/ir/points.c src/ir/points.h \
	src/ir/pool.h \
	src/ir/queries.c src/ir/queries.h \
	src/ir/region.c \
	src/ir/registry.c \
	src/ir/shaped_types.c \
	src/ir/signature.c \
	src/ir/storage.h \
	src/ir/strides.c \
	src/ir/symbols.c \
	src/ir/traits.c \
	src/ir/types.c \
	src/ir/uniquer.c src/ir/uniquer.h \
	src/ir/uses.h \
	src/ir/value.c \
	src/ir/verifier.c src/ir/verifier.h \
	src/ir/visibility.c
