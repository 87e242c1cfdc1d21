# The renderers, without widgets.
welkin_library(welkin_render gl ground noise sky)
target_link_libraries(welkin_render PUBLIC welkin_model Qt6::Gui external::epoxy PRIVATE external::context)
welkin_sources_per_unit(welkin_render 30)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB files CONFIGURE_DEPENDS ${resources}/shaders/* ${resources}/stars/* ${resources}/genera/*)
qt_add_resources(welkin_render sky PREFIX / BASE ${resources} FILES ${files})

# The pixel village, drawn on the CPU.
welkin_library(welkin_pixel pixel)
target_link_libraries(welkin_pixel PUBLIC welkin_model Qt6::Gui)

# Whole pictures of either view, and sheets of them, without a display.
welkin_library(welkin_pictures pictures)
target_link_libraries(welkin_pictures PUBLIC welkin_pixel welkin_render PRIVATE external::webp)

# The render thread and the widgets that it feeds.
welkin_library(welkin_preview exports view widgets)
target_link_libraries(welkin_preview PUBLIC welkin_pictures Qt6::Widgets Qt6::OpenGLWidgets)
welkin_moc(welkin_preview)
welkin_optimise_lightly(welkin_pictures welkin_preview)

welkin_executable(welkin_gallery gallery)
set_target_properties(welkin_gallery PROPERTIES EXCLUDE_FROM_ALL ON)
target_link_libraries(welkin_gallery PRIVATE welkin_render welkin_pixel)

foreach(target welkin_render welkin_pixel welkin_pictures welkin_preview welkin_gallery)
    target_precompile_headers(${target} REUSE_FROM welkin_document)
endforeach()
