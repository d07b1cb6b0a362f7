bin_PROGRAMS += bin/odsgen
bin_odsgen_SOURCES = src/tools/odsgen.c
bin_odsgen_LDADD = libtablegen.la libsupport.la
