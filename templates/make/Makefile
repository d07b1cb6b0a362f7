# The folder at the end is where odsgen was when it wrote this file.
PKG_CONFIG ?= pkg-config
ods = $(shell PKG_CONFIG_PATH='$(PKG_CONFIG_PATH):@pkgconfigdir@' $(PKG_CONFIG) $(1) ods-dialects)

ODS_CFLAGS := $(call ods,--cflags)
ODS_LIBS := $(call ods,--libs)
ODSGEN ?= $(call ods,--variable=odsgen)
CFLAGS ?= -g -Wall -Wextra
include $(or $(call ods,--variable=makerules),$(error set PKG_CONFIG_PATH to the folder of ods.pc))

generated = sample-dialect.c sample-dialect.h sample-passes.h sample-patterns.inc
sources = sample-dialect.c hooks.c lower.c
opt_objects = sample-opt.o $(sources:.c=.o)
plugin_objects = $(sources:.c=.plugin.o)
compile = $(CC) $(ODS_CFLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c $< -o $@

all: sample-opt sample-plugin.so

sample-opt: $(opt_objects)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(ODS_LIBS) -o $@

sample-plugin.so: $(plugin_objects)
	$(CC) $(CFLAGS) $(LDFLAGS) -shared $^ $(ODS_LIBS) -o $@

$(opt_objects): %.o: %.c | $(generated)
	$(compile)

$(plugin_objects): %.plugin.o: %.c | $(generated)
	$(compile) -fPIC -DODS_PLUGIN

check: all
	sh test.sh ./sample-opt ./sample-plugin.so '$(call ods,--variable=bindir)'

clean:
	rm -rf sample-opt sample-plugin.so *.o *.d $(generated) $(ODS_DEPDIR)

.PHONY: all check clean
-include $(wildcard *.d)
