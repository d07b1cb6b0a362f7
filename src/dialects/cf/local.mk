nodist_libods_dialects_la_SOURCES += generated/ods/dialects/cf-dialect.c
libods_dialects_la_SOURCES += \
	src/dialects/cf/simplify.c \
	src/dialects/cf/switch.c
