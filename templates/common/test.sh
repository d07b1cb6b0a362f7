#!/bin/sh
# test.sh OPT PLUGIN BINDIR: tests the program and the plugin. BINDIR holds ods-opt and ods-translate.
opt=$1 plugin=$2 bindir=$3
here=$(dirname "$0")
status=0

# expect WHAT EXPECTED ACTUAL
expect() {
    if [ "$2" = "$3" ]; then
        echo "ok: $1"
    else
        printf 'FAILED: %s\nexpected: %s\nbut got: %s\n' "$1" "$2" "$3"
        status=1
    fi
}

"$opt" --split-input-file --verify-diagnostics "$here/errors.mlir" >/dev/null
expect "bad input is refused" 0 $?

expect "the rewrite removes a round trip" 1 \
    "$("$opt" --canonicalize "$here/example.mlir" | grep -c 'sample\.quantize')"

lowered=$("$opt" --lower-sample "$here/example.mlir")
expect "the example is lowered" 1 "$(echo "$lowered" | grep -c 'llvm\.func @main')"

expect "the plugin does the same" "$lowered" \
    "$("$bindir/ods-opt" --load-dialect-plugin="$plugin" --lower-sample "$here/example.mlir")"

if lli --version 2>/dev/null | grep -Eq 'version (1[5-9]|[2-9][0-9])\.'; then
    expect "the example runs" 3.14062 \
        "$(echo "$lowered" | "$bindir/ods-translate" --mlir-to-llvmir | lli)"
else
    echo "skipped: running the example needs the lli of LLVM 15 or later on the PATH"
fi
exit $status
