# GNU make rules for odsgen, for a makefile or for automake. From NAME.td, which holds or includes
# all of the dialect NAME, they make NAME-dialect.c, NAME-dialect.h, NAME-passes.h and
# NAME-patterns.inc. Options such as -I go in ODSGENFLAGS.
#
# They do not use -write-if-changed: make would find the outputs too old at every later run.

ODSGEN ?= odsgen
ODS_DEPDIR = .ods-deps

# ods_generate KIND, OPTIONS
define ods_generate
@mkdir -p $(@D) $(ODS_DEPDIR)
$(AM_V_GEN)$(ODSGEN) $(2) $(ODSGENFLAGS) $< -d $(ODS_DEPDIR)/$(subst /,-,$*)-$(1).d
endef

%-dialect.c %-dialect.h: %.td $(wildcard $(ODSGEN))
	$(call ods_generate,dialect,-gen-dialect -dialect=$(*F) -o $(@D))

%-passes.h: %.td $(wildcard $(ODSGEN))
	$(call ods_generate,passes,-gen-pass-decls -name=$(*F) -o $@)

%-patterns.inc: %.td $(wildcard $(ODSGEN))
	$(call ods_generate,patterns,-gen-rewriters -name=$(*F) -o $@)

# Or make would delete them as intermediate files.
.PRECIOUS: %-dialect.c %-dialect.h %-passes.h %-patterns.inc

ods_default_goal := $(.DEFAULT_GOAL)
-include $(wildcard $(ODS_DEPDIR)/*.d)
.DEFAULT_GOAL := $(ods_default_goal)
