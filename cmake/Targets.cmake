if(WIN32)
    set(WELKIN_OTHER_PLATFORM linux)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _CRT_SECURE_NO_WARNINGS _USE_MATH_DEFINES)
    # The limits on nesting are set for a stack of 8 MiB, where Windows gives 1.
    add_link_options($<IF:$<BOOL:${MSVC}>,/STACK:8388608,-Wl$<COMMA>--stack=8388608>)
else()
    set(WELKIN_OTHER_PLATFORM windows)
endif()

# Gives a target Welkin's compiler settings and every source below the given folders. What lies directly in a folder
# named linux/ or windows/ is built only there.
function(welkin_sources target)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        list(FILTER sources EXCLUDE REGEX "/${WELKIN_OTHER_PLATFORM}/[^/]*$")
        target_sources(${target} PRIVATE ${sources})
    endforeach()
    # `./dev lint` turns unity builds on, to go through Qt's headers once a target.
    set_target_properties(${target} PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    if(MSVC)
        target_compile_options(${target} PRIVATE /W3 /utf-8 /bigobj)
    else()
        # The engines' arithmetic is matched step by step, so the compiler may not fuse it.
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off)
    endif()
endfunction()

function(welkin_library target)
    add_library(${target} STATIC)
    welkin_sources(${target} ${ARGN})
endfunction()

function(welkin_executable target)
    add_executable(${target})
    welkin_sources(${target} ${ARGN})
endfunction()

# One that is shipped. They all lie in one folder, since a host of scripts looks for welkin-lua beside itself.
function(welkin_program target)
    welkin_executable(${target} ${ARGN})
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${WELKIN_PROGRAM_DIR})
endfunction()
