odsincludedir = $(includedir)/ods
odsinclude_HEADERS = \
	src/include/ods/affine.h \
	src/include/ods/attributes.h \
	src/include/ods/base.h \
	src/include/ods/builder.h \
	src/include/ods/builders.h \
	src/include/ods/context.h \
	src/include/ods/control_flow.h \
	src/include/ods/conversion.h \
	src/include/ods/create.h \
	src/include/ods/diagnostics.h \
	src/include/ods/dialect.h \
	src/include/ods/dialects.h \
	src/include/ods/directives.h \
	src/include/ods/dominance.h \
	src/include/ods/effects.h \
	src/include/ods/elements.h \
	src/include/ods/functions.h \
	src/include/ods/generated.h \
	src/include/ods/handles.h \
	src/include/ods/index.h \
	src/include/ods/ir.h \
	src/include/ods/krnl.h \
	src/include/ods/linalg.h \
	src/include/ods/llvm_ir.h \
	src/include/ods/locations.h \
	src/include/ods/loops.h \
	src/include/ods/ods.h \
	src/include/ods/memory.h \
	src/include/ods/onnx.h \
	src/include/ods/opt.h \
	src/include/ods/pass.h \
	src/include/ods/rewrite.h \
	src/include/ods/symbols.h \
	src/include/ods/syntax.h \
	src/include/ods/text.h \
	src/include/ods/traits.h \
	src/include/ods/types.h

odsbuildersincludedir = $(odsincludedir)/builders
odsbuildersinclude_HEADERS = \
	src/include/ods/builders/affine.h \
	src/include/ods/builders/common.h \
	src/include/ods/builders/krnl.h \
	src/include/ods/builders/llvm.h \
	src/include/ods/builders/math.h \
	src/include/ods/builders/memref.h \
	src/include/ods/builders/onnx.h \
	src/include/ods/builders/scf.h \
	src/include/ods/builders/shape.h \
	src/include/ods/builders/vector.h
