#pragma once

#include "model/document/Document.h"
#include "model/review/Change.h"

#include <QCoreApplication>

namespace welkin::review {

/// What changes are about.
struct Subject {
    QString name;
    QString path;
    std::optional<Span> span;
    std::optional<Sight> sight;

    /// The same, written where that value is, if there is one.
    Subject at(const Literal* value) const;
};

/// A value on both sides, as text.
struct Texts {
    QString before;
    QString after;
};

struct ValueChange {
    QString key;  ///< The end of the path.
    QString what; ///< As in "visibility".
    Texts texts;
    QString consequence;

    /// As in "visibility 8000 m → 800 m (Cloudy → Fog)".
    QString text() const;
    bool isLike(const ValueChange& other) const;
};

/// Gathers the changes between two documents.
class ChangeList {
    Q_DECLARE_TR_FUNCTIONS(ChangeList)

public:
    ChangeList(const Document& before, const Document& after) : m_before(before), m_after(after) {}

    const Document& before() const { return m_before; }
    const Document& after() const { return m_after; }

    void add(Change::Kind kind, const Subject& subject, const QString& key, const QString& text,
             const Texts& texts = {});
    void changed(const Subject& subject, const ValueChange& change);
    /// Says nothing where the two texts are equal.
    void compare(const Subject& subject, const ValueChange& change);
    /// `details` say what it is or was, and may be empty.
    void added(const Subject& subject, const QString& details = {});
    void removed(const Subject& subject, const QString& details = {});

    /// Adds a consequence to the last change.
    void explainLast(const QString& consequence);

    std::size_t size() const { return m_changes.size(); }
    Changes take() { return std::move(m_changes); }

private:
    const Document& m_before;
    const Document& m_after;
    Changes m_changes;
};

// Each of these words two values so that they read differently if they differ, however little.
Texts percentTexts(double before, double after);
Texts durationTexts(Seconds before, Seconds after);
Texts hourTexts(Seconds before, Seconds after);

/// `before → after`.
QString arrowText(const Texts& texts);
/// As in "40 min later".
QString shiftText(Seconds before, Seconds after);
QString withConsequence(const QString& text, const QString& consequence);
/// The name of something that the game never sees.
QString previewOnly(const QString& name);
QString notSetText();
QString switchText(bool isOn);
/// A label as it stands within a sentence.
QString withinSentence(QString label);

} // namespace welkin::review
