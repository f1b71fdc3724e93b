cmake_minimum_required(VERSION 3.24)
project(linlab VERSION 0.1.0 LANGUAGES CXX)

option(LINLAB_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
if(PROJECT_IS_TOP_LEVEL)
  option(BUILD_TESTING "Build the tests, which need Catch2" ON)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()
# This reaches no further than this folder, when another project includes it.
if(NOT CMAKE_BUILD_TYPE AND NOT LINLAB_SANITIZE)
  set(CMAKE_BUILD_TYPE Release)
endif()

include(FetchContent)
include(GNUInstallDirs)

# Eigen is headers only, so the host's copy serves the WebAssembly build too.
if(NOT TARGET Eigen3::Eigen)
  find_package(Eigen3 5 QUIET NO_MODULE NO_CMAKE_FIND_ROOT_PATH)
endif()
if(NOT TARGET Eigen3::Eigen)
  FetchContent_Declare(eigen SOURCE_SUBDIR none
    URL https://gitlab.com/libeigen/eigen/-/archive/5.0.1/eigen-5.0.1.tar.gz)
  FetchContent_MakeAvailable(eigen)
  add_library(Eigen3::Eigen INTERFACE IMPORTED)
  target_include_directories(Eigen3::Eigen INTERFACE ${eigen_SOURCE_DIR})
endif()

# Double-double arithmetic needs each product rounded on its own.
add_compile_options(-ffp-contract=off -Wall -Wextra -Wno-missing-field-initializers)
if(LINLAB_SANITIZE)
  add_compile_options(-O0 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()
if(EMSCRIPTEN)
  # Eigen only vectorizes for WebAssembly through the SSE headers.
  add_compile_options(-msimd128 -msse4.2 -fwasm-exceptions -flto -Wno-version-check)
  if(PROJECT_IS_TOP_LEVEL)
    # For size, in ways that all code in a module must share. libc++'s other std::function needs no
    # virtual class for each lambda.
    add_compile_options(-fno-rtti -fno-c++-static-destructors)
    add_compile_definitions(_LIBCPP_ABI_OPTIMIZED_FUNCTION EIGEN_NO_IO)
    target_compile_options(Eigen3::Eigen INTERFACE
      "SHELL:-include \"${PROJECT_SOURCE_DIR}/engine/wasm/compact_eigen.h\"")
  endif()
  # Alone, -Os still inlines large functions that are declared inline, as most of Eigen's are.
  set(balanced -Os -mllvm -inlinehint-threshold=0)
else()
  # The library may end up inside a shared one.
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
endif()

add_library(linlab STATIC)
add_library(linlab::linlab ALIAS linlab)
target_compile_features(linlab PUBLIC cxx_std_20)
target_include_directories(linlab PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/engine/include>)
target_link_libraries(linlab PUBLIC Eigen3::Eigen)

# Parsing Eigen dominates the compile time, so the files of a folder are compiled as one.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(hot_parts kernels)
set(cold_parts core model resample table validate)
file(GLOB parts CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/engine/src engine/src/*)
foreach(part IN LISTS parts)
  file(GLOB sources CONFIGURE_DEPENDS engine/src/${part}/*.cpp)
  if(NOT sources)
    continue()
  endif()
  add_library(linlab_${part} OBJECT ${sources})
  set_target_properties(linlab_${part} PROPERTIES UNITY_BUILD ON)
  target_include_directories(linlab_${part} PRIVATE engine/include)
  target_link_libraries(linlab_${part} PRIVATE Eigen3::Eigen)
  target_sources(linlab PRIVATE $<TARGET_OBJECTS:linlab_${part}>)
  if(EMSCRIPTEN AND part IN_LIST cold_parts)
    target_compile_options(linlab_${part} PRIVATE -Oz)
  elseif(EMSCRIPTEN AND NOT part IN_LIST hot_parts)
    target_compile_options(linlab_${part} PRIVATE ${balanced})
  endif()
endforeach()

# The innermost loops, once for each vector width. The library picks among them when it first runs.
function(linlab_add_loops name)
  add_library(linlab_${name}_loops OBJECT engine/src/kernels/loops/table.cpp)
  target_compile_definitions(linlab_${name}_loops PRIVATE LINLAB_LOOPS=${name}_loops)
  # Always optimized: what is not inlined could be shared with code for a narrower processor.
  target_compile_options(linlab_${name}_loops PRIVATE -O3 ${ARGN})
  target_sources(linlab PRIVATE $<TARGET_OBJECTS:linlab_${name}_loops>)
endfunction()
if(EMSCRIPTEN)
  linlab_add_loops(baseline -fno-vectorize)
else()
  linlab_add_loops(baseline)
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64" AND NOT CMAKE_OSX_ARCHITECTURES MATCHES "arm64")
    linlab_add_loops(avx2 -mavx2 -mfma)
    linlab_add_loops(avx512 -mavx512f -mavx512dq -mfma -mprefer-vector-width=512)
    target_compile_definitions(linlab_kernels PRIVATE LINLAB_WIDE_LOOPS)
  endif()
endif()

if(EMSCRIPTEN)
  # The two files among the cold parts that do arithmetic.
  set_source_files_properties(engine/src/core/linalg.cpp engine/src/model/rule.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS "${balanced}")
  file(GLOB binding_sources CONFIGURE_DEPENDS engine/bindings/*.cpp)
  add_executable(linlab_wasm ${binding_sources})
  target_compile_options(linlab_wasm PRIVATE -Oz)
  target_link_libraries(linlab_wasm PRIVATE linlab)
  # The default stack is too small for Eigen's temporaries. Binaryen would inline each function that
  # has one caller, but a browser compiles whole functions, and optimizes them only between calls.
  target_link_options(linlab_wasm PRIVATE
    -Wl,-mllvm,-inlinehint-threshold=0 --emit-symbol-map
    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=40
    -Os -flto -msimd128 -fwasm-exceptions -Wno-version-check --no-entry -sMODULARIZE
    -sALLOW_MEMORY_GROWTH -sMEMORY_GROWTH_GEOMETRIC_STEP=0.05 -sSTACK_SIZE=1MB -sDYNAMIC_EXECUTION=0 -sFILESYSTEM=0
    -sENVIRONMENT=web,worker -sEXPORT_NAME=createModule -sINCOMING_MODULE_JS_API=wasmBinary)
  set_target_properties(linlab_wasm PROPERTIES UNITY_BUILD ON OUTPUT_NAME module SUFFIX .cjs)
elseif(PROJECT_IS_TOP_LEVEL)
  include(cmake/install.cmake)
endif()

if(PROJECT_IS_TOP_LEVEL AND BUILD_TESTING AND NOT EMSCRIPTEN)
  FetchContent_Declare(Catch2
    URL https://github.com/catchorg/Catch2/archive/refs/tags/v3.8.1.tar.gz
    FIND_PACKAGE_ARGS 3)
  FetchContent_MakeAvailable(Catch2)
  include(Catch)
  enable_testing()

  file(GLOB test_sources CONFIGURE_DEPENDS tests/engine/*.cpp)
  add_executable(linlab_tests ${test_sources})
  set_target_properties(linlab_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 5)
  target_link_libraries(linlab_tests PRIVATE linlab Catch2::Catch2WithMain)
  catch_discover_tests(linlab_tests)
  foreach(bits 128 256)
    add_test(NAME kernels_at_${bits}_bits COMMAND linlab_tests --filenames-as-tags [\#kernels])
    set_tests_properties(kernels_at_${bits}_bits PROPERTIES ENVIRONMENT LINLAB_VECTOR_BITS=${bits})
  endforeach()

  add_executable(linlab_fingerprint tests/agreement/fingerprint.cpp)
  target_link_libraries(linlab_fingerprint PRIVATE linlab)
  add_executable(linlab_bench EXCLUDE_FROM_ALL tests/bench/native.cpp)
  target_link_libraries(linlab_bench PRIVATE linlab)
endif()
