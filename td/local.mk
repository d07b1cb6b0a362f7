# The whole tree is distributed and installed, so a new .td file needs no line here.
EXTRA_DIST += td
bundled_td = $(patsubst $(srcdir)/td/%,%,$(wildcard $(srcdir)/td/*/*.td $(srcdir)/td/*/*/*.td))

install-data-local: install-td
install-td:
	@for file in $(bundled_td); do \
		$(MKDIR_P) "$(DESTDIR)$(bundled_tddir)/$${file%/*}" && \
		$(INSTALL_DATA) "$(srcdir)/td/$$file" "$(DESTDIR)$(bundled_tddir)/$$file" || exit; \
	done

uninstall-local: uninstall-td
uninstall-td:
	@for file in $(bundled_td); do rm -f "$(DESTDIR)$(bundled_tddir)/$$file"; done

.PHONY: install-td uninstall-td
