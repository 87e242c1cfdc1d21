#include "editor/panels/qa/export/ExportDialog.h"

#include "editor/core/Playback.h"
#include "editor/panels/qa/export/PictureFileChooser.h"
#include "editor/shell/timeline/Lanes.h"
#include "editor/widgets/NumberBox.h"
#include "editor/widgets/Row.h"
#include "editor/widgets/StockWidgets.h"
#include "model/base/files/Disk.h"
#include "model/base/text/Encoding.h"
#include "model/base/text/Numbers.h"
#include "preview/pictures/PictureFile.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QFileInfo>
#include <QSet>

namespace welkin {
namespace {

QStringList framePaths(const QString& path, int frames) {
    const qsizetype dot = path.lastIndexOf(u'.');
    const std::size_t digits = std::max<std::size_t>(3, std::to_string(frames - 1).size());
    QStringList paths;
    for (int frame = 0; frame < frames; ++frame)
        paths << QString(path).insert(dot, u'-' + fromUtf8(padded(frame, digits)));
    return paths;
}

} // namespace

ExportDialog::ExportDialog(const Playback& playback, Shot shot, TimeRange range, QString name, RenderThread& thread,
                           QWidget* parent)
    : RenderJobDialog(tr("Export"), tr("Export…"), thread, parent), m_playback(playback), m_still(std::move(shot)),
      m_range(range), m_name(std::move(name)), m_width(countBox(tr("Width"), Shot::maxSide, m_still.size.width())),
      m_height(countBox(tr("Height"), Shot::maxSide, m_still.size.height())),
      m_sequence(new QCheckBox(tr("A sequence through time"))),
      m_frames(countBox(tr("Frames"), FrameSequence::mostFrames, 48)),
      m_holdClouds(new QCheckBox(tr("Hold the clouds still"))) {
    auto* sizes = new QComboBox;
    sizes->setAccessibleName(tr("Usual sizes"));
    sizes->setPlaceholderText(tr("Another size"));
    sizes->addItem(tr("As it is shown"), m_still.size);
    for (const QSize size : {QSize(1280, 720), QSize(1920, 1080), QSize(2560, 1440), QSize(3840, 2160)})
        sizes->addItem(QStringLiteral("%1 × %2").arg(size.width()).arg(size.height()), size);
    sizes->setCurrentIndex(0);
    addRow(tr("Size"), tr("In pixels, up to %1 a side.").arg(Shot::maxSide),
           {m_width, plainLabel(QStringLiteral("×"), "row"), m_height, sizes});
    const Daylight& daylight = playback.worldTimeline().daylight();
    QLabel* span = plainLabel(whenText(daylight, range.begin) + u'\n' + whenText(daylight, range.end), "row");
    // A saved Moment has no before and after, and a server's future is not known.
    const bool hasWorldTimeline = !playback.recalled() && !playback.live();
    addRow({}, hasWorldTimeline ? QString() : tr("Only the open file has a before and an after."), {m_sequence})
        ->setEnabled(hasWorldTimeline);
    const std::array<QWidget*, 3> ofSequence{
        addRow(tr("Frames"), tr("How many pictures, from 1 to %L1.").arg(FrameSequence::mostFrames), {m_frames}),
        addRow(tr("From, to"), tr("The frames span the loop, or else what the timeline shows."), {span}),
        addRow({}, tr("Only the light moves."), {m_holdClouds})};
    m_holdClouds->setEnabled(m_still.sky() != nullptr);
    Row::alignAll(this);
    for (QWidget* each : ofSequence) {
        each->setEnabled(false);
        connect(m_sequence, &QCheckBox::toggled, each, &QWidget::setEnabled);
    }
    setMinimumWidth(440);

    connect(sizes, &QComboBox::activated, this, [=, this] {
        const QSize size = sizes->currentData().toSize();
        m_width->setValue(size.width());
        m_height->setValue(size.height());
    });
    for (const NumberBox* side : {m_width, m_height})
        connect(side, &NumberBox::valueChanged, sizes, [=, this] {
            sizes->setCurrentIndex(sizes->findData(QSize(m_width->wholeValue(), m_height->wholeValue())));
        });
    connect(actionButton(), &QPushButton::clicked, this, &ExportDialog::begin);
    connect(this, &RenderJobDialog::drawingEnded, this, [this](const QString& failure) {
        setBusy(false);
        if (!failure.isEmpty()) {
            setStatus(m_written == 0 ? failure
                                     : failure + u' ' + tr("The first %n frame(s) are saved.", nullptr, m_written));
            return;
        }
        const QString first = QDir::toNativeSeparators(m_paths.front());
        emit saved(m_written == 1 ? tr("Saved %1.").arg(first)
                                  : tr("Saved %n frame(s), from %1 on.", nullptr, m_written).arg(first));
        accept();
    });
}

bool ExportDialog::begin() {
    const QString path = choosePictureFile(isVisible() ? this : parentWidget(), tr("Save the Picture"), m_name);
    if (path.isEmpty()) return false;
    m_still.size = {m_width->wholeValue(), m_height->wholeValue()};
    const int frames = m_sequence->isChecked() ? m_frames->wholeValue() : 1;
    m_paths = m_sequence->isChecked() ? framePaths(path, frames) : QStringList{path};
    if (m_sequence->isChecked() && !mayReplace(m_paths)) return false;

    ExportJob::Work work{frames, [still = m_still](int) { return still; },
                         [paths = m_paths, inputs = protectedFiles()](int number, const Shot& shot, QImage picture) {
                             return checkIsNoInput(paths[number], inputs).and_then([&] {
                                 return savePicture(std::move(picture), paths[number], {&shot, 1});
                             });
                         }};
    if (m_sequence->isChecked()) {
        // The render thread gets a world timeline of its own.
        Result<WorldTimeline> worldTimeline =
            m_playback.worldTimelineOf(m_playback.worldTimeline().contents(), m_playback.reading());
        if (!worldTimeline) {
            setStatus(tr("The file's clock or table cannot be read. See Problems."));
            return false;
        }
        work.shotOf = [sequence = sequence(), own = std::make_shared<WorldTimeline>(std::move(*worldTimeline))](
                          int number) { return sequence.frame(*own, number); };
    }
    m_written = 0;
    setBusy(true);
    setStatus(tr("Drawing…"));
    connect(draw(std::move(work)), &ExportJob::drawn, this, [this](int number) {
        m_written = number + 1;
        setStatus(tr("%1 of %2 saved").arg(m_written).arg(m_paths.size()));
    });
    return true;
}

FrameSequence ExportDialog::sequence() const {
    ViewState view = m_playback.viewState(m_still.village() ? View::Village : View::Sky);
    if (!m_holdClouds->isChecked()) {
        // The wind moves the clouds on from where they stand in the preview.
        view.drift = {CloudDrift::Rule::WithTheWind,
                      view.drift.offset - m_playback.worldTimeline().driftAt(view.time, m_playback.weatherSource())};
    }
    view.weather = m_playback.weatherSource();
    view.heldPhase.reset();
    view.time = m_range.begin;
    view.size = m_still.size;
    if (m_still.village()) view.dressVillage = dressedAs(*m_still.village());
    return {std::move(view), m_range.length(), m_frames->wholeValue()};
}

bool ExportDialog::mayReplace(const QStringList& paths) {
    const QStringList listed = QFileInfo(paths.front()).dir().entryList(QDir::Files | QDir::Hidden);
    QSet<QString> names;
    for (const QString& name : listed) names.insert(name.toCaseFolded());
    const auto existing = std::ranges::count_if(
        paths, [&](const QString& path) { return names.contains(path.section(u'/', -1).toCaseFolded()); });
    return existing == 0 ||
           ask(this, tr("Replace the %n frame(s) of that name in this folder?", nullptr, static_cast<int>(existing)),
               QMessageBox::Yes | QMessageBox::Cancel) == QMessageBox::Yes;
}

void ExportDialog::setBusy(bool busy) {
    options()->setEnabled(!busy);
    actionButton()->setEnabled(!busy);
}

} // namespace welkin
