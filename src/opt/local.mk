libods_la_SOURCES += \
	src/opt/driver.c \
	src/opt/expectations.c src/opt/expectations.h \
	src/opt/options.c src/opt/options.h \
	src/opt/plugins.c src/opt/plugins.h

bin_PROGRAMS += bin/ods-opt
bin_ods_opt_SOURCES = src/tools/ods-opt.c
bin_ods_opt_LDADD = libods-dialects.la libods.la
