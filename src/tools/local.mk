# odsgen is linked twice, so that each copy knows where its own bundled library is: bin/odsgen runs
# in the build tree, and to-install/odsgen once installed.
odsgen_libraries = libgenerator.la libtablegen.la libsupport.la
bundled_tddir = $(pkgdatadir)/td
package_dirs = -DODS_PKGCONFIGDIR='"$(pkgconfigdir)"' -DODS_CMAKEDIR='"$(cmakedir)"'

noinst_PROGRAMS += bin/odsgen
bin_odsgen_SOURCES = src/tools/odsgen.c
bin_odsgen_CPPFLAGS = $(AM_CPPFLAGS) $(package_dirs) -DODS_BINDIR='""' \
	-DODS_DATADIR='"$(abs_srcdir)"'
bin_odsgen_LDADD = $(odsgen_libraries)

bin_PROGRAMS += to-install/odsgen
to_install_odsgen_SOURCES = src/tools/odsgen.c
installed_dirs = $(package_dirs) -DODS_BINDIR='"$(bindir)"' -DODS_DATADIR='"$(pkgdatadir)"'
to_install_odsgen_CPPFLAGS = $(AM_CPPFLAGS) $(installed_dirs)
to_install_odsgen_LDADD = $(odsgen_libraries)

# Changes when the prefix does, be it on make's command line.
$(to_install_odsgen_OBJECTS): bundled-dir.stamp
bundled-dir.stamp: always
	@echo $(installed_dirs) | cmp -s - $@ || echo $(installed_dirs) >$@
.PHONY: always
CLEANFILES += bundled-dir.stamp
