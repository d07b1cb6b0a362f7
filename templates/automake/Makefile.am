AM_CFLAGS = -Wall -Wextra $(ODS_CFLAGS)
LDADD = $(ODS_LIBS)

generated = sample-dialect.c sample-dialect.h sample-passes.h sample-patterns.inc
written = hooks.c lower.c

bin_PROGRAMS = sample-opt
sample_opt_SOURCES = sample-opt.c $(written)
nodist_sample_opt_SOURCES = $(generated)

# Linked as a program, which spares the project libtool.
noinst_PROGRAMS = sample-plugin.so
sample_plugin_so_SOURCES = $(written)
nodist_sample_plugin_so_SOURCES = $(generated)
sample_plugin_so_CFLAGS = $(AM_CFLAGS) -fPIC -DODS_PLUGIN
sample_plugin_so_LDFLAGS = -shared

# Not BUILT_SOURCES, which does nothing for `make sample-opt`.
$(sample_opt_OBJECTS) $(sample_plugin_so_OBJECTS): | $(generated)
@ods_rules@

check-local: sample-opt sample-plugin.so
	$(SHELL) $(srcdir)/test.sh ./sample-opt ./sample-plugin.so '$(ODS_BINDIR)'

EXTRA_DIST = README.md sample.td test.sh example.mlir errors.mlir
CLEANFILES = $(generated) $(ODS_DEPDIR)/*.d
