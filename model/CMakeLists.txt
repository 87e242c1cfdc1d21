welkin_library(welkin_model .)
target_link_libraries(welkin_model
    PUBLIC Qt6::Core glm::glm tl::expected
    PRIVATE external::erfa nlohmann_json::nlohmann_json)
target_precompile_headers(welkin_model PRIVATE
    <QCoreApplication> <QString> <QStringList> <algorithm> <chrono> <functional> <map> <memory> <optional> <ranges>
    <unordered_map> <vector>)
