libods_la_SOURCES += \
	src/opt/driver.c \
	src/opt/expectations.c src/opt/expectations.h \
	src/opt/options.c src/opt/options.h \
	src/opt/plugins.c src/opt/plugins.h

# ods-opt holds the dialects at a fixed address, since relocating their tables would be half of its
# start-up. It exports them under their library's soname, so that a plugin loads no second copy.
bin_PROGRAMS += bin/ods-opt
bin_ods_opt_SOURCES = src/tools/ods-opt.c
bin_ods_opt_LDADD = $(libods_dialects_la_OBJECTS) $(libods_dialects_la_LIBADD)
bin_ods_opt_DEPENDENCIES = libods-dialects.la
bin_ods_opt_LDFLAGS = -Wc,-no-pie -export-dynamic \
	-Wl,-soname,libods-dialects.so.$$(. ./libods-dialects.la && echo $$((current - age)))
