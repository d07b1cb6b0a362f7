SOURCES = main.c matmul.c relu.c conditional.c graph.c
ODS_CFLAGS = $(shell pkg-config --cflags ods-dialects)
ODS_LIBS = $(shell pkg-config --libs ods-dialects)

example-opt: $(SOURCES) examples.h
	$(CC) $(CFLAGS) $(ODS_CFLAGS) $(SOURCES) $(ODS_LIBS) -o $@
