#pragma once

#include <QStringList>

#include <vector>

namespace welkin::test {

/// A command from a `sh` block.
struct Example {
    QString command;
    QStringList shownOutput; ///< Only in a block that marks its commands with `$ `.
};

/// A page of the manual, in as much of Markdown as the tests need.
class Page {
public:
    explicit Page(const QString& markdown);
    /// `path` starts at the project's root.
    static Page read(const QString& path);
    static QStringList paths();

    /// Without its fenced blocks.
    const QString& prose() const { return m_prose; }
    const std::vector<Example>& examples() const { return m_examples; }
    /// What stands between backticks.
    QStringList code() const;
    /// The targets of its links and pictures.
    QStringList links() const;
    /// As GitHub makes them from the headings.
    QStringList anchors() const;
    QStringList htmlTags() const;

private:
    void addExamples(const QStringList& block);
    QString proseWithoutCode() const;

    QString m_prose;
    std::vector<Example> m_examples;
};

/// The first group of each match.
QStringList capturesOf(const QString& pattern, const QString& text);

QString inProject(const QString& path);

} // namespace welkin::test
