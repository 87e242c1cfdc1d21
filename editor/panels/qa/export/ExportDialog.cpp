#include "editor/panels/qa/export/ExportDialog.h"

#include "editor/core/Playback.h"
#include "editor/panels/qa/export/PictureFileChooser.h"
#include "editor/panels/qa/export/RangeFields.h"
#include "editor/widgets/NumberBox.h"
#include "editor/widgets/Preferences.h"
#include "editor/widgets/Row.h"
#include "editor/widgets/StockWidgets.h"
#include "model/base/files/Disk.h"
#include "model/base/text/Encoding.h"
#include "model/base/text/Numbers.h"
#include "model/viewing/timeline/TimeText.h"
#include "preview/pictures/PictureFile.h"
#include "preview/pictures/Webp.h"
#include "preview/pixel/Layout.h"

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

QSize savedSize(const Shot& shot, QSize wanted) {
    return shot.village() ? sizeWithoutBars(*shot.village(), wanted) : wanted;
}

} // namespace

ExportDialog::ExportDialog(const Playback& playback, Shot shot, TimeRange range, QString name, RenderThread& thread,
                           QWidget* parent)
    : RenderJobDialog(tr("Export"), tr("Export…"), thread, parent), m_playback(playback), m_shown(std::move(shot)),
      m_name(std::move(name)), m_kind(new QComboBox), m_width(countBox(tr("Width"), Shot::maxSide, 1)),
      m_height(countBox(tr("Height"), Shot::maxSide, 1)),
      m_range(new RangeFields(playback.worldTimeline().daylight(), range, this)),
      m_frames(countBox(tr("Frames"), FrameSequence::mostFrames, 5 * WebpAnimation::usualRate)),
      m_rate(countBox(tr("Frames a second"), WebpAnimation::fastestRate, WebpAnimation::usualRate)),
      m_holdClouds(new QCheckBox(tr("Hold the clouds still"))), m_offeredSize(typedSize()) {
    m_kind->setAccessibleName(tr("What to export"));
    m_kind->addItems({tr("A still"), tr("A moving picture (WebP)"), tr("Numbered frames")});
    // A saved Moment has no before and after, and a server's future is not known.
    const bool hasWorldTimeline = !playback.recalled() && !playback.live();
    addRow(tr("Export"), hasWorldTimeline ? QString() : tr("Only the open file has a before and an after."), {m_kind})
        ->setEnabled(hasWorldTimeline);
    addSizeRow();
    addTimeRows();
    Row::alignAll(this);
    setMinimumWidth(460);
    followKind();
    m_kind->setFocus();

    connect(m_kind, &QComboBox::currentIndexChanged, this, &ExportDialog::followKind);
    connect(m_range, &RangeFields::edited, this, &ExportDialog::describe);
    for (const NumberBox* box : {m_width, m_height, m_frames, m_rate})
        connect(box, &NumberBox::valueChanged, this, &ExportDialog::describe);
    connect(actionButton(), &QPushButton::clicked, this, [this] {
        if (begin(typedSize()) && typedSize() != m_offeredSize) preferences::setValue(sizeKey(), typedSize());
    });
    connect(this, &RenderJobDialog::drawingEnded, this, &ExportDialog::conclude);
}

bool ExportDialog::saveAsShown() {
    setTypedSize(m_shown.size);
    return begin(m_shown.size);
}

ExportDialog::Kind ExportDialog::kind() const {
    return static_cast<Kind>(m_kind->currentIndex());
}

QSize ExportDialog::typedSize() const {
    return {m_width->wholeValue(), m_height->wholeValue()};
}

QString ExportDialog::sizeKey() const {
    return kind() == Kind::Moving ? "pictures/movingSize" : "pictures/size";
}

void ExportDialog::addSizeRow() {
    auto* sizes = new QComboBox;
    sizes->setAccessibleName(tr("Common sizes"));
    sizes->setPlaceholderText(tr("Another size"));
    for (const QSize size :
         {QSize(640, 360), QSize(960, 540), QSize(1280, 720), QSize(1920, 1080), QSize(2560, 1440), QSize(3840, 2160)})
        sizes->addItem(QStringLiteral("%1 × %2").arg(size.width()).arg(size.height()), size);
    sizes->addItem(tr("As it is shown"), m_shown.size);
    addRow(tr("Size"), tr("In pixels, up to %1 a side.").arg(Shot::maxSide),
           {m_width, plainLabel(QStringLiteral("×"), "row"), m_height, sizes});
    connect(sizes, &QComboBox::activated, this, [=, this] { setTypedSize(sizes->currentData().toSize()); });
    for (const NumberBox* side : {m_width, m_height})
        connect(side, &NumberBox::valueChanged, sizes,
                [=, this] { sizes->setCurrentIndex(sizes->findData(typedSize())); });
}

void ExportDialog::addTimeRows() {
    const auto addEnd = [this](const QString& label, const QString& tip, const RangeFields::End& end) {
        m_timeRows << addRow(label, tip, {end.hour, end.day()});
    };
    addEnd(tr("First frame"), tr("In game time."), m_range->from());
    addEnd(tr("Last frame"), tr("An earlier hour is that of the next day."), m_range->to());
    m_timeRows << addRow(tr("Frames"), tr("How many pictures, from 1 to %L1.").arg(FrameSequence::mostFrames),
                         {m_frames});
    addRow(tr("Frames a second"), tr("How fast the moving picture plays."), {m_rate});
    m_timeRows << addRow({}, tr("Only the light moves."), {m_holdClouds});
    m_holdClouds->setEnabled(m_shown.sky() != nullptr);
}

