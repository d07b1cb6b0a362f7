EXTRA_DIST += \
	tests/install/Gong.td \
	tests/install/from-scratch \
	tests/install/gong.c \
	tests/install/symbols \
	tests/install/symbols.py

check-installs: dist
	CC='$(CC)' $(srcdir)/tests/install/from-scratch $(distdir).tar.gz $(srcdir)

update-symbols: $(lib_LTLIBRARIES)
	python3 $(srcdir)/tests/install/symbols.py update $(lib_LTLIBRARIES:%.la=.libs/%.so)

.PHONY: check-installs update-symbols
