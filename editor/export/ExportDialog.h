#pragma once

#include "editor/export/DrawingDialog.h"
#include "model/timeline/Reel.h"

class QCheckBox;

namespace welkin {

class Timeline;

/// Saves the picture at any size, or a sequence of frames over a range of time.
class ExportDialog : public DrawingDialog {
    Q_OBJECT

public:
    /// `name` is the path to suggest, without an extension.
    ExportDialog(const Timeline& timeline, Shot shot, Stretch range, QString name, RenderThread& thread,
                 QWidget* parent);

    /// Asks for the file, and draws. Tells whether it has begun.
    bool begin();

signals:
    void saved(const QString& message);

private:
    bool mayReplace(const QStringList& paths);
    Reel reel() const;
    void setBusy(bool busy);

    const Timeline& m_timeline;
    Shot m_still;
    Stretch m_range;
    QString m_name;
    NumberBox* m_width;
    NumberBox* m_height;
    QCheckBox* m_sequence;
    NumberBox* m_frames;
    QCheckBox* m_holdClouds;
    QStringList m_paths;
    int m_written = 0;
};

} // namespace welkin
