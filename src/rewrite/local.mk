libods_la_SOURCES += \
	src/rewrite/casts.c \
	src/rewrite/conversion.c \
	src/rewrite/fold.c \
	src/rewrite/greedy.c \
	src/rewrite/pass_manager.c \
	src/rewrite/pass_options.c \
	src/rewrite/patterns.c \
	src/rewrite/pipeline.h \
	src/rewrite/pipeline_parser.c \
	src/rewrite/retype.c \
	src/rewrite/rewriter.c \
	src/rewrite/rewriter.h
