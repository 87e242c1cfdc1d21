find_package(glm REQUIRED)
find_package(tl-expected REQUIRED)
find_package(nlohmann_json REQUIRED)
pkg_check_modules(erfa REQUIRED IMPORTED_TARGET erfa)

welkin_library(welkin_model .)
target_link_libraries(welkin_model
    PUBLIC Qt6::Core glm::glm tl::expected
    PRIVATE PkgConfig::erfa nlohmann_json::nlohmann_json)
target_precompile_headers(welkin_model PRIVATE
    <QCoreApplication> <QString> <QStringList> <algorithm> <chrono> <functional> <map> <memory> <optional> <ranges>
    <unordered_map> <vector>)
