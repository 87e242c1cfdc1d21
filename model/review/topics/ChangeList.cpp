#include "model/review/topics/ChangeList.h"

#include "model/base/text/Numbers.h"
#include "model/viewing/timeline/TimeText.h"

namespace welkin::review {
namespace {

/// The first wording that tells the two apart.
template <typename Value, typename Wording>
Texts textsApart(Value before, Value after, int mostDetail, Wording wording) {
    Texts texts;
    for (int detail = 0; detail <= mostDetail; ++detail) {
        texts = {wording(before, detail), wording(after, detail)};
        if (before == after || texts.before != texts.after) break;
    }
    return texts;
}

} // namespace

Subject Subject::at(const Literal* value) const {
    Subject moved = *this;
    if (value && value->use != Span()) moved.span = value->use;
    return moved;
}

QString ValueChange::text() const {
    return withConsequence(QString(what + u' ' + arrowText(texts)).trimmed(), consequence);
}

bool ValueChange::isLike(const ValueChange& other) const {
    return what == other.what && texts.before == other.texts.before && texts.after == other.texts.after;
}

void ChangeList::add(Change::Kind kind, const Subject& subject, const QString& key, const QString& text,
                     const Texts& texts) {
    const QString path = subject.path.isEmpty() || key.isEmpty() ? subject.path + key : subject.path + u'.' + key;
    m_changes.push_back({kind, subject.name, text, path, texts.before, texts.after, subject.span, subject.sight});
}

void ChangeList::changed(const Subject& subject, const ValueChange& change) {
    add(Change::Kind::Changed, subject, change.key, change.text(), change.texts);
}

void ChangeList::compare(const Subject& subject, const ValueChange& change) {
    if (change.texts.before != change.texts.after) changed(subject, change);
}

void ChangeList::added(const Subject& subject, const QString& details) {
    add(Change::Kind::Added, subject, {}, withConsequence(tr("added"), details), {{}, details});
}

void ChangeList::removed(const Subject& subject, const QString& details) {
    add(Change::Kind::Removed, subject, {}, withConsequence(tr("removed"), details), {details, {}});
}

void ChangeList::explainLast(const QString& consequence) {
    m_changes.back().text = withConsequence(m_changes.back().text, consequence);
}

Texts percentTexts(double before, double after) {
    return textsApart(before, after, 12, [](double share, int decimals) {
        return ChangeList::tr("%1%").arg(QString::number(share * 100, 'f', decimals));
    });
}

Texts durationTexts(Seconds before, Seconds after) {
    return textsApart(before, after, 1, [](Seconds length, int detail) {
        // Whole seconds would round a short time.
        const bool isShort = length < Seconds(60) && length != floor<std::chrono::seconds>(length);
        return detail == 0 && !isShort ? durationText(length)
                                       : ChangeList::tr("%1 s").arg(QString::number(length.count(), 'g', 15));
    });
}

Texts hourTexts(Seconds before, Seconds after) {
    return textsApart(before, after, 2, [](Seconds hour, int detail) {
        const qint64 milliseconds = qRound64(Milliseconds(hour).count());
        const long seconds = milliseconds / 1000;
        std::string text = padded(seconds / 3600, 2) + ':' + padded(seconds / 60 % 60, 2);
        if (detail > 0) text += ':' + padded(seconds % 60, 2);
        if (detail > 1) text += '.' + padded(milliseconds % 1000, 3);
        return fromUtf8(text);
    });
}

QString arrowText(const Texts& texts) {
    return texts.before + " → " + texts.after;
}

QString shiftText(Seconds before, Seconds after) {
    // It has to agree with the two hours beside it, whose seconds are cut off.
    const auto shown = [](Seconds hour) { return floor<std::chrono::minutes>(round<std::chrono::milliseconds>(hour)); };
    const Seconds length =
        abs(after - before) >= Seconds(120) ? abs(shown(after) - shown(before)) : abs(after - before);
    const QString amount = length < Seconds(1) ? ChangeList::tr("%1 s").arg(QString::number(length.count(), 'g', 2))
                                               : durationText(length);
    return (after > before ? ChangeList::tr("%1 later") : ChangeList::tr("%1 earlier")).arg(amount);
}

QString withConsequence(const QString& text, const QString& consequence) {
    return consequence.isEmpty() ? text : text + " (" + consequence + u')';
}

QString previewOnly(const QString& name) {
    return ChangeList::tr("%1, preview only").arg(name);
}

QString notSetText() {
    return ChangeList::tr("not set");
}

QString switchText(bool isOn) {
    return isOn ? ChangeList::tr("on") : ChangeList::tr("off");
}

QString withinSentence(QString label) {
    if (label.size() > 1 && !label[1].isUpper()) label[0] = label[0].toLower();
    return label;
}

} // namespace welkin::review
