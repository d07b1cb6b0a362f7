# `make bench` runs each script in tests/bench/ that BENCH names, in a fresh folder, with the build
# tree's tools on the PATH and MODELS as its arguments. A script prints Markdown tables.
BENCH = generator runtime build matmul onnx
MODELS =
LLVM = /usr/lib/llvm-22
bench_dir = $(abs_top_srcdir)/tests/bench

bench: all
	@for name in $(BENCH); do \
		folder=tests/bench-output/$$name; \
		rm -rf "$$folder" && $(MKDIR_P) "$$folder" && (cd "$$folder" && \
			PATH="$(abs_top_builddir)/bin:$$PATH" CC='$(CC)' ODS_SOURCE='$(abs_top_srcdir)' \
			ODS_BUILD='$(abs_top_builddir)' LLVM='$(LLVM)' \
			ODS_CFLAGS='-I$(abs_top_srcdir)/src/include -I$(abs_top_builddir)/generated' \
			ODS_LIBS='$(LDFLAGS) -L$(abs_top_builddir)/.libs -Wl,-rpath,$(abs_top_builddir)/.libs -lods-dialects -lods -lm' \
			"$(bench_dir)/$$name" $(abspath $(MODELS))) || exit; \
	done

.PHONY: bench

EXTRA_DIST += tests/bench/build tests/bench/generator
EXTRA_DIST += tests/bench/matmul tests/bench/matmul_race.c
EXTRA_DIST += tests/bench/measure.c tests/bench/measure.h
EXTRA_DIST += tests/bench/onnx tests/bench/onnx_race.c
EXTRA_DIST += tests/bench/processes.c tests/bench/processes.sh
EXTRA_DIST += tests/bench/runtime tests/bench/build_ops.c tests/bench/mixture.mlir
