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

libods_dialects_la_SOURCES += \
	examples/hello/lower.c \
	src/passes/canonicalize.c \
	src/passes/cse.c \
	src/passes/inline.c \
	src/passes/loop_invariant_code_motion.c \
	src/passes/passes.h \
	src/passes/scf_to_cf.c \
	src/passes/shape_inference.c \
	src/passes/shipped.c \
	src/passes/symbol_dce.c \
	src/passes/trivial_dce.c

include src/passes/affine/local.mk
include src/passes/bufferize/local.mk
include src/passes/krnl/local.mk
include src/passes/linalg/local.mk
include src/passes/onnx/local.mk
include src/passes/to_llvm/local.mk
include src/passes/vector/local.mk
