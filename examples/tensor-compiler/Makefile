# Needs an installed odsgen that pkg-config can find. `make check` also needs lit and FileCheck.
ODSGEN ?= $(shell pkg-config --variable=odsgen ods-dialects)
ODS_RULES ?= $(shell pkg-config --variable=makerules ods-dialects)
ODS_CFLAGS ?= $(shell pkg-config --cflags ods-dialects)
ODS_LIBS ?= $(shell pkg-config --libs ods-dialects)
CFLAGS ?= -g -Wall -Wextra
LIT ?= lit

generated = my-dialect.c my-dialect.h my-passes.h my-patterns.inc
objects = my-dialect.o verify.o fold.o fuse.o lower.o pipeline.o my-opt.o

my-opt: $(objects)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(ODS_LIBS) -o $@

$(objects): %.o: %.c $(generated)
	$(CC) $(ODS_CFLAGS) $(CPPFLAGS) $(CFLAGS) -c $< -o $@

# The rules that make the generated files from my.td.
include $(or $(ODS_RULES),$(error set PKG_CONFIG_PATH to the folder of ods-dialects.pc))

check: my-opt
	$(LIT) --verbose --show-unsupported test

clean:
	rm -rf my-opt $(objects) $(generated) $(ODS_DEPDIR) test-output layers layers.ll

.PHONY: check clean
