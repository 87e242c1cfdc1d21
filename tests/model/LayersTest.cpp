#include <QDirIterator>
#include <QRegularExpression>

#include <gmock/gmock.h>

#include <map>

namespace welkin::test {
namespace {

/// The text of each source below a folder, by its path from the project's root.
std::map<QString, QString> sourcesBelow(const QString& folder) {
    const QDir root(WELKIN_SOURCES);
    std::map<QString, QString> texts;
    QDirIterator paths(root.filePath(folder), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
    while (paths.hasNext()) {
        QFile file(paths.next());
        EXPECT_TRUE(file.open(QFile::ReadOnly));
        texts[root.relativeFilePath(file.fileName())] = QString::fromUtf8(file.readAll());
    }
    EXPECT_FALSE(texts.empty()) << folder.toStdString();
    return texts;
}

/// `PATH: MATCH` for each match in the sources below a folder.
std::vector<std::string> matchesBelow(const QString& folder, const QString& pattern) {
    const QRegularExpression expression(pattern, QRegularExpression::CaseInsensitiveOption);
    EXPECT_TRUE(expression.isValid());
    std::vector<std::string> found;
    for (const auto& [path, text] : sourcesBelow(folder))
        for (const QRegularExpressionMatch& match : expression.globalMatch(text))
            found.push_back((path + ": " + match.captured()).toStdString());
    return found;
}

/// Each folder of the model, with itself and all that model/CMakeLists.txt lets it use.
std::map<QString, QStringList> layers() {
    std::map<QString, QStringList> reach;
    for (const QString& row : QString(WELKIN_LAYERS).split(u' ', Qt::SkipEmptyParts)) {
        QStringList folders{row.section(u':', 0, 0)};
        // A layer that is not declared yet throws, so there can be no cycle.
        for (const QString& used : row.section(u':', 1).split(u',', Qt::SkipEmptyParts)) folders << reach.at(used);
        reach[folders.front()] = folders;
    }
    return reach;
}

TEST(Layers, EachFolderOfTheModelIncludesOnlyWhatItUses) {
    const std::map<QString, QStringList> reach = layers();
    for (const QString& folder : QDir(WELKIN_SOURCES "/model").entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        ASSERT_TRUE(reach.contains(folder)) << folder.toStdString();
        const QString foreign = QString("#include \"(?!model/(%1)/).*").arg(reach.at(folder).join(u'|'));
        EXPECT_THAT(matchesBelow("model/" + folder, foreign), testing::IsEmpty());
    }
}

TEST(Layers, EachFolderOfThePreviewIncludesOnlyFromEarlierOnes) {
    const QStringList order{"noise",    "gl",   "ground",  "sky",     "pixel",
                            "pictures", "view", "exports", "widgets", "gallery"};
    for (const QString& folder : QDir(WELKIN_SOURCES "/preview").entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        ASSERT_TRUE(order.contains(folder)) << folder.toStdString();
        const QStringList allowed = order.first(order.indexOf(folder) + 1);
        const QString later = QString("#include \"preview/(?!(%1)/).*").arg(allowed.join(u'|'));
        EXPECT_THAT(matchesBelow("preview/" + folder, later), testing::IsEmpty());
    }
    EXPECT_THAT(matchesBelow("preview/pixel/art", "#include \"preview/pixel/(?!art/).*"), testing::IsEmpty());
}

TEST(Layers, TheTopFoldersPointOneWay) {
    EXPECT_THAT(matchesBelow("netsync", "#include \"(app|editor|preview)/.*"), testing::IsEmpty());
    EXPECT_THAT(matchesBelow("preview", "#include \"(app|editor|netsync)/.*"), testing::IsEmpty());
    EXPECT_THAT(matchesBelow("editor", "#include \"app/.*"), testing::IsEmpty());
    EXPECT_THAT(matchesBelow("editor/core", "#include \"editor/(?!core/).*"), testing::IsEmpty());
}

TEST(Layers, ADocumentNamesNoGame) {
    EXPECT_THAT(matchesBelow("model/document", R"(maszyna|scener|1681|open77|ambient|\blua\b|typescript)"),
                testing::IsEmpty());
}

} // namespace

} // namespace welkin::test
