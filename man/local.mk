dist_man1_MANS = man/odsgen.1 man/ods-opt.1 man/ods-translate.1 man/ods-run.1
documented_tools = $(dist_man1_MANS:man/%.1=%)
EXTRA_DIST += man/update

# The pages are checked in, since a cross build cannot run the tools. A test keeps them current.
update-man: all
	for tool in $(documented_tools); do \
		$(srcdir)/man/update $(srcdir)/man/$$tool.1 bin/$$tool >$$tool.1 && \
		mv $$tool.1 $(srcdir)/man || exit; \
	done
.PHONY: update-man
