# Finds a library that brings no CMake package, without pkg-config, which Windows lacks.
# The cache variables <name>_INCLUDE_DIR and <name>_LIBRARY point it elsewhere.
function(welkin_find_library name header)
    cmake_parse_arguments(PARSE_ARGV 2 wanted "" "" "NAMES;FOLDERS")
    add_library(external::${name} INTERFACE IMPORTED)
    find_path(${name}_INCLUDE_DIR ${header} PATH_SUFFIXES ${wanted_FOLDERS} REQUIRED)
    target_include_directories(external::${name} INTERFACE ${${name}_INCLUDE_DIR})
    if(wanted_NAMES)
        find_library(${name}_LIBRARY NAMES ${wanted_NAMES} REQUIRED)
        target_link_libraries(external::${name} INTERFACE ${${name}_LIBRARY})
    endif()
endfunction()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Core5Compat Gui Network OpenGLWidgets Svg WebSockets Widgets)
if(CMAKE_CROSSCOMPILING)
    # Those of any Qt 6 will do, so the system's are used.
    foreach(tool lrelease lupdate)
        find_program(${tool}_PROGRAM ${tool} HINTS /usr/lib/qt6/bin REQUIRED)
        add_executable(Qt6::${tool} IMPORTED)
        set_target_properties(Qt6::${tool} PROPERTIES IMPORTED_LOCATION ${${tool}_PROGRAM})
    endforeach()
else()
    find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
endif()

find_package(CLI11 REQUIRED)
find_package(glm REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
find_package(tl-expected REQUIRED)
welkin_find_library(dtl dtl/dtl.hpp)
welkin_find_library(epoxy epoxy/gl.h NAMES epoxy)
welkin_find_library(erfa erfa.h NAMES erfa)
welkin_find_library(meshoptimizer meshoptimizer.h NAMES meshoptimizer)
welkin_find_library(qscintilla Qsci/qsciscintilla.h FOLDERS qt6 NAMES qscintilla2_qt6)
welkin_find_library(sodium sodium.h NAMES sodium libsodium)

# A Lua error must run destructors. The C++ build of Lua throws, and Microsoft's longjmp unwinds.
if(MSVC)
    welkin_find_library(lua lua.hpp FOLDERS lua5.4 lua NAMES lua54 lua5.4 lua)
    target_compile_options(external::lua INTERFACE /EHc-)
else()
    welkin_find_library(lua lua.hpp FOLDERS lua5.4 NAMES lua5.4-c++ lua++5.4 lua-c++)
endif()

# On Windows it is only a header. Debian's library is built with these features, and they change its classes.
if(WIN32)
    welkin_find_library(httplib httplib.h)
    target_link_libraries(external::httplib INTERFACE ws2_32)
else()
    welkin_find_library(httplib httplib.h NAMES cpp-httplib)
    target_compile_definitions(external::httplib INTERFACE
        CPPHTTPLIB_OPENSSL_SUPPORT CPPHTTPLIB_ZLIB_SUPPORT CPPHTTPLIB_BROTLI_SUPPORT)
endif()

# What makes a GL context without a window of Qt's.
add_library(external::context INTERFACE IMPORTED)
if(WIN32)
    target_link_libraries(external::context INTERFACE opengl32 gdi32 user32)
    target_compile_definitions(external::qscintilla INTERFACE QSCINTILLA_DLL)
else()
    find_package(OpenGL REQUIRED COMPONENTS EGL)
    target_link_libraries(external::context INTERFACE OpenGL::EGL)
endif()
