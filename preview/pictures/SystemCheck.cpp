#include "preview/pictures/SystemCheck.h"

#include <QBuffer>
#include <QColor>
#include <QSysInfo>

#include <algorithm>
#include <functional>

namespace welkin {
namespace {

using namespace std::chrono_literals;

constexpr QSize testSize(96, 54);
/// The default place's noon, at midsummer.
constexpr Instant testNoon = std::chrono::sys_days(2027y / 6 / 21) + 10h + 45min;

/// The mean colours of the top and the bottom of a picture, where the default camera has only sky and only grass.
struct TopAndBottom {
    QColor sky;
    QColor ground;

    explicit TopAndBottom(const QImage& picture) {
        constexpr int strips = 9;
        const QImage column = picture.scaled(1, strips, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        sky = column.pixelColor(0, 0);
        ground = column.pixelColor(0, strips - 1);
    }

    int blueness() const { return sky.blue() - sky.red(); }
    bool hasGreenGround() const { return ground.green() > std::max(ground.red(), ground.blue()); }
};

/// What is wrong with the picture of a Moment, or else empty.
QString problemDrawing(OffscreenSky& sky, const Moment& moment,
                       const std::function<bool(const TopAndBottom&)>& isRight) {
    const QImage picture = sky.render(moment, testSize, SkyQuality::Final);
    if (picture.isNull()) return sky.failure();
    const TopAndBottom colours(picture);
    if (isRight(colours)) return {};
    return SystemCheck::tr("The colours are wrong: the sky is %1 and the ground %2.")
        .arg(colours.sky.name(), colours.ground.name());
}

QString problemWithClearSky(OffscreenSky& sky) {
    return problemDrawing(sky, {.time = testNoon}, [](const TopAndBottom& colours) {
        return colours.blueness() > 50 && colours.hasGreenGround();
    });
}

QString problemWithClouds(OffscreenSky& sky) {
    const Moment overcast{.time = testNoon, .conditions = {.clouds = {{Genus::Stratus, 1, 400, 900}}}};
    return problemDrawing(sky, overcast, [](const TopAndBottom& colours) {
        return std::abs(colours.blueness()) < 35 && colours.sky.value() > 100 && colours.hasGreenGround();
    });
}

QString problemWithNight(OffscreenSky& sky) {
    const Moment night{.time = testNoon + 12h,
                       .conditions = {.groundFog = {20, 300}, .precipitation = {PrecipitationKind::Rain, 0.5F}}};
    return problemDrawing(
        sky, night, [](const TopAndBottom& colours) { return colours.sky.value() > 5 && colours.sky.value() < 100; });
}

/// JPEG is a plugin of Qt's, which an installation can lack.
QString problemWithPictureFiles() {
    QImage dot(1, 1, QImage::Format_RGB32);
    dot.fill(Qt::gray);
    for (const char* format : {"PNG", "JPEG"}) {
        QBuffer file;
        if (!dot.save(&file, format) || QImage::fromData(file.data(), format).isNull())
            return SystemCheck::tr("Qt cannot write and read %1.").arg(QLatin1String(format));
    }
    return {};
}

} // namespace

QString SystemCheck::Fact::line() const {
    //: A label and its value.
    return SystemCheck::tr("%1: %2").arg(label, value);
}

QString SystemCheck::Test::line() const {
    return passed() ? SystemCheck::tr("%1: passed").arg(label) : SystemCheck::tr("%1: FAILED. %2").arg(label, problem);
}

std::vector<SystemCheck::Fact> SystemCheck::facts(const QString& welkinVersion) {
    const QStringList system{QSysInfo::prettyProductName(), QSysInfo::kernelType() + u' ' + QSysInfo::kernelVersion(),
                             QSysInfo::currentCpuArchitecture()};
    std::vector<Fact> all{{"welkin", QStringLiteral("Welkin"), welkinVersion},
                          {"system", tr("System"), system.join(u", ")},
                          {"qt", QStringLiteral("Qt"), QString::fromLatin1(qVersion())}};
    if (!m_sky) return all;
    const Driver driver = (*m_sky)->driver();
    all.push_back({"glVendor", tr("OpenGL vendor"), driver.vendor});
    all.push_back({"glRenderer", tr("OpenGL renderer"), driver.renderer});
    all.push_back({"glVersion", tr("OpenGL version"), driver.version});
    return all;
}

std::vector<SystemCheck::Test> SystemCheck::selfTest() {
    std::vector<Test> all{{"context", tr("Starting OpenGL"), m_sky ? QString() : m_sky.error()}};
    if (m_sky) {
        all.push_back({"clearSky", tr("Drawing a clear noon"), problemWithClearSky(**m_sky)});
        all.push_back({"clouds", tr("Drawing an overcast"), problemWithClouds(**m_sky)});
        all.push_back({"night", tr("Drawing fog and rain at night"), problemWithNight(**m_sky)});
    }
    all.push_back({"pictureFiles", tr("Writing PNG and JPEG"), problemWithPictureFiles()});
    return all;
}

} // namespace welkin
