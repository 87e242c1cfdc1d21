#include "model/maszyna/route/NodeWords.h"

#include "model/base/diagnostics/codes/RouteCodes.h"
#include "model/maszyna/route/GeometryListener.h"

#include <charconv>

namespace welkin::scenery {
namespace {

/// Reads a number off the front of `word`.
std::optional<double> takeDouble(std::string_view& word) {
    if (word.starts_with('+')) word.remove_prefix(1);
    double value = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
    if (error != std::errc() || !std::isfinite(value)) return std::nullopt;
    word.remove_prefix(end - word.data());
    return value;
}

} // namespace

std::optional<double> exactNumber(std::string_view word) {
    const std::optional<double> value = takeDouble(word);
    return word.empty() ? value : std::nullopt;
}

double looseNumber(std::string_view word) {
    return std::clamp(takeDouble(word).value_or(0), -worldReach, worldReach);
}

bool NodeWords::next() {
    if (m_isOver) return false;
    if (!m_stream.next()) {
        reportUnclosed(m_stream, m_opener, m_words);
        m_isOver = true;
    } else if (m_stream.wordIs(m_words.second)) {
        m_isOver = m_isClosed = true;
    }
    return !m_isOver;
}

void NodeWords::skipRest() {
    if (!m_isOver) stepOver(m_stream, m_opener, m_words);
    m_isOver = true;
}

bool NodeWords::takeWord() {
    if (next()) return true;
    if (m_isClosed) reportWord(RouteCode::IncompleteNode);
    return false;
}

bool NodeWords::takeCoordinate(double& value) {
    if (!m_isOver && m_stream.takePlainNumber(value)) return true;
    if (!takeWord()) return false;
    const std::optional<double> number = exactNumber(m_stream.word());
    if (number && std::abs(*number) <= worldReach) {
        value = *number;
        return true;
    }
    reportWord(RouteCode::BadCoordinate);
    return false;
}

bool NodeWords::takePoint(glm::dvec3& point) {
    return takeCoordinate(point.x) && takeCoordinate(point.y) && takeCoordinate(point.z);
}

bool NodeWords::takeLoosely(double& value) {
    if (!m_isOver && m_stream.takePlainNumber(value)) return true;
    if (!takeWord()) return false;
    value = looseNumber(m_stream.word());
    // A parameter that is not given becomes `none`.
    if (!ascii::isLetter(m_stream.word().front()) || m_stream.wordIs("none")) return true;
    reportWord(RouteCode::BadCoordinate);
    return false;
}

void NodeWords::reportWord(Code code) {
    if (m_stream.word().find("(p") != std::string_view::npos) m_hasFault = true;
    if (m_hasFault || m_scan.faults.size() >= GeometryScan::mostFaults) return;
    report(code, m_stream.span(), {excerptOf(m_stream.word(), m_stream.file().encoding)});
}

void NodeWords::report(Code code, Span span, QStringList arguments) {
    const bool isFirst = !m_hasFault;
    m_hasFault = true;
    if (isFirst && m_scan.faults.size() < GeometryScan::mostFaults && m_scan.faults.insert(span).second)
        m_stream.findings().diagnostics.push_back({code, span, std::move(arguments)});
}

} // namespace welkin::scenery
