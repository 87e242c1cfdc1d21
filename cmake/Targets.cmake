if(WIN32)
    set(WELKIN_OTHER_PLATFORM linux)
    enable_language(RC)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _CRT_SECURE_NO_WARNINGS _USE_MATH_DEFINES)
    # The limits on nesting are set for a stack of 8 MiB, where Windows gives 1.
    add_link_options($<IF:$<BOOL:${MSVC}>,/STACK:8388608,-Wl$<COMMA>--stack=8388608>)
    if(MINGW)
        # A unit has more sections than the usual format counts.
        add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
        add_library(welkin_thread_locals OBJECT app/windows/ThreadLocals.cpp)
    endif()
else()
    set(WELKIN_OTHER_PLATFORM windows)
endif()

# By default GCC collects its garbage so often that it spends a fourteenth of its time on it. A unit peaks under 1 GB.
# The linter does not know the option.
if(NOT WELKIN_WHOLE_UNITS)
    add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:--param=ggc-min-heapsize=1000000>)
endif()

# Most of the time for a small source goes on headers and on templates that its neighbours use too, so they are compiled
# together. This parts a target's sources evenly into units of at most `most`. A unit should compile in 15 s.
function(welkin_sources_per_unit target most)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    list(LENGTH sources count)
    math(EXPR units "(${count} + ${most} - 1) / ${most}")
    math(EXPR size "(${count} + ${units} - 1) / ${units}")
    if(WELKIN_WHOLE_UNITS)
        set(size 0)
    endif()
    set_target_properties(${target} PROPERTIES UNITY_BUILD_BATCH_SIZE ${size})
endfunction()

# For code that spends its time in Qt or in the model. It compiles a quarter faster.
function(welkin_optimise_lightly)
    foreach(target IN LISTS ARGN)
        target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release>,$<COMPILE_LANG_AND_ID:CXX,GNU>>:-O1>)
    endforeach()
endfunction()

# Gives a target Welkin's compiler settings and every source below the given folders. What lies directly in a folder
# named linux/ or windows/ is built only there.
function(welkin_sources target)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        list(FILTER sources EXCLUDE REGEX "/${WELKIN_OTHER_PLATFORM}/[^/]*$")
        target_sources(${target} PRIVATE ${sources})
        welkin_sources_per_unit(${target} 20)
    endforeach()
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    if(MSVC)
        target_compile_options(${target} PRIVATE /W3 /utf-8 /bigobj)
    else()
        # The engines' arithmetic is matched step by step, so the compiler may not fuse it.
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off)
    endif()
endfunction()

# Runs moc on every header of a target. AUTOMOC would show it the way to Qt's headers, which it does not need, and
# takes twenty times as long over.
function(welkin_moc target)
    get_target_property(headers ${target} SOURCES)
    list(FILTER headers INCLUDE REGEX "\\.h$")
    qt_wrap_cpp(outputs ${headers} OPTIONS --no-notes)
    set_source_files_properties(${outputs} PROPERTIES HEADER_FILE_ONLY ON)

    list(TRANSFORM outputs REPLACE ".+" "#include \"\\0\"\n" OUTPUT_VARIABLE includes)
    string(CONCAT includes ${includes})
    set(unit ${CMAKE_CURRENT_BINARY_DIR}/${target}_moc.cpp)
    file(GENERATE OUTPUT ${unit} CONTENT "${includes}")
    set_source_files_properties(${unit} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    target_sources(${target} PRIVATE ${outputs} ${unit})
endfunction()

# Precompiles what nearly every source needs, and the given headers. One of Welkin's own belongs among them only if
# most units include it, so that a change to it compiles them again anyway.
function(welkin_precompile target)
    target_precompile_headers(${target} PRIVATE
        <QCoreApplication> <QDir> <QHash> <QLocale> <QRegularExpression> <QSet> <QStringList> <algorithm> <charconv>
        <chrono> <cmath> <deque> <filesystem> <functional> <glm/glm.hpp> <map> <memory> <optional> <ranges> <set> <span>
        <tl/expected.hpp> <unordered_map> <variant> <vector> ${ARGN})
endfunction()

# Puts files into a target under their paths in the project. They are copied into an object instead of compiled.
# A library must name them in Q_INIT_RESOURCE, or the linker leaves them out.
function(welkin_big_resources target name)
    set(entries "")
    foreach(file IN LISTS ARGN)
        cmake_path(RELATIVE_PATH file BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE alias)
        string(APPEND entries "<file alias=\"${alias}\">${file}</file>\n")
    endforeach()
    set(list ${CMAKE_CURRENT_BINARY_DIR}/${name}.qrc)
    file(CONFIGURE OUTPUT ${list} CONTENT "<RCC><qresource>\n${entries}</qresource></RCC>\n")
    qt_add_big_resources(object ${list})
    set_target_properties(rcc_object_${name} PROPERTIES UNITY_BUILD OFF)
    target_sources(${target} PRIVATE ${object})
endfunction()

function(welkin_library target)
    add_library(${target} STATIC)
    welkin_sources(${target} ${ARGN})
endfunction()

function(welkin_executable target)
    add_executable(${target})
    welkin_sources(${target} ${ARGN})
    target_link_libraries(${target} PRIVATE $<TARGET_NAME_IF_EXISTS:welkin_thread_locals>)
endfunction()

# Gives a program its icon, its version and the manifest.
function(welkin_describe_to_windows target)
    set(folder ${PROJECT_SOURCE_DIR}/packaging/windows)
    # What the task manager and "Open with" call it.
    set(description ${target})
    if(target STREQUAL welkin-studio)
        set(description Welkin)
    endif()
    set(script ${CMAKE_CURRENT_BINARY_DIR}/${target}.rc)
    configure_file(${folder}/welkin.rc.in ${script} @ONLY)
    set_source_files_properties(${script} PROPERTIES OBJECT_DEPENDS "${folder}/welkin.ico;${folder}/welkin.manifest")
    target_sources(${target} PRIVATE ${script})
    target_link_options(${target} PRIVATE $<$<BOOL:${MSVC}>:/MANIFEST:NO>)
endfunction()

# One that is shipped. They all lie in one folder, since a host of scripts looks for welkin-lua beside itself.
function(welkin_program target)
    welkin_executable(${target} ${ARGN})
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${WELKIN_PROGRAM_DIR})
    if(WIN32)
        welkin_describe_to_windows(${target})
    endif()
endfunction()
