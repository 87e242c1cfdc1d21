#include "editor/panels/qa/export/SheetDialog.h"

#include "editor/core/Playback.h"
#include "editor/panels/qa/export/PictureFileChooser.h"
#include "editor/panels/qa/export/SheetView.h"
#include "editor/widgets/NumberBox.h"
#include "editor/widgets/Row.h"
#include "editor/widgets/StockWidgets.h"
#include "model/base/diagnostics/Messages.h"
#include "model/base/files/Disk.h"
#include "model/open77/presets/Presets.h"
#include "preview/pictures/PictureFile.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QFileInfo>

namespace welkin {

SheetDialog::SheetDialog(const Playback& playback, Shot shot, QString path, RenderThread& thread, QWidget* parent)
    : RenderJobDialog(tr("Contact Sheet"), tr("Save…"), thread, parent), m_playback(playback), m_shot(std::move(shot)),
      m_path(std::move(path)), m_rows(new QComboBox), m_columns(new QComboBox),
      m_width(countBox(tr("Width"), Shot::maxSide, Sheet::usualTile.width())),
      m_height(countBox(tr("Height"), Shot::maxSide, Sheet::usualTile.height())), m_view(new SheetView(m_canvas)) {
    const WorldTimeline& worldTimeline = playback.worldTimeline();
    const auto offerRows = [this](const QString& name, std::vector<WeatherSourceId> rows) {
        if (rows.empty()) return;
        m_rows->addItem(name);
        m_rowChoices.push_back(std::move(rows));
    };
    if (presets::isAboutPresets(worldTimeline.contents()))
        offerRows(tr("Each preset"), Sheet::presetRows(worldTimeline));
    offerRows(tr("Each place"), Sheet::placeRows(worldTimeline));
    offerRows(tr("The weather that is shown"), {playback.weatherSource()});
    m_rows->setAccessibleName(tr("Rows"));
    m_columns->setAccessibleName(tr("Columns"));
    for (const int count : {4, 6, 8, 12, 24}) m_columns->addItem(tr("Every %1 h").arg(24 / count), count);
    m_columns->setCurrentIndex(m_columns->findData(8));
    m_columns->setToolTip(plainTip(tr("Hours of game time between two columns.")));
    for (NumberBox* side : {m_width, m_height})
        side->setToolTip(plainTip(tr("In pixels, up to %1 a side.").arg(Shot::maxSide)));
    auto* fullSize = new QCheckBox(tr("Show at full size"));
    const auto caption = [](const QString& text) {
        QLabel* label = plainLabel(text, "row");
        label->setContentsMargins(8, 0, 0, 0);
        return label;
    };
    addRow(tr("Rows"), tr("The sheet has the preview's date, view and camera."),
           {m_rows, caption(tr("Columns")), m_columns, caption(tr("Each picture")), m_width,
            plainLabel(QStringLiteral("×"), "row"), m_height})
        ->add(fullSize);
    connect(fullSize, &QCheckBox::toggled, m_view, &SheetView::setFullSize);
    addBelowOptions(m_view);
    m_rows->setFocus();

    for (QComboBox* box : {m_rows, m_columns}) connect(box, &QComboBox::activated, this, &SheetDialog::redraw);
    for (NumberBox* box : {m_width, m_height}) connect(box, &NumberBox::valueChanged, this, &SheetDialog::redraw);
    connect(actionButton(), &QPushButton::clicked, this, &SheetDialog::save);
    connect(this, &RenderJobDialog::drawingEnded, this, [this](const QString& failure) {
        actionButton()->setEnabled(failure.isEmpty());
        const QSize size = m_canvas->picture().size();
        setStatus(failure.isEmpty() ? tr("%1 × %2 pixels").arg(size.width()).arg(size.height()) : failure);
    });
    redraw();
}

void SheetDialog::reject() {
    stopDrawing();
    RenderJobDialog::reject();
}

Sheet::Request SheetDialog::request() const {
    Sheet::Request request{.hours = Sheet::evenHours(m_columns->currentData().toInt()),
                           .rows = m_rowChoices.at(m_rows->currentIndex()),
                           .date = dateOf(m_playback.localTime())};
    request.view.size = {m_width->wholeValue(), m_height->wholeValue()};
    if (const Moment* sky = m_shot.sky()) {
        request.view.ground = m_playback.ground();
        request.view.groundChoice = m_shot.ground ? GroundChoice::Own : GroundChoice::Sample;
        // The camera of a Moment whose ground is not at hand means nothing here.
        if (!sky->ground || m_shot.ground) request.view.camera = sky->camera;
        request.view.options = sky->view;
    } else {
        request.view.view = View::Village;
        // Each place has its own art and effects.
        request.view.dressVillage = [dress = m_playback.viewState(View::Village).dressVillage,
                                     hero = m_shot.village()->hero](ambient::PixelMoment& village,
                                                                    const std::string& place) {
            const auto rolled = std::pair(village.weatherKind, village.weatherIntensity);
            dress(village, place);
            std::tie(village.weatherKind, village.weatherIntensity) = rolled;
            village.hero = hero;
        };
    }
    return request;
}

void SheetDialog::redraw() {
    stopDrawing();
    actionButton()->setEnabled(false);
    m_canvas.reset();
    m_view->followSheet();
    if (!request().fits()) {
        setStatus(tr("That sheet is too large. Choose smaller pictures, or fewer."));
        return;
    }
    m_sheet = Sheet::of(m_playback.worldTimeline(), request(), QFileInfo(m_path).fileName());
    m_canvas.emplace(m_sheet);
    m_view->followSheet();
    setStatus(tr("Drawing…"));
    ExportJob* job =
        draw({static_cast<int>(m_sheet.tiles.size()), [tiles = m_sheet.tiles](int number) { return tiles[number]; }});
    connect(job, &ExportJob::drawn, this, [this](int number, const QImage& picture) {
        m_canvas->put(number, picture);
        m_view->followSheet();
    });
}

void SheetDialog::save() {
    const QFileInfo file(m_path);
    const QString path =
        choosePictureFile(this, windowTitle(), file.dir().filePath(tr("%1 sheet").arg(file.baseName())));
    if (path.isEmpty()) return;
    if (const Outcome allowed = checkIsNoInput(path, protectedFiles()); !allowed) {
        setStatus(messageOf(allowed.error()));
        return;
    }
    setEnabled(false);
    setStatus(tr("Saving…"));
    m_saving = std::async(std::launch::async, [this, path] {
        const Outcome outcome = savePicture(m_canvas->picture(), path, m_sheet.tiles);
        const auto report = [this, path, outcome] {
            setEnabled(true);
            if (!outcome) {
                setStatus(messageOf(outcome.error()));
                return;
            }
            emit saved(tr("Saved %1.").arg(QDir::toNativeSeparators(path)));
            accept();
        };
        QMetaObject::invokeMethod(this, report, Qt::QueuedConnection);
    });
}

} // namespace welkin
