welkin_library(welkin_model .)
set_target_properties(welkin_model PROPERTIES AUTOMOC ON)
target_link_libraries(welkin_model
    PUBLIC Qt6::Core glm::glm tl::expected
    PRIVATE external::erfa nlohmann_json::nlohmann_json)
welkin_precompile(welkin_model)
