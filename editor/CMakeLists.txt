# A target of their own, so that they are compiled beside the other libraries, and not after them on one core.
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_library(welkin_widget_headers STATIC ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
welkin_sources(welkin_widget_headers)
target_link_libraries(welkin_widget_headers PRIVATE Qt6::Network Qt6::Widgets glm::glm tl::expected)
welkin_precompile(welkin_widget_headers
    <QAccessible> <QAction> <QApplication> <QBoxLayout> <QButtonGroup> <QCheckBox> <QClipboard> <QComboBox>
    <QDialogButtonBox> <QDockWidget> <QDoubleSpinBox> <QFileDialog> <QHeaderView> <QLabel> <QLineEdit> <QListWidget>
    <QMainWindow> <QMenu> <QMessageBox> <QMouseEvent> <QPainter> <QPainterPath> <QPushButton> <QScrollArea> <QScrollBar>
    <QSettings> <QSlider> <QStyledItemDelegate> <QThreadPool> <QTimer> <QToolButton> <QTreeWidget> <QUndoStack> <future>
    <editor/core/Playback.h> <editor/core/Session.h> <editor/widgets/StockWidgets.h> <editor/widgets/Theme.h>
    <model/base/files/Disk.h> <model/project/Formats.h> <netsync/link/Link.h> <preview/view/RenderThread.h>)

# The open documents and the playback, without widgets.
welkin_library(welkin_editor_core core)
welkin_moc(welkin_editor_core)
target_link_libraries(welkin_editor_core PUBLIC welkin_pixel)
target_precompile_headers(welkin_editor_core REUSE_FROM welkin_document)

welkin_library(welkin_editor panels shell widgets)
welkin_sources_per_unit(welkin_editor 36)
welkin_moc(welkin_editor)
welkin_optimise_lightly(welkin_widget_headers welkin_editor_core welkin_editor)
target_link_libraries(welkin_editor
    PUBLIC welkin_editor_core welkin_lua welkin_preview welkin_translations external::qscintilla
    PRIVATE Qt6::Svg external::dtl)
target_precompile_headers(welkin_editor REUSE_FROM welkin_widget_headers)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE files CONFIGURE_DEPENDS
    ${resources}/icons/* ${resources}/looks/* ${resources}/samples/* ${resources}/start/* ${resources}/theme/*)
file(GLOB_RECURSE scripts CONFIGURE_DEPENDS ${resources}/open77/*.lua)
qt_add_resources(welkin_editor editor PREFIX / BASE ${resources} FILES ${files} ${scripts})

# The manual that F1 shows. Its pictures are apart, so that a change of wording does not compile them again.
set(docs ${PROJECT_SOURCE_DIR}/docs)
file(GLOB pages CONFIGURE_DEPENDS ${docs}/*.md ${PROJECT_SOURCE_DIR}/*.md)
file(GLOB_RECURSE pictures CONFIGURE_DEPENDS ${docs}/*.jpg ${docs}/*.png)
qt_add_resources(welkin_editor manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${pages})
welkin_big_resources(welkin_editor manual_pictures ${pictures})
