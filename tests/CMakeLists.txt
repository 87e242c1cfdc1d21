find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(nlohmann_json REQUIRED)
include(GoogleTest)

# One program a layer. `main` is the library that sets up what the layer's tests need.
function(welkin_tests layer main)
    welkin_executable(${layer}_tests ${layer})
    target_link_libraries(${layer}_tests PRIVATE ${main} GTest::gtest GTest::gmock ${ARGN})
    target_precompile_headers(${layer}_tests PRIVATE <gmock/gmock.h> <QString>)
    gtest_discover_tests(${layer}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600)
endfunction()

welkin_tests(model GTest::gtest_main welkin_model rapidcheck)

set(WELKIN_VECTORS ${PROJECT_SOURCE_DIR}/../shared/conformance CACHE PATH "Answers recorded from the real systems")
welkin_tests(conformance GTest::gtest_main welkin_model nlohmann_json::nlohmann_json)
target_compile_definitions(conformance_tests PRIVATE WELKIN_VECTORS="${WELKIN_VECTORS}")
