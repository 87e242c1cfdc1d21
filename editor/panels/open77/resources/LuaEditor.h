#pragma once

#include "editor/panels/open77/resources/LuaWords.h"

#include <Qsci/qsciscintilla.h>

#include <functional>

namespace welkin {

/// One Lua file, with its own history. Its bytes go in and come out as they are.
class LuaEditor : public QsciScintilla {
    Q_OBJECT

public:
    using Completer = std::function<lua_words::Completion(const QString& before)>;
    using Signer = std::function<QString(const QString& before)>;

    LuaEditor(const QString& path, Completer completer, Signer signer);

    QByteArray content() const;
    /// Not an edit: it emits no `edited`.
    void setContent(const QByteArray& content);
    /// Until the next edit. A line of 0 is the first.
    void showProblem(int line, const QString& text);
    void clearProblem();

signals:
    void edited();

protected:
    bool event(QEvent* event) override;

private:
    QString lineBeforeCaret() const;
    void offerWords(bool unasked);

    Completer m_completer;
    Signer m_signer;
    QByteArray m_mark; ///< A byte-order mark, which stays out of the caret's reach.
    bool m_isSetting = false;
};

} // namespace welkin
