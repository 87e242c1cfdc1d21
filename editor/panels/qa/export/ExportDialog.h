#pragma once

#include "editor/panels/qa/export/RenderJobDialog.h"
#include "model/viewing/timeline/FrameSequence.h"

class QCheckBox;

namespace welkin {

class Playback;

/// Saves the picture at any size, or a sequence of frames over a range of time.
class ExportDialog : public RenderJobDialog {
    Q_OBJECT

public:
    /// `name` is the path to suggest, without an extension.
    ExportDialog(const Playback& playback, Shot shot, TimeRange range, QString name, RenderThread& thread,
                 QWidget* parent);

    /// Asks for the file, and draws. Tells whether it has begun.
    bool begin();

signals:
    void saved(const QString& message);

private:
    bool mayReplace(const QStringList& paths);
    FrameSequence sequence() const;
    void setBusy(bool busy);

    const Playback& m_playback;
    Shot m_still;
    TimeRange m_range;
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
