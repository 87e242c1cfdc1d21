#pragma once

#include <glm/glm.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <numeric>
#include <random>
#include <string>
#include <vector>

namespace welkin::test {

/// A made-up line along a valley between hills, written as the largest real scenery is: one node for each triangle,
/// in no order.
class LargeRoute {
public:
    static constexpr std::size_t realMegabytes = 2300;
    static constexpr std::size_t realTerrainFiles = 151;

    explicit LargeRoute(std::size_t megabytes, unsigned seed = 1) : m_random(seed) {
        constexpr double bytesOfCell = 2 * 255;
        constexpr double lengthToWidth = 16;
        const double cells = static_cast<double>(megabytes) * 1e6 / bytesOfCell;
        m_rows = static_cast<std::size_t>(std::sqrt(cells / lengthToWidth));
        m_columns = static_cast<std::size_t>(cells) / m_rows;
        for (double& phase : m_phases) phase = static_cast<double>(m_random() % 6283) / 1000;
    }

    std::size_t triangleCount() const { return 2 * m_rows * m_columns; }
    std::size_t trackCount() const { return 2 * spanCount(); }

    /// Returns the path of the scenery.
    std::filesystem::path writeTo(const std::filesystem::path& folder, std::size_t terrainFiles = realTerrainFiles) {
        std::filesystem::create_directories(folder / "route");
        std::string root = "time 07:00 endtime\r\nweather\r\n  elevation 100\r\n  visibility 30000\r\n"
                           "  clouds cumulus sct 1100\r\nendweather\r\n";
        const auto include = [&](const std::string& name, const std::string& text) {
            std::ofstream(folder / name, std::ios::binary) << text;
            root += "include " + name + " end\r\n";
        };
        std::vector<std::uint32_t> order(triangleCount());
        std::iota(order.begin(), order.end(), 0U);
        std::ranges::shuffle(order, m_random);
        std::string text;
        for (std::size_t file = 0; file < terrainFiles; ++file) {
            text.clear();
            for (std::size_t at = file; at < order.size(); at += terrainFiles) addTriangle(text, order[at]);
            include("route/hills" + std::to_string(file) + "_ter.scm", text);
        }
        include("route/tracks.scm", tracks());
        include("route/wires.scm", wires());
        root += "FirstInit\r\ntrainset none line" + std::to_string(spanCount() / 2) +
                "_0 10 0\r\nnode -1 0 EU07-424 dynamic pkp/4e_v1 4e 4e 0 headdriver 3 0 enddynamic\r\nendtrainset\r\n";
        std::ofstream(folder / "route.scn", std::ios::binary) << root;
        return folder / "route.scn";
    }

private:
    static constexpr double cellSide = 20;
    static constexpr double spanLength = 60;

    double length() const { return static_cast<double>(m_columns) * cellSide; }
    double width() const { return static_cast<double>(m_rows) * cellSide; }
    std::size_t spanCount() const { return static_cast<std::size_t>(length() / spanLength); }

    /// The top of the bed, `aside` metres north of the line's middle.
    glm::dvec3 lineAt(double x, double aside = 0) const {
        return {x, 130 + 30 * std::sin(x / 2500 + m_phases[0]), width() / 8 * std::sin(x / 3000 + m_phases[1]) + aside};
    }

    double heightAt(double x, double z) const {
        const glm::dvec3 line = lineAt(x);
        const double hills = 90 + 60 * std::sin(x / 700 + m_phases[2]) * std::cos(z / 550 + m_phases[3]) +
                             22 * std::sin(x / 230 + z / 310 + m_phases[4]) + 5 * std::sin(x / 61) * std::sin(z / 73);
        return line.y - 0.4 + hills * glm::smoothstep(60., 900., std::abs(z - line.z));
    }

    static void addNumbers(std::string& text, std::initializer_list<double> values, int decimals) {
        std::array<char, 32> digits{};
        for (const double value : values) {
            char* const first = digits.data();
            text.append(first,
                        std::to_chars(first, first + digits.size(), value, std::chars_format::fixed, decimals).ptr);
            text += ' ';
        }
    }

    static void addPoint(std::string& text, const glm::dvec3& point) {
        addNumbers(text, {point.x, point.y, point.z}, 3);
    }

    void addTriangle(std::string& text, std::size_t index) const {
        static constexpr std::array<std::array<glm::dvec2, 3>, 2> halves{
            {{{{0, 0}, {0, 1}, {1, 0}}}, {{{1, 0}, {0, 1}, {1, 1}}}}};
        const std::size_t row = index / 2 / m_columns;
        const glm::dvec2 cell(index / 2 % m_columns, row);
        std::array<glm::dvec3, 3> corners{};
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const glm::dvec2 place = (cell + halves[index % 2][corner]) * cellSide - glm::dvec2(length(), width()) / 2.;
            corners[corner] = {place.x, heightAt(place.x, place.y), place.y};
        }
        const glm::dvec3 normal = glm::normalize(glm::cross(corners[1] - corners[0], corners[2] - corners[0]));
        const double patch = std::sin(cell.x / 23 + m_phases[5]) * std::sin(cell.y / 17 + cell.x / 59);
        text += "node -1 0 none triangles ";
        text += patch > 0.45 ? "las_iglasty\r\n" : patch < -0.5 ? "pole_zboze\r\n" : "grassgreen1\r\n";
        for (const glm::dvec3& corner : corners) {
            addPoint(text, corner);
            addNumbers(text, {normal.x, normal.y, normal.z}, 5);
            addNumbers(text, {corner.x / 16, corner.z / 16}, 2);
            text += &corner == &corners.back() ? "endtri\r\n" : "end\r\n";
        }
    }

    double spanStart(std::size_t span) const { return static_cast<double>(span) * spanLength - length() / 2; }

    std::string tracks() const {
        std::string text;
        for (std::size_t span = 0; span < spanCount(); ++span) {
            const double x = spanStart(span);
            const auto control = [&](double at) { return (lineAt(at + 0.5) - lineAt(at - 0.5)) * (spanLength / 3); };
            for (const int side : {0, 1}) {
                text += "node -1 0 line" + std::to_string(span) + '_' + std::to_string(side) +
                        " track normal 60 1.435 0.15 25 20 0 flat vis\r\nrail_screw_used1 6 tpbps-new2 0.2 0.5 1.1\r\n";
                addPoint(text, lineAt(x, side * 4.5));
                text += "0\r\n";
                addPoint(text, control(x));
                addPoint(text, -control(x + spanLength));
                addPoint(text, lineAt(x + spanLength, side * 4.5));
                text += "0\r\n0\r\nendtrack\r\n";
            }
        }
        return text;
    }

    std::string wires() const {
        std::string text;
        for (std::size_t span = 0; span < spanCount(); ++span) {
            for (const double aside : {0., 4.5}) {
                text += "node -1 0 none traction pwr01 3500 4500 0.01 cu 3.0 1\r\n";
                for (const double above : {5.6, 7.3})
                    for (const double x : {spanStart(span), spanStart(span + 1)})
                        addPoint(text, lineAt(x, aside) + glm::dvec3(0, above, 0));
                text += "0.4 4.0 2 0.04 vis\r\nendtraction\r\n";
            }
        }
        return text;
    }

    std::mt19937 m_random;
    std::size_t m_rows = 0;
    std::size_t m_columns = 0;
    std::array<double, 6> m_phases{};
};

} // namespace welkin::test
