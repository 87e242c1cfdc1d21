#pragma once

#include "editor/panels/qa/export/RenderJobDialog.h"
#include "preview/pictures/SheetCanvas.h"

#include <future>

class QComboBox;

namespace welkin {

class SheetView;
class Playback;

/// Draws a contact sheet before the user's eyes, and saves it.
class SheetDialog : public RenderJobDialog {
    Q_OBJECT

public:
    /// The sheet takes its view, its camera and its switches from `shot`. `path` is the open file's name, in the
    /// folder to suggest.
    SheetDialog(const Playback& playback, Shot shot, QString path, RenderThread& thread, QWidget* parent);

    /// There is nothing half done to stay for, so it closes at once.
    void reject() override;

signals:
    void saved(const QString& message);

private:
    Sheet::Request request() const;
    void redraw();
    void save();

    const Playback& m_playback;
    Shot m_shot;
    QString m_path;
    std::vector<std::vector<WeatherSourceId>> m_rowChoices;
    QComboBox* m_rows;
    QComboBox* m_columns;
    NumberBox* m_width;
    NumberBox* m_height;
    SheetView* m_view;
    Sheet m_sheet;
    std::optional<SheetCanvas> m_canvas;
    std::future<void> m_saving;
};

} // namespace welkin
