#pragma once

#include "editor/panels/qa/export/RenderJobDialog.h"
#include "model/viewing/timeline/FrameSequence.h"

class QCheckBox;
class QComboBox;

namespace welkin {

class Playback;
class RangeFields;

/// Saves the picture at any size, or a range of time as one moving picture or as numbered frames.
class ExportDialog : public RenderJobDialog {
    Q_OBJECT

public:
    /// `name` is the path to suggest, without an extension.
    ExportDialog(const Playback& playback, Shot shot, TimeRange range, QString name, RenderThread& thread,
                 QWidget* parent);

    /// Asks for the file, and draws a still of the picture's present size. Tells whether it has begun.
    bool saveAsShown();

signals:
    void saved(const QString& message);

private:
    /// In the order of the list.
    enum class Kind { Still, Moving, Numbered };

    Kind kind() const;
    QSize typedSize() const;
    QString sizeKey() const;
    void addSizeRow();
    void addTimeRows();
    void setTypedSize(QSize size);
    void followKind();
    void describe();

    bool begin(QSize size);
    std::optional<ExportJob::Work> work(const Shot& still, int frames);
    void conclude(const QString& failure);
    bool mayReplace(const QStringList& paths);
    FrameSequence sequence(const Shot& still) const;
    void setBusy(bool busy);

    const Playback& m_playback;
    Shot m_shown;
    QString m_name;
    QComboBox* m_kind;
    NumberBox* m_width;
    NumberBox* m_height;
    RangeFields* m_range;
    NumberBox* m_frames;
    NumberBox* m_rate;
    QCheckBox* m_holdClouds;
    QList<QWidget*> m_timeRows;
    QSize m_offeredSize; ///< While it stands, another kind brings its own.
    QStringList m_paths;
    int m_written = 0;
};

} // namespace welkin
