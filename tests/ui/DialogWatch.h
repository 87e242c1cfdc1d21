#pragma once

#include <QApplication>
#include <QDialog>
#include <QElapsedTimer>
#include <QLabel>
#include <QPointer>
#include <QProgressBar>
#include <QThread>
#include <QTimer>

#include <gtest/gtest.h>

#include <functional>
#include <list>

namespace welkin::test {

/// How long a test waits for something that should come.
inline constexpr std::chrono::milliseconds testPatience(120'000);

/// Answers modal dialogs, while the test itself waits inside their loops. One that nobody answers fails the test with
/// its text, and is closed. So does an answer that no dialog came for.
class DialogWatch {
public:
    DialogWatch() {
        QObject::connect(&m_poll, &QTimer::timeout, &m_poll, [this] { look(); });
        m_poll.start(std::chrono::milliseconds(5));
    }

    ~DialogWatch() {
        for (const Answer& each : m_answers)
            ADD_FAILURE() << "No " << each.type->className() << " came to be answered.";
    }

    Q_DISABLE_COPY_MOVE(DialogWatch)

    /// Acts once, when such a dialog is in front and `ready` holds of it.
    template <typename Dialog>
    void expect(std::function<void(Dialog*)> act, std::function<bool(Dialog*)> ready = {}) {
        m_answers.push_back({&Dialog::staticMetaObject, [act](QDialog* dialog) { act(static_cast<Dialog*>(dialog)); },
                             [ready](QDialog* dialog) { return !ready || ready(static_cast<Dialog*>(dialog)); }});
    }

private:
    struct Answer {
        const QMetaObject* type;
        std::function<void(QDialog*)> act;
        std::function<bool(QDialog*)> isReady;
    };

    /// For a test that answers by other means.
    static constexpr std::chrono::milliseconds grace{2000};

    static std::string textOf(const QDialog& dialog) {
        QStringList parts{dialog.metaObject()->className(), dialog.windowTitle()};
        for (const QLabel* label : dialog.findChildren<QLabel*>()) parts << label->text();
        parts.removeAll(QString());
        return parts.join(u" | ").toStdString();
    }

    void look() {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (dialog != m_inFront) {
            m_inFront = dialog;
            m_inFrontFor.start();
        }
        if (!dialog) return;
        // One with a progress bar closes when its work is done.
        bool mayTakeLong = dialog->findChild<QProgressBar*>() != nullptr;
        for (auto answer = m_answers.begin(); answer != m_answers.end(); ++answer) {
            if (!answer->type->cast(dialog)) continue;
            mayTakeLong = true;
            if (!answer->isReady(dialog)) continue;
            // Not from this timer, which would stand still for as long as the answer leads to a further dialog.
            QTimer::singleShot(0, dialog, [dialog, act = std::move(answer->act)] { act(dialog); });
            m_answers.erase(answer);
            m_inFrontFor.start();
            return;
        }
        const bool holdsTestUp = QThread::currentThread()->loopLevel() > 0;
        if (!holdsTestUp || !m_inFrontFor.hasExpired((mayTakeLong ? testPatience : grace).count())) return;
        ADD_FAILURE() << "Nothing answers this dialog: " << textOf(*dialog);
        m_inFrontFor.start();
        dialog->reject();
    }

    std::list<Answer> m_answers;
    QPointer<QDialog> m_inFront;
    QElapsedTimer m_inFrontFor;
    QTimer m_poll;
};

} // namespace welkin::test
