# Running odsgen from CMake. A target's generated files are in <target>.ods/ of the current binary
# folder, which is on the include path of the target and of all that link it.

# The command that makes `outputs` from `td`. The other arguments are odsgen's.
function(_ods_add_command target outputs td)
  get_filename_component(td "${td}" ABSOLUTE)
  list(GET outputs 0 first)
  get_filename_component(folder "${first}" DIRECTORY)
  set(sparing)
  set(forget)
  if(CMAKE_GENERATOR MATCHES Makefiles)
    # CMake adds each new depfile to a cache of the old ones, where a deleted include would stay
    # missing for ever.
    set(forget COMMAND "${CMAKE_COMMAND}" -E rm -f
        "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/compiler_depend.internal")
  elseif(CMAKE_GENERATOR MATCHES Ninja)
    # make would find an untouched output too old at every later run.
    set(sparing -write-if-changed)
  endif()
  add_custom_command(OUTPUT ${outputs}
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}"
    COMMAND "${ODSGEN}" "${td}" ${ARGN} ${sparing} -d "${first}.d"
    ${forget}
    DEPENDS "${td}" "${ODSGEN}"
    DEPFILE "${first}.d"
    VERBATIM)
endfunction()

function(_ods_options variable include_dirs flags)
  foreach(folder IN LISTS include_dirs)
    get_filename_component(folder "${folder}" ABSOLUTE)
    list(APPEND flags "-I${folder}")
  endforeach()
  set(${variable} "${flags}" PARENT_SCOPE)
endfunction()

function(_ods_use_files target folder)
  target_sources(${target} PRIVATE ${ARGN})
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${folder}>")
endfunction()

macro(_ods_refuse_leftovers)
  if(DEFINED arg_UNPARSED_ARGUMENTS OR DEFINED arg_KEYWORDS_MISSING_VALUES)
    message(FATAL_ERROR "${CMAKE_CURRENT_FUNCTION}: unknown argument, or keyword with no value: "
                        "${arg_UNPARSED_ARGUMENTS} ${arg_KEYWORDS_MISSING_VALUES}")
  endif()
endmacro()

# ods_generate(<target> <file.td> <output> FLAGS <flag>... [INCLUDE_DIRS <folder>...])
#
# Adds the output of any one backend to a target of the current folder.
function(ods_generate target td output)
  cmake_parse_arguments(PARSE_ARGV 3 arg "" "" "FLAGS;INCLUDE_DIRS")
  _ods_refuse_leftovers()
  _ods_options(options "${arg_INCLUDE_DIRS}" "${arg_FLAGS}")
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/${target}.ods")
  _ods_add_command(${target} "${folder}/${output}" "${td}" ${options} -o "${folder}/${output}")
  _ods_use_files(${target} "${folder}" "${folder}/${output}")
endfunction()

# ods_add_dialect(<target> <file.td> [DIALECT <name>] [PASSES <file.td>] [PATTERNS <file.td>]
#                 [SOURCES <file.c>...] [PLUGIN <target>] [INCLUDE_DIRS <folder>...]
#                 [FLAGS <flag>...])
#
# Makes a library of <name>-dialect.c and the sources, which may include <name>-dialect.h,
# <name>-passes.h and <name>-patterns.inc. The name is by default the file's, without `.td`.
# PLUGIN also builds them as <target>.so, for ods-opt.
function(ods_add_dialect target td)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "DIALECT;PASSES;PATTERNS;PLUGIN"
                        "SOURCES;INCLUDE_DIRS;FLAGS")
  _ods_refuse_leftovers()
  _ods_options(options "${arg_INCLUDE_DIRS}" "${arg_FLAGS}")
  if(NOT DEFINED arg_DIALECT)
    get_filename_component(arg_DIALECT "${td}" NAME_WE)
  endif()
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/${target}.ods")
  set(stem "${folder}/${arg_DIALECT}")

  set(generated "${stem}-dialect.h" "${stem}-dialect.c")
  _ods_add_command(${target} "${generated}" "${td}" -gen-dialect -dialect=${arg_DIALECT}
                   ${options} -o "${folder}")
  if(DEFINED arg_PASSES)
    _ods_add_command(${target} "${stem}-passes.h" "${arg_PASSES}" -gen-pass-decls
                     -name=${arg_DIALECT} ${options} -o "${stem}-passes.h")
    list(APPEND generated "${stem}-passes.h")
  endif()
  if(DEFINED arg_PATTERNS)
    _ods_add_command(${target} "${stem}-patterns.inc" "${arg_PATTERNS}" -gen-rewriters
                     -name=${arg_DIALECT} ${options} -o "${stem}-patterns.inc")
    list(APPEND generated "${stem}-patterns.inc")
  endif()

  add_library(${target} ${arg_SOURCES})
  _ods_use_files(${target} "${folder}" ${generated})
  target_link_libraries(${target} PUBLIC Ods::dialects)

  if(DEFINED arg_PLUGIN)
    add_library(${arg_PLUGIN} MODULE ${arg_SOURCES})
    _ods_use_files(${arg_PLUGIN} "${folder}" ${generated})
    target_link_libraries(${arg_PLUGIN} PRIVATE Ods::dialects)
    target_compile_definitions(${arg_PLUGIN} PRIVATE ODS_PLUGIN)
    set_target_properties(${arg_PLUGIN} PROPERTIES PREFIX "")
    # So that the two never generate the same file at once.
    add_dependencies(${arg_PLUGIN} ${target})
  endif()
endfunction()
