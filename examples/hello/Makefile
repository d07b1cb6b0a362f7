ODSGEN = odsgen
ODS_CFLAGS = $(shell pkg-config --cflags ods-dialects)
ODS_LIBS = $(shell pkg-config --libs ods-dialects)

hello-opt: hello-opt.c lower.c hello-passes.h
	$(CC) -D_POSIX_C_SOURCE=200809L $(CFLAGS) $(ODS_CFLAGS) hello-opt.c lower.c $(ODS_LIBS) -o $@

hello-passes.h: HelloPasses.td
	$(ODSGEN) -gen-pass-decls -name=hello $< -o $@
