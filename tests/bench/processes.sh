# shellcheck shell=bash
# What the benchmarks of whole processes share.
here=$ODS_SOURCE/tests/bench
$CC -O2 "$here/processes.c" "$here/measure.c" -lm -o processes

# table FIRST SECOND
table() {
    printf '\n| Job | %s | %s | Time ratio | Memory ratio |\n|---|---|---|---|---|\n' "$1" "$2"
}

# compare JOB RUNS COMMAND... [-- COMMAND...]
compare() {
    ./processes "$@"
}
