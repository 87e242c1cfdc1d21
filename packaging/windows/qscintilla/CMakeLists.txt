# QScintilla comes with qmake's files only, and a cross-built Qt has no qmake.
cmake_minimum_required(VERSION 3.25)
project(QScintilla LANGUAGES CXX)
set(SOURCE "" CACHE PATH "QScintilla's unpacked source")

find_package(Qt6 REQUIRED COMPONENTS Widgets)
file(GLOB sources ${SOURCE}/src/*.cpp ${SOURCE}/src/*.h ${SOURCE}/src/Qsci/*.h
    ${SOURCE}/scintilla/lexers/LexLua.cpp ${SOURCE}/scintilla/lexlib/*.cpp ${SOURCE}/scintilla/src/*.cpp)
# Our Qt cannot print.
list(FILTER sources EXCLUDE REGEX "qsciprinter")

# Its hundred lexers would take most of the time, and Welkin uses Lua's alone.
list(FILTER sources EXCLUDE REGEX "/qscilexer[a-z0-9]+\\.|/Catalogue\\.cpp")
file(READ ${SOURCE}/scintilla/src/Catalogue.cpp catalogue)
string(REPLACE "LINK_LEXER(lmLua)" "LINK_LEXER( lmLua )" catalogue "${catalogue}")
string(REGEX REPLACE "\tLINK_LEXER\\(lm[A-Za-z0-9_]+\\);" "" catalogue "${catalogue}")
file(WRITE ${PROJECT_BINARY_DIR}/Catalogue.cpp "${catalogue}")
list(APPEND sources ${PROJECT_BINARY_DIR}/Catalogue.cpp ${SOURCE}/src/qscilexerlua.cpp ${SOURCE}/src/Qsci/qscilexerlua.h)

add_library(qscintilla2_qt6 SHARED ${sources})
set_target_properties(qscintilla2_qt6 PROPERTIES AUTOMOC ON)
target_include_directories(qscintilla2_qt6 PRIVATE
    ${SOURCE}/src ${SOURCE}/scintilla/include ${SOURCE}/scintilla/lexlib ${SOURCE}/scintilla/src)
target_compile_definitions(qscintilla2_qt6 PRIVATE QSCINTILLA_MAKE_DLL SCINTILLA_QT SCI_LEXER INCLUDE_DEPRECATED_FEATURES)
target_precompile_headers(qscintilla2_qt6 PRIVATE <QWidget> <algorithm> <map> <memory> <string> <vector>)
target_link_libraries(qscintilla2_qt6 PRIVATE Qt6::Widgets)
install(TARGETS qscintilla2_qt6)
install(DIRECTORY ${SOURCE}/src/Qsci TYPE INCLUDE)
