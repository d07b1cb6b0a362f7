# shellcheck shell=bash disable=SC2034
# Sourced by the scripts here and by .ci/run, from the top of the source tree.

build_packages=(gcc libc6-dev make autoconf automake libtool flex bison pkg-config libxxhash-dev
    libgmp-dev libprotobuf-c-dev protobuf-c-compiler)
test_packages=(cmake meson ninja-build patch
    check g++ clang clang-22 python3 llvm-22 llvm-22-tools mlir-22-tools
    locales protobuf-compiler)
jobs=$(getconf _NPROCESSORS_ONLN)

# install_packages NAME...: installs the Debian packages that are missing, and says which.
install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "Without apt-get, install your system's equivalents of: $*"
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing: ${missing[*]}"
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# build_in FOLDER [CONFIGURE ARGUMENT...]: builds there, and installs under FOLDER/prefix.
build_in() {
    local folder=$1
    shift
    echo "Building in $folder/"
    [[ -x configure ]] || autoreconf --install 2>&1 | sed '/installing\|^libtoolize/d'
    mkdir -p "$folder"
    (cd "$folder" && ../configure --quiet --prefix="$PWD/prefix" "$@")
    make -s -C "$folder" -j"$jobs" LIBTOOLFLAGS=--silent install >/dev/null
}

# check_in FOLDER: runs every test, and shows what each runner counted.
check_in() {
    make -s -C "$1" -j"$jobs" check VERBOSE=1 | sed '/^  [A-Z]\{2,\} /d'
    grep -hE '^ *(Passed|Unsupported|SKIPPED)|Checks:' "$1"/tests/run-lit.log \
        "$1"/tests/{install,build-systems,unit}/run.log
}
