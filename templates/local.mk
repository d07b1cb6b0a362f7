# The project that -new-dialect writes: common/, and one of the other folders.
EXTRA_DIST += templates
templates = $(patsubst $(srcdir)/%,%,$(wildcard $(srcdir)/templates/*/*))

install-data-local: install-templates
install-templates:
	@for file in $(templates); do \
		$(MKDIR_P) "$(DESTDIR)$(pkgdatadir)/$${file%/*}" && \
		$(INSTALL_DATA) "$(srcdir)/$$file" "$(DESTDIR)$(pkgdatadir)/$$file" || exit; \
	done

uninstall-local: uninstall-templates
uninstall-templates:
	@for file in $(templates); do rm -f "$(DESTDIR)$(pkgdatadir)/$$file"; done

.PHONY: install-templates uninstall-templates
