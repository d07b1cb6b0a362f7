AC_INIT([odsgen], [0.1.0])
AC_CONFIG_SRCDIR([src/include/ods/base.h])
AC_CONFIG_AUX_DIR([tools-aux])
AC_CONFIG_MACRO_DIRS([m4])
AM_INIT_AUTOMAKE([1.16 foreign no-define subdir-objects tar-ustar -Wall -Werror -Wno-portability])
AM_SILENT_RULES([yes])

dnl Enough for backtraces and profiles. A full -g adds a fifth to the build's time.
dnl The user's own CFLAGS hold for every file alike.
AS_IF([test -z "${CFLAGS+set}"], [CFLAGS='-O2 -g1'; AC_SUBST([COLD_CFLAGS], [-O1])])
AC_PROG_CC
dnl Many Intel processors decode a jump afresh each time if it lies across a 32-byte boundary.
AS_IF([test -n "$COLD_CFLAGS"], [
  AC_CACHE_CHECK([whether the assembler can align jumps], [ods_cv_aligned_jumps], [
    default_cflags=$CFLAGS
    CFLAGS="$CFLAGS -Werror -Wa,-mbranches-within-32B-boundaries"
    AC_COMPILE_IFELSE([AC_LANG_PROGRAM()], [ods_cv_aligned_jumps=yes], [ods_cv_aligned_jumps=no])
    CFLAGS=$default_cflags])
  AS_IF([test "$ods_cv_aligned_jumps" = yes],
    [AC_SUBST([HOT_CFLAGS], [-Wa,-mbranches-within-32B-boundaries])])])
AM_PROG_AR
LT_INIT([pic-only])
LIBTOOL="\$(top_srcdir)/scripts/compile-once $LIBTOOL"
AC_PROG_LEX([noyywrap])
AC_CHECK_PROGS([BISON], [bison], [bison])
dnl Not AC_PROG_YACC: its `bison -y` refuses the %define lines of our grammars.
AC_SUBST([YACC], ["$BISON -o y.tab.c"])

PKG_PROG_PKG_CONFIG
PKG_INSTALLDIR
PKG_CHECK_MODULES([XXHASH], [libxxhash])
PKG_CHECK_MODULES([GMP], [gmp])
PKG_CHECK_MODULES([PROTOBUF_C], [libprotobuf-c])
AC_CHECK_PROGS([PROTOC_C], [protoc-c], [protoc])
PKG_CHECK_MODULES([CHECK], [check], [have_check=yes], [have_check=no])
AM_CONDITIONAL([HAVE_CHECK], [test "$have_check" = yes])
AC_SEARCH_LIBS([dlopen], [dl])

dnl Descriptors are full of pointers. Both the linker and the loader must know the packed form.
AC_CACHE_CHECK([for packed relocations], [ods_cv_packed_relocations], [
  users_ldflags=$LDFLAGS
  LDFLAGS="$LDFLAGS -Wl,--fatal-warnings,-z,pack-relative-relocs"
  AC_RUN_IFELSE([AC_LANG_PROGRAM([const char *volatile text = "";], [return *text;])],
    [ods_cv_packed_relocations=yes], [ods_cv_packed_relocations=no], [ods_cv_packed_relocations=no])
  LDFLAGS=$users_ldflags])
AS_IF([test "$ods_cv_packed_relocations" = yes],
  [AC_SUBST([PACK_RELOCATIONS], [-Wl,-z,pack-relative-relocs])])

dnl The build runs odsgen over the shipped dialects, and a cross build cannot run its own.
AC_ARG_VAR([ODSGEN], [for a cross build: an odsgen of this version that runs on the build machine])
AS_IF([test -n "$ODSGEN" || test "$cross_compiling" = yes], [
    AC_MSG_CHECKING([for an odsgen $PACKAGE_VERSION that runs here])
    ODSGEN=`command -v "${ODSGEN:-odsgen}"`
    AS_IF([test "`"$ODSGEN" --version 2>/dev/null`" != "odsgen $PACKAGE_VERSION"],
        [AC_MSG_ERROR([build odsgen $PACKAGE_VERSION for this machine first, and name it with ODSGEN=PATH])])
    AC_MSG_RESULT([$ODSGEN])])

dnl For the tests alone. Debian keeps these off the PATH, in a folder for each LLVM.
AC_ARG_VAR([LIT], [LLVM's test runner])
AC_ARG_VAR([FILECHECK], [LLVM's FileCheck, with `not` and `split-file` beside it])
llvm_path=/usr/lib/llvm-22/bin$PATH_SEPARATOR$PATH
AC_PATH_PROGS([LIT], [lit llvm-lit], [], [$llvm_path])
AC_PATH_PROG([FILECHECK], [FileCheck], [], [$llvm_path])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat warnings as errors])])
AS_IF([test "$enable_werror" = yes], [AC_SUBST([WERROR], [-Werror])])

AC_CONFIG_FILES([Makefile ods.pc ods-dialects.pc])
AC_CONFIG_FILES([build-support/OdsConfig.cmake build-support/OdsConfigVersion.cmake])
AC_CONFIG_FILES([tests/run-lit], [chmod +x tests/run-lit])
AC_OUTPUT
