# serial 1

# ODS_INIT([MODULES], [FOLDER])
#
# Finds the pkg-config MODULES, by default ods-dialects; FOLDER is searched after PKG_CONFIG_PATH.
# Sets ODS_CFLAGS, ODS_LIBS, ODS_BINDIR and ODSGEN. A line @ods_rules@ in Makefile.am brings in the
# rules that run odsgen.
AC_DEFUN([ODS_INIT], [
AC_REQUIRE([PKG_PROG_PKG_CONFIG])
AC_ARG_VAR([ODSGEN], [an odsgen that runs on the build machine])
AC_ARG_VAR([ODSGENFLAGS], [options for odsgen])

ods_saved_path=$PKG_CONFIG_PATH
m4_ifnblank([$2], [AS_IF([test "$cross_compiling" != yes],
    [export PKG_CONFIG_PATH="${PKG_CONFIG_PATH:+$PKG_CONFIG_PATH:}$2"])])
PKG_CHECK_MODULES([ODS], m4_default_nblank_quoted([$1], [ods-dialects]))
ODS_BINDIR=`$PKG_CONFIG --variable=bindir ods`
ods_rules=`$PKG_CONFIG --variable=makerules ods`
PKG_CONFIG_PATH=$ods_saved_path
AC_SUBST([ODS_BINDIR])
AC_SUBST_FILE([ods_rules])
AS_IF([test ! -f "$ods_rules"], [AC_MSG_ERROR([pkg-config does not find ods; set PKG_CONFIG_PATH])])

dnl In a cross build, the odsgen beside the libraries is for the other machine.
AS_IF([test "$cross_compiling" = yes], [ods_path=$PATH], [ods_path=$ODS_BINDIR])
AC_PATH_PROG([ODSGEN], [odsgen], [], [$ods_path])
AS_IF([test -z "$ODSGEN"], [AC_MSG_ERROR([no odsgen is found; name one with ODSGEN=PATH])])
])
