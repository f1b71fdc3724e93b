# A project that uses linlab. tests/package.sh copies it out of the checkout and builds it.
cmake_minimum_required(VERSION 3.24)
project(consumer LANGUAGES CXX)
include(CTest)

if(LINLAB_SOURCE)
  include(FetchContent)
  FetchContent_Declare(linlab SOURCE_DIR ${LINLAB_SOURCE})
  FetchContent_MakeAvailable(linlab)
else()
  find_package(linlab REQUIRED)
endif()

add_executable(app main.cpp)
target_link_libraries(app PRIVATE linlab::linlab)
