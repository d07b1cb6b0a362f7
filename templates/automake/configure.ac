AC_INIT([sample-opt], [0.1])
AC_CONFIG_SRCDIR([sample-opt.c])
AC_CONFIG_AUX_DIR([build-aux])
AM_INIT_AUTOMAKE([foreign -Wall -Wno-portability])
AM_SILENT_RULES([yes])
AC_PROG_CC

dnl The folder is where odsgen was when it wrote this file.
m4_include([ods.m4])
ODS_INIT([ods-dialects], [@pkgconfigdir@])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
