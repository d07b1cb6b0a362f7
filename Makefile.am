ACLOCAL_AMFLAGS = -I m4

AM_CPPFLAGS = -D_XOPEN_SOURCE=700 -I$(srcdir)/src/include -I$(srcdir)/src \
	$(XXHASH_CFLAGS) $(GMP_CFLAGS)
AM_CFLAGS = -std=c11 -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes $(WERROR) \
	-fvisibility=hidden -fno-semantic-interposition -fno-plt
AM_YFLAGS = -d -Wall -Werror
# Functions alone. A program gets its own copy of each descriptor that it names, and since those are
# compared by address, the library must use that copy too.
bind_locally = -Wl,-Bsymbolic-functions
# libtool's current:revision:age, for every library. At a release raise revision; or, if symbols were
# added, raise current and age and zero revision; or, if any was removed or changed its meaning, raise
# current and zero the others.
library_flags = -version-info 0:0:0 -no-undefined $(bind_locally) $(PACK_RELOCATIONS)

# These spend their time in calls to libods, so -O2 would only make them slower to build.
cold_code = examples/hello src/builders src/dialects/onnx src/driver src/interchange \
	$(addprefix src/passes/,affine bufferize krnl linalg onnx to_llvm vector)
$(addsuffix /%.lo,$(cold_code)) src/run/%.$(OBJEXT): private CFLAGS += $(COLD_CFLAGS)

# These are where the time goes.
hot_code = $(addprefix src/,ir rewrite support tablegen text)
$(addsuffix /%.lo,$(hot_code)): private CFLAGS += $(HOT_CFLAGS)

# Each folder's fragment adds to these.
bin_PROGRAMS =
check_PROGRAMS =
noinst_PROGRAMS =
lib_LTLIBRARIES =
noinst_LTLIBRARIES =
CLEANFILES =
EXTRA_DIST = LICENSE doc scripts
TESTS =

.DELETE_ON_ERROR:

include src/support/local.mk
include src/include/local.mk
include src/tablegen/local.mk
include src/model/local.mk
include src/model/snippet/local.mk
include src/emit/local.mk
include src/driver/local.mk
include grammar/local.mk
include src/ir/local.mk
include src/text/local.mk
include src/rewrite/local.mk
include td/local.mk
include generated/local.mk
include src/dialects/local.mk
include src/builders/local.mk
include src/interchange/llvm_ir/local.mk
include src/interchange/onnx/local.mk
include src/opt/local.mk
include src/run/local.mk
include src/tools/local.mk
include src/passes/local.mk
include build-support/local.mk
include templates/local.mk
include man/local.mk
include examples/local.mk
include tests/local.mk
include tests/bench/local.mk
include tests/fuzz/local.mk

# The installed manual keeps the shape of the source tree, for its links.
dist_doc_DATA = README.md
manualdir = $(docdir)/doc
manual_DATA = $(wildcard $(srcdir)/doc/*.md)

pkgconfig_DATA = ods.pc ods-dialects.pc
