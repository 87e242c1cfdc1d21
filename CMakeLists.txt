cmake_minimum_required(VERSION 3.25)
project(Welkin VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

option(WELKIN_TESTS "Build the tests and benchmarks" ON)
option(WELKIN_FUZZ "Link the fuzz targets with libFuzzer" OFF)

include(cmake/Targets.cmake)

find_package(Qt6 6.4 REQUIRED COMPONENTS LinguistTools Core Gui Widgets OpenGLWidgets Svg Network WebSockets)
find_package(PkgConfig REQUIRED)

add_subdirectory(translations)
add_subdirectory(model)
add_subdirectory(netsync)
add_subdirectory(preview)
add_subdirectory(editor)
add_subdirectory(app)

if(WELKIN_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
