bin_PROGRAMS += bin/ods-run
bin_ods_run_LDADD = libonnx-import.la libods-dialects.la libods.la libsupport.la
bin_ods_run_SOURCES = \
	src/tools/ods-run.c \
	src/run/command.c \
	src/run/compile.c \
	src/run/execute.c \
	src/run/inputs.c \
	src/run/interface.c \
	src/run/job.c \
	src/run/lower.c \
	src/run/npy.c \
	src/run/ports.c \
	src/run/run.h \
	src/run/runtime/tensor.h \
	src/run/weights.c \
	src/run/workspace.c
$(bin_ods_run_OBJECTS): | $(generated_headers)

# ods-run holds runtime/ as strings, and writes them out as one file.
EXTRA_DIST += src/run/runtime/runtime.c
src/run/interface.$(OBJEXT): generated/run-runtime.c.inc generated/run-tensor.h.inc
generated/run-%.inc: $(srcdir)/src/run/runtime/%
	@$(MKDIR_P) $(@D)
	$(AM_V_GEN)sed '/^#include "/d; s/[\\"]/\\&/g; s/.*/"&\\n"/' $< >$@
CLEANFILES += generated/run-*.inc
