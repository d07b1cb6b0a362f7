cmake_minimum_required(VERSION 3.20)
project(sample LANGUAGES C)
add_compile_options(-Wall -Wextra)

# The folder is where odsgen was when it wrote this file.
find_package(Ods REQUIRED PATHS "@cmakedir@")

ods_add_dialect(sample-dialect sample.td
  PASSES sample.td
  PATTERNS sample.td
  SOURCES hooks.c lower.c
  PLUGIN sample-plugin)

add_executable(sample-opt sample-opt.c)
target_link_libraries(sample-opt PRIVATE sample-dialect)

enable_testing()
add_test(NAME sample-tests
  COMMAND sh "${CMAKE_CURRENT_SOURCE_DIR}/test.sh" $<TARGET_FILE:sample-opt>
          $<TARGET_FILE:sample-plugin> "${Ods_BINDIR}")
