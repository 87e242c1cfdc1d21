#include "editor/widgets/Theme.h"
#include "translations/Language.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

#include <gtest/gtest.h>

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    if (GTEST_FLAG_GET(list_tests)) return RUN_ALL_TESTS();
    const QApplication application(argc, argv);
    const QTemporaryDir settings;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    QApplication::setOrganizationName(QStringLiteral("Welkin"));
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    welkin::language::use(welkin::language::english);
    welkin::theme::apply();
    return RUN_ALL_TESTS();
}
