#include "editor/widgets/Preferences.h"

#include <QCoreApplication>
#include <QSettings>
#include <QThreadPool>
#include <QTimer>

namespace welkin::preferences {
namespace {

/// An invalid value stands for one that is removed.
void writeToDisk(const QVariantMap& values) {
    QSettings settings;
    for (const auto& [key, each] : values.asKeyValueRange()) {
        if (each.isValid())
            settings.setValue(key, each);
        else
            settings.remove(key);
    }
}

class LateWriter : public QObject {
public:
    static LateWriter& instance() {
        static auto* writer = new LateWriter;
        return *writer;
    }

    const QVariantMap& unwritten() const { return m_unwritten; }

    void keep(const QString& key, const QVariant& value) {
        m_unwritten[key] = value;
        m_due.start();
    }

    void flush() {
        m_due.stop();
        m_thread.waitForDone();
        writeToDisk(std::exchange(m_unwritten, {}));
    }

private:
    LateWriter() : QObject(qApp) {
        qAddPostRoutine(preferences::flush);
        m_thread.setMaxThreadCount(1);
        m_due.setSingleShot(true);
        m_due.setInterval(std::chrono::seconds(1));
        connect(&m_due, &QTimer::timeout, this, &LateWriter::write);
    }

    void write() {
        m_thread.start([this, values = m_unwritten] {
            writeToDisk(values);
            QMetaObject::invokeMethod(this, [this, values] {
                if (values.isSharedWith(m_unwritten)) m_unwritten.clear();
            });
        });
    }

    QVariantMap m_unwritten;
    QTimer m_due;
    QThreadPool m_thread;
};

} // namespace

QVariant value(const QString& key, const QVariant& otherwise) {
    const QVariantMap& unwritten = LateWriter::instance().unwritten();
    if (!unwritten.contains(key)) return QSettings().value(key, otherwise);
    return unwritten[key].isValid() ? unwritten[key] : otherwise;
}

void setValue(const QString& key, const QVariant& value) {
    LateWriter::instance().keep(key, value);
}

void remove(const QString& key) {
    setValue(key, {});
}

void flush() {
    LateWriter::instance().flush();
}

} // namespace welkin::preferences
