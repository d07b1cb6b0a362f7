# What other projects' builds, and the shell, need to know of an installation.
dist_pkgdata_DATA = build-support/ods.mk

aclocaldir = $(datadir)/aclocal
aclocal_DATA = templates/automake/ods.m4

cmakedir = $(libdir)/cmake/Ods
dist_cmake_DATA = build-support/OdsGenerate.cmake
nodist_cmake_DATA = build-support/OdsConfig.cmake build-support/OdsConfigVersion.cmake

# bash looks for a file with the name of the command, so each tool gets a copy.
completiondir = $(datadir)/bash-completion/completions
EXTRA_DIST += build-support/completion.bash

install-data-local: install-completion
install-completion:
	@$(MKDIR_P) "$(DESTDIR)$(completiondir)"
	@for tool in $(documented_tools); do \
		$(INSTALL_DATA) "$(srcdir)/build-support/completion.bash" \
			"$(DESTDIR)$(completiondir)/$$tool" || exit; \
	done

uninstall-local: uninstall-completion
uninstall-completion:
	@for tool in $(documented_tools); do rm -f "$(DESTDIR)$(completiondir)/$$tool"; done

.PHONY: install-completion uninstall-completion
