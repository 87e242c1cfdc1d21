# The open documents and the playback, without widgets.
welkin_library(welkin_editor_core core)
set_target_properties(welkin_editor_core PROPERTIES AUTOMOC ON)
target_link_libraries(welkin_editor_core PUBLIC welkin_pixel)
target_precompile_headers(welkin_editor_core REUSE_FROM welkin_base)

welkin_sources_per_unit(22)
welkin_library(welkin_editor panels shell widgets)
set_target_properties(welkin_editor PROPERTIES AUTOMOC ON)
welkin_optimise_lightly(welkin_editor_core welkin_editor)
target_link_libraries(welkin_editor
    PUBLIC welkin_editor_core welkin_lua welkin_preview welkin_translations external::qscintilla
    PRIVATE Qt6::Svg external::dtl)
welkin_precompile(welkin_editor
    <QAction> <QApplication> <QBoxLayout> <QCheckBox> <QComboBox> <QDoubleSpinBox> <QFileDialog> <QHeaderView> <QLabel>
    <QLineEdit> <QListView> <QMainWindow> <QMenu> <QMessageBox> <QMouseEvent> <QPainter> <QPushButton> <QScrollArea>
    <QSettings> <QSlider> <QStyledItemDelegate> <QTimer> <QToolButton> <QUndoStack> <thread>)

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
qt_add_resources(welkin_editor manual_pictures PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${pictures})
