find_path(QSCINTILLA_INCLUDE_DIR Qsci/qsciscintilla.h PATH_SUFFIXES qt6 REQUIRED)
find_library(QSCINTILLA_LIBRARY qscintilla2_qt6 REQUIRED)

welkin_library(welkin_editor .)
set_target_properties(welkin_editor PROPERTIES AUTOMOC ON)
target_include_directories(welkin_editor SYSTEM PUBLIC ${QSCINTILLA_INCLUDE_DIR})
target_link_libraries(welkin_editor
    PUBLIC welkin_lua welkin_preview welkin_translations ${QSCINTILLA_LIBRARY} PRIVATE Qt6::Svg)
target_precompile_headers(welkin_editor PRIVATE
    <QAction> <QApplication> <QBoxLayout> <QComboBox> <QDoubleSpinBox> <QLabel> <QMenu> <QMouseEvent> <QPainter>
    <QPushButton> <QSlider> <QTimer> <QToolButton> <QUndoStack> <chrono> <deque> <functional> <glm/vec3.hpp>
    <tl/expected.hpp>)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB files CONFIGURE_DEPENDS ${resources}/icons/* ${resources}/samples/* ${resources}/theme/*)
file(GLOB_RECURSE scripts CONFIGURE_DEPENDS ${resources}/open77/*.lua)
qt_add_resources(welkin_editor editor PREFIX / BASE ${resources} FILES ${files} ${scripts})
