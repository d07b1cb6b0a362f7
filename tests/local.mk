TESTS += tests/run-lit tests/install/run
EXTRA_DIST += tests/property/krnl.py
EXTRA_DIST += tests/property/programs.py
EXTRA_DIST += tests/property/buffer_programs.py tests/property/checked_heap.c
EXTRA_DIST += tests/property/run-checked
EXTRA_DIST += tests/property/check-formats tests/property/formats.c tests/property/read_back_attrs.c
EXTRA_DIST += tests/lit tests/install/run
AM_TESTS_ENVIRONMENT = export MAKE='$(MAKE)' ODS_CC='$(CC) $(CFLAGS)' ODS_LIBDIR='$(libdir)' \
	ODS_INCLUDEDIR='$(includedir)' ODS_PKGCONFIGDIR='$(pkgconfigdir)' ODS_TDDIR='$(bundled_tddir)';

# Installing relinks a library in place, so it must not run beside the tests that use it. The
# variables keep automake from taking these for overrides of its rules.
install_test_log = tests/install/run.log
install_target = install-am
builds_test_log = tests/build-systems/run.log
$(builds_test_log): $(filter-out $(builds_test_log) $(install_test_log),$(TEST_LOGS))
$(install_test_log): $(filter-out $(install_test_log),$(TEST_LOGS))
$(install_target): | $(filter check,$(MAKECMDGOALS))

include tests/install/local.mk
TESTS += tests/build-systems/run
EXTRA_DIST += tests/build-systems/run tests/build-systems/project tests/build-systems/tutorial \
	tests/build-systems/recipes tests/build-systems/own-cross-build
AM_TESTS_ENVIRONMENT += export ODS_BINDIR='$(bindir)' ODS_FILECHECK='$(FILECHECK)';

if HAVE_CHECK
TESTS += tests/unit/run
check_PROGRAMS += tests/unit/run
else
check-local:
	@echo "SKIPPED: the unit tests need the Check library" >&2
endif

tests_unit_run_CPPFLAGS = $(AM_CPPFLAGS) -I$(srcdir)/tests/unit $(CHECK_CFLAGS)
tests_unit_run_CFLAGS = $(AM_CFLAGS) -Wno-shadow
tests_unit_run_LDADD = libods-dialects.la libods.la libtablegen.la libsupport.la $(CHECK_LIBS)
tests_unit_run_SOURCES = tests/unit/harness.c tests/unit/harness.h
tests_unit_run_SOURCES += tests/unit/support.c
tests_unit_run_SOURCES += tests/unit/tablegen.c
tests_unit_run_SOURCES += tests/unit/ir.c
tests_unit_run_SOURCES += tests/unit/text.c
tests_unit_run_SOURCES += tests/unit/types.c
tests_unit_run_SOURCES += tests/unit/attributes.c
tests_unit_run_SOURCES += tests/unit/elements.c
tests_unit_run_SOURCES += tests/unit/affine.c
tests_unit_run_SOURCES += tests/property/attr_round_trip.c
tests_unit_run_SOURCES += tests/unit/pipelines.c
tests_unit_run_SOURCES += tests/unit/rewrite.c
tests_unit_run_SOURCES += tests/unit/linalg.c
tests_unit_run_SOURCES += tests/unit/loops.c
tests_unit_run_SOURCES += tests/unit/builders.c
tests_unit_run_SOURCES += tests/property/dominance.c
tests_unit_run_SOURCES += tests/unit/folded.c tests/unit/folded.h
tests_unit_run_SOURCES += tests/unit/index.c
tests_unit_run_SOURCES += tests/property/index_arithmetic.c
tests_unit_run_SOURCES += tests/unit/onnx_shapes.c

clean-local:
	rm -rf tests/lit-output tests/bench-output tests/build-systems-output
