# Gives a target Welkin's compiler settings and every source below the given folders.
function(welkin_sources target)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
        target_sources(${target} PRIVATE ${sources})
    endforeach()
    # `./dev lint` turns unity builds on, to go through Qt's headers once a target.
    set_target_properties(${target} PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8)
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
