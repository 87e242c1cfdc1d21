#include "translations/Language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

namespace welkin::language {
namespace {

constexpr auto choiceKey = "language";
constexpr auto catalogueFolder = ":/translations";

/// The organisation's own, so that `welkin` speaks as the studio does.
QSettings sharedSettings() {
    return {QSettings::defaultFormat(), QSettings::UserScope, QStringLiteral("Welkin")};
}

QStringList codes() {
    QStringList all = QDir(catalogueFolder).entryList();
    for (QString& file : all) file = file.section(u'_', 1).section(u'.', 0, 0);
    return all;
}

/// The first of `wishes` that has a catalogue, or empty. A query may be written as `pl`, `pl-PL` or `pl_PL.UTF-8`.
QString firstAvailable(const QStringList& wishes) {
    const QStringList all = codes();
    for (const QString& query : wishes) {
        const QLocale locale(query);
        for (const QString& code : {locale.name(), QLocale::languageToCode(locale.language())})
            if (all.contains(code)) return code;
    }
    return {};
}

void installCatalogue(const QString& name, const QString& folder) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(name, folder)) QCoreApplication::installTranslator(translator);
}

void replaceCatalogues(const QString& code) {
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    if (code != english) installCatalogue("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    installCatalogue("welkin_" + code, catalogueFolder);
}

void useFirstOf(const QStringList& wishes) {
    if (const QString code = firstAvailable(wishes); !code.isEmpty()) return use(code);
    replaceCatalogues(firstAvailable(QLocale::system().uiLanguages() << english));
    QLocale::setDefault(QLocale::system());
}

} // namespace

std::vector<Language> available() {
    //: The name of the language that you translate into, as its speakers write it.
    constexpr auto ownName = QT_TRANSLATE_NOOP("Language", "English");
    const QStringList all = codes();
    std::vector<Language> languages;
    languages.reserve(all.size());
    for (const QString& code : all) {
        QTranslator catalogue;
        const QString name =
            catalogue.load("welkin_" + code, catalogueFolder) ? catalogue.translate("Language", ownName) : QString();
        languages.push_back({code, name.isEmpty() ? ownName : name});
    }
    return languages;
}

QString chosen() {
    return sharedSettings().value(choiceKey).toString();
}

void choose(const QString& code) {
    sharedSettings().setValue(choiceKey, code);
    useFirstOf({code});
}

void usePreferred() {
    useFirstOf({qEnvironmentVariable("WELKIN_LANGUAGE"), chosen()});
}

void use(const QString& code) {
    replaceCatalogues(code);
    // English is spoken in too many ways to pick a country for it.
    const QLocale own = code == english ? QLocale::c() : QLocale(code);
    QLocale::setDefault(QLocale::system().language() == QLocale(code).language() ? QLocale::system() : own);
}

} // namespace welkin::language
