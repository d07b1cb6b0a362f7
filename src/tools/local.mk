# odsgen is linked twice, so that each copy knows where its own bundled library is: bin/odsgen runs
# in the build tree, and to-install/odsgen once installed.
odsgen_libraries = libgenerator.la libtablegen.la libsupport.la
bundled_tddir = $(datadir)/odsgen/td

noinst_PROGRAMS += bin/odsgen
bin_odsgen_SOURCES = src/tools/odsgen.c
bin_odsgen_CPPFLAGS = $(AM_CPPFLAGS) -DODS_BUNDLED_DIR='"$(abs_srcdir)/td"'
bin_odsgen_LDADD = $(odsgen_libraries)

bin_PROGRAMS += to-install/odsgen
to_install_odsgen_SOURCES = src/tools/odsgen.c
to_install_odsgen_CPPFLAGS = $(AM_CPPFLAGS) -DODS_BUNDLED_DIR='"$(bundled_tddir)"'
to_install_odsgen_LDADD = $(odsgen_libraries)

# Changes when the prefix does, be it on make's command line.
$(to_install_odsgen_OBJECTS): bundled-dir.stamp
bundled-dir.stamp: always
	@echo '$(bundled_tddir)' | cmp -s - $@ || echo '$(bundled_tddir)' >$@
.PHONY: always
CLEANFILES += bundled-dir.stamp
