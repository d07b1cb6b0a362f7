# The lowering of hello is built from the example, so that it is written once.
shipped_passes_td = $(srcdir)/td/passes/Passes.td
hello_passes_td = $(srcdir)/examples/hello/HelloPasses.td
pass_headers = generated/shipped-passes.h generated/hello-passes.h

$(pass_headers): generated/%-passes.h: $(odsgen)
	@$(MKDIR_P) $(@D)
	$(AM_V_GEN)$(odsgen) -gen-pass-decls -name=$* $($*_passes_td) -o $@ -d generated/$*-passes.d
generated/doc/passes.md: $(pass_headers)
	@$(MKDIR_P) $(@D)
	$(AM_V_GEN)cat $(shipped_passes_td) $(hello_passes_td) | \
		$(odsgen) -gen-pass-doc -I $(srcdir)/td/passes -o $@
$(libods_dialects_la_OBJECTS): | $(pass_headers)
nodist_doc_DATA = generated/doc/passes.md
CLEANFILES += $(pass_headers) generated/doc/passes.md

libods_dialects_la_SOURCES += examples/hello/lower.c
libods_dialects_la_SOURCES += src/passes/canonicalize.c
libods_dialects_la_SOURCES += src/passes/cse.c
libods_dialects_la_SOURCES += src/passes/inline.c
libods_dialects_la_SOURCES += src/passes/loop_invariant_code_motion.c
libods_dialects_la_SOURCES += src/passes/scf_to_cf.c
libods_dialects_la_SOURCES += src/passes/affine/dependence.c
libods_dialects_la_SOURCES += src/passes/affine/dependence.h
libods_dialects_la_SOURCES += src/passes/affine/lower.c
libods_dialects_la_SOURCES += src/passes/affine/tile.c
libods_dialects_la_SOURCES += src/passes/affine/transforms.h
libods_dialects_la_SOURCES += src/passes/affine/unroll.c
include src/passes/krnl/local.mk
libods_dialects_la_SOURCES += src/passes/passes.h
libods_dialects_la_SOURCES += src/passes/shape_inference.c
libods_dialects_la_SOURCES += src/passes/shipped.c
libods_dialects_la_SOURCES += src/passes/symbol_dce.c
libods_dialects_la_SOURCES += src/passes/trivial_dce.c
include src/passes/linalg/local.mk
include src/passes/to_llvm/local.mk
libods_dialects_la_SOURCES += src/passes/vector/accesses.c
libods_dialects_la_SOURCES += src/passes/vector/arithmetic.c
libods_dialects_la_SOURCES += src/passes/vector/control.c
libods_dialects_la_SOURCES += src/passes/vector/control.h
libods_dialects_la_SOURCES += src/passes/vector/pass.c
libods_dialects_la_SOURCES += src/passes/vector/print.c
libods_dialects_la_SOURCES += src/passes/vector/shapes.c
libods_dialects_la_SOURCES += src/passes/vector/transfers.c
libods_dialects_la_SOURCES += src/passes/vector/unrolling.c
libods_dialects_la_SOURCES += src/passes/vector/unrolling.h
include src/passes/bufferize/local.mk
include src/passes/onnx/local.mk
