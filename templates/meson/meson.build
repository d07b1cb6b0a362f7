# The folder is where odsgen was when it wrote this file.
project('sample', 'c', meson_version: '>=0.58',
  default_options: ['warning_level=2', 'pkg_config_path=@pkgconfigdir@'])

ods = dependency('ods-dialects')
# In a cross build, the odsgen beside the libraries is for the other machine.
odsgen = find_program(meson.is_cross_build() ? 'odsgen' : ods.get_variable('odsgen'), native: true)

generate = [odsgen, '@INPUT@', '-d', '@DEPFILE@', '-write-if-changed']
dialect = custom_target('dialect', input: 'sample.td', depfile: 'sample-dialect.d',
  output: ['sample-dialect.h', 'sample-dialect.c'],
  command: generate + ['-gen-dialect', '-dialect=sample', '-o', '@OUTDIR@'])
passes = custom_target('passes', input: 'sample.td', depfile: 'sample-passes.d',
  output: 'sample-passes.h',
  command: generate + ['-gen-pass-decls', '-name=sample', '-o', '@OUTPUT@'])
patterns = custom_target('patterns', input: 'sample.td', depfile: 'sample-patterns.d',
  output: 'sample-patterns.inc',
  command: generate + ['-gen-rewriters', '-name=sample', '-o', '@OUTPUT@'])

sources = ['hooks.c', 'lower.c', dialect, passes, patterns]
opt = executable('sample-opt', 'sample-opt.c', sources, dependencies: ods)
plugin = shared_module('sample-plugin', sources, dependencies: ods, c_args: '-DODS_PLUGIN',
  name_prefix: '')

test('sample', find_program('sh'), args: [files('test.sh'), opt, plugin, ods.get_variable('bindir')])
