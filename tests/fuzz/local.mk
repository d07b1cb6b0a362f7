fuzz_sources = tests/fuzz/generator.c tests/fuzz/runtime.c tests/fuzz/targets.c tests/fuzz/targets.h
fuzz_cppflags = $(AM_CPPFLAGS) -DODS_DATADIR='"$(abs_srcdir)"'
fuzz_libraries = libonnx-import.la libods-dialects.la libods.la $(odsgen_libraries)
EXTRA_DIST += tests/fuzz/findings tests/fuzz/inputs tests/fuzz/run tests/fuzz/seeds.py

TESTS += tests/fuzz/replay
check_PROGRAMS += tests/fuzz/replay
tests_fuzz_replay_SOURCES = tests/fuzz/replay.c $(fuzz_sources)
tests_fuzz_replay_CPPFLAGS = $(fuzz_cppflags)
tests_fuzz_replay_LDADD = $(fuzz_libraries)

# Only tests/fuzz/run builds this one, with clang.
EXTRA_PROGRAMS = tests/fuzz/fuzzer
tests_fuzz_fuzzer_SOURCES = tests/fuzz/fuzzer.c $(fuzz_sources)
tests_fuzz_fuzzer_CPPFLAGS = $(fuzz_cppflags)
tests_fuzz_fuzzer_LDADD = $(fuzz_libraries)
tests_fuzz_fuzzer_LDFLAGS = -Wc,-fsanitize=fuzzer

$(tests_fuzz_replay_OBJECTS) $(tests_fuzz_fuzzer_OBJECTS): | $(generated_headers)