void ExportDialog::setTypedSize(QSize size) {
    m_width->setValue(size.width());
    m_height->setValue(size.height());
}

void ExportDialog::followKind() {
    for (QWidget* row : std::as_const(m_timeRows)) row->setEnabled(kind() != Kind::Still);
    m_rate->parentWidget()->setEnabled(kind() == Kind::Moving);
    if (typedSize() == m_offeredSize) {
        const QSize usual = kind() == Kind::Moving ? QSize(960, 540) : QSize(1920, 1080);
        setTypedSize(m_playback.recalled() ? m_shown.size : preferences::value(sizeKey(), usual).toSize());
        m_offeredSize = typedSize();
    }
    describe();
}

void ExportDialog::describe() {
    const bool isBackwards = kind() != Kind::Still && m_range->length() < Milliseconds(0);
    actionButton()->setEnabled(!isBackwards);
    QStringList sentences;
    if (isBackwards)
        sentences << tr("The end comes before the beginning.");
    else if (kind() == Kind::Moving)
        sentences << tr("%1 of game time plays in %2.")
                         .arg(durationText(wholeDay *
                                           (m_range->length() / m_playback.worldTimeline().daylight().dayLength())),
                              durationText(Seconds(m_frames->value() / m_rate->value())));
    if (const QSize size = savedSize(m_shown, typedSize()); size != typedSize())
        sentences << tr("The backdrop fills %1 × %2.").arg(size.width()).arg(size.height());
    setStatus(sentences.join(u' '));
}

bool ExportDialog::begin(QSize size) {
    QWidget* parent = isVisible() ? this : parentWidget();
    const QString path = kind() == Kind::Moving ? chooseAnimationFile(parent, tr("Save the Moving Picture"), m_name)
                                                : choosePictureFile(parent, tr("Save the Picture"), m_name);
    if (path.isEmpty()) return false;
    Shot still = m_shown;
    // A saved Moment is drawn again as it was.
    if (!m_playback.recalled() || size != still.size) still.size = savedSize(still, size);
    const int frames = kind() == Kind::Still ? 1 : m_frames->wholeValue();
    m_paths = kind() == Kind::Numbered ? framePaths(path, frames) : QStringList{path};
    if (kind() == Kind::Numbered && !mayReplace(m_paths)) return false;
    std::optional<ExportJob::Work> planned = work(still, frames);
    if (!planned) {
        setStatus(tr("The file's clock or table cannot be read. See Problems."));
        return false;
    }
    m_written = 0;
    setBusy(true);
    setStatus(tr("Drawing…"));
    connect(draw(std::move(*planned)), &ExportJob::drawn, this, [this, frames](int number) {
        m_written = number + 1;
        setStatus(tr("%1 of %2 drawn").arg(m_written).arg(frames));
    });
    return true;
}

std::optional<ExportJob::Work> ExportDialog::work(const Shot& still, int frames) {
    const auto animation = kind() == Kind::Moving
                               ? std::make_shared<WebpAnimation>(m_paths.front(), frames, m_rate->wholeValue())
                               : nullptr;
    const auto keep = [animation, paths = m_paths, inputs = protectedFiles()](int number, const Shot& shot,
                                                                              QImage picture) {
        const QString& path = paths[animation ? 0 : number];
        return checkIsNoInput(path, inputs).and_then([&] {
            return animation ? animation->add(std::move(picture), shot)
                             : savePicture(std::move(picture), path, {&shot, 1});
        });
    };
    if (kind() == Kind::Still) return ExportJob::Work{1, [still](int) { return still; }, keep};
    // The render thread gets a world timeline of its own.
    Result<WorldTimeline> worldTimeline =
        m_playback.worldTimelineOf(m_playback.worldTimeline().contents(), m_playback.reading());
    if (!worldTimeline) return std::nullopt;
    const auto shotOf = [sequence = sequence(still), own = std::make_shared<WorldTimeline>(std::move(*worldTimeline))](
                            int number) { return sequence.frame(*own, number); };
    return ExportJob::Work{frames, shotOf, keep};
}

void ExportDialog::conclude(const QString& failure) {
    setBusy(false);
    const bool hasSavedFrames = kind() == Kind::Numbered && m_written > 0;
    if (!failure.isEmpty()) {
        setStatus(hasSavedFrames ? failure + u' ' + tr("The first %n frame(s) are saved.", nullptr, m_written)
                                 : failure);
        return;
    }
    const QString first = QDir::toNativeSeparators(m_paths.front());
    emit saved(m_paths.size() == 1 ? tr("Saved %1.").arg(first)
                                   : tr("Saved %n frame(s), from %1 on.", nullptr, m_written).arg(first));
    accept();
}

FrameSequence ExportDialog::sequence(const Shot& still) const {
    ViewState view = m_playback.viewState(still.village() ? View::Village : View::Sky);
    if (!m_holdClouds->isChecked()) {
        // The wind moves the clouds on from where they stand in the preview.
        view.drift = {CloudDrift::Rule::WithTheWind,
                      view.drift.offset - m_playback.worldTimeline().driftAt(view.time, m_playback.weatherSource())};
    }
    view.weather = m_playback.weatherSource();
    view.heldPhase.reset();
    view.time = m_range->from().time;
    view.size = still.size;
    if (still.village()) view.dressVillage = dressedAs(*still.village());
    return {std::move(view), m_range->length(), m_frames->wholeValue()};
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
