target_link_libraries(welkin_editor PUBLIC welkin_lua)

file(GLOB_RECURSE scripts CONFIGURE_DEPENDS ${resources}/open77/*.lua)
qt_add_resources(welkin_editor scripts PREFIX / BASE ${resources} FILES ${scripts})
