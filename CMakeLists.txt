cmake_minimum_required(VERSION 3.25)
project(Welkin VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
endif()

option(WELKIN_TESTS "Build the tests and benchmarks" ON)
option(WELKIN_FUZZ "Link the fuzz targets with libFuzzer" OFF)
set(WELKIN_PROGRAM_DIR ${PROJECT_BINARY_DIR}/bin CACHE PATH "Where the programs are left")

include(cmake/Libraries.cmake)
include(cmake/Targets.cmake)

add_subdirectory(translations)
add_subdirectory(model)
add_subdirectory(netsync)
add_subdirectory(preview)
add_subdirectory(editor)
add_subdirectory(app)
add_subdirectory(packaging)

if(WELKIN_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
