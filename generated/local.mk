# Runs the odsgen of this build, or the host's. README.md in this folder says how to add a dialect.
odsgen = $(or $(ODSGEN),bin/odsgen$(EXEEXT))
AM_CPPFLAGS += -Igenerated
EXTRA_DIST += generated/README.md generated/reference

# The runtime's interfaces

interfaces_td = $(srcdir)/td/ods/RuntimeInterfaces.td
nodist_odsinclude_HEADERS = generated/ods/interfaces.h
nodist_libods_la_SOURCES = generated/interfaces.c

generated/ods/interfaces.h: $(interfaces_td) $(odsgen)
	@$(MKDIR_P) $(@D)
	$(AM_V_GEN)$(odsgen) -gen-op-interface-decls $(interfaces_td) -o $@ -d generated/interfaces.d

generated/interfaces.c: generated/ods/interfaces.h
	$(AM_V_GEN){ echo '#include "ir/conventions.h"' && \
		$(odsgen) -gen-op-interface-defs $(interfaces_td); } >$@

# Dialects: each is known by the generated source that its fragment lists.

dialect_dir = generated/ods/dialects
dialects_in = $(patsubst $(dialect_dir)/%-dialect.c,%,$(filter $(dialect_dir)/%,$(1)))
shipped_dialects = $(sort $(call dialects_in,$(nodist_libods_dialects_la_SOURCES)))
all_dialects = $(call dialects_in,$(nodist_libods_la_SOURCES)) $(shipped_dialects)
td_of = $(wildcard $(srcdir)/td/dialects/$(1)/$(or $($(1)_td),*Ops.td))

odsdialectsdir = $(odsincludedir)/dialects
nodist_odsdialects_HEADERS = $(all_dialects:%=$(dialect_dir)/%-dialect.h)
dialectdocdir = $(docdir)/dialects
nodist_dialectdoc_DATA = $(all_dialects:%=generated/doc/%.md)

# A plugin hides its own dialect's symbols, but takes these from the libraries.
$(dialect_dir)/%-dialect.c $(dialect_dir)/%-dialect.h: $(odsgen)
	@$(MKDIR_P) $(@D)
	$(AM_V_GEN)$(odsgen) -gen-dialect -dialect=$* $(call td_of,$*) -o $(@D) -d generated/$*.d
	@header=$(@D)/$*-dialect.h && sed 's/^ODS_BEGIN_DIALECT_DECLS$$/ODS_BEGIN_DECLS/' $$header \
		>$$header.new && mv $$header.new $$header

# Tables for unwinding thousands of accessors would be a seventh of the library. Debuggers do without.
$(dialect_dir)/%.lo: private AM_CFLAGS += -fno-asynchronous-unwind-tables

generated/doc/%.md: $(dialect_dir)/%-dialect.h
	@$(MKDIR_P) $(@D)
	$(AM_V_GEN)$(odsgen) -gen-dialect-doc -dialect=$* $(call td_of,$*) -o $@

generated/shipped-dialects.inc: $(nodist_odsdialects_HEADERS) Makefile
	$(AM_V_GEN)sed -n 's/^extern const OdsDialectInfo \(.*\);/SHIPPED(\1)/p' \
		$(shipped_dialects:%=$(dialect_dir)/%-dialect.h) >$@

# Patterns: a fragment asks for them by making an object depend on this file.
generated/%-patterns.inc: $(odsgen)
	@$(MKDIR_P) $(@D)
	$(AM_V_GEN)$(odsgen) -gen-rewriters -name=$* $(wildcard $(srcdir)/td/dialects/$*/*Patterns.td) \
		-o $@ -d generated/$*-patterns.d
CLEANFILES += generated/*-patterns.inc

-include $(wildcard generated/*.d)

# An object that includes a generated header needs it before its first compilation. After that,
# automake's own dependencies know which.
generated_headers = $(nodist_odsinclude_HEADERS) $(nodist_odsdialects_HEADERS)
$(libods_la_OBJECTS): | generated/ods/interfaces.h $(dialect_dir)/builtin-dialect.h
$(libods_dialects_la_OBJECTS) $(tests_unit_run_OBJECTS): | $(generated_headers)
src/dialects/shipped.lo: generated/shipped-dialects.inc

CLEANFILES += $(generated_headers) $(nodist_dialectdoc_DATA) generated/*.d \
	$(nodist_libods_la_SOURCES) $(nodist_libods_dialects_la_SOURCES) generated/shipped-dialects.inc

# From the top of the sources, so that the output holds no path of this machine.
update-reference: $(odsgen)
	cd $(srcdir) && $(abspath $(odsgen)) -I td -gen-dialect td/dialects/hello/HelloOps.td \
		-o generated/reference
	cd $(srcdir) && $(abspath $(odsgen)) -I td -gen-dialect-doc td/dialects/hello/HelloOps.td \
		-o generated/reference/hello.md
.PHONY: update-reference
