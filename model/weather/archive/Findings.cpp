#include "model/weather/archive/Findings.h"

#include "model/base/diagnostics/codes/ReportCodes.h"
#include "model/base/files/Sources.h"

namespace welkin::archive {

void Findings::add(std::size_t line, Code code, QStringList arguments) {
    // Notes leave room for the warnings.
    const std::size_t most = severityOf(code) == Severity::Note ? 200 : 500;
    if (m_kept.size() < most)
        m_kept.push_back({line, {code, {}, std::move(arguments)}});
    else
        ++m_further;
}

void Findings::about(std::size_t line, Code code, std::string_view text) {
    constexpr std::size_t longest = 80;
    add(line, code, {excerptOf(text, Encoding::Utf8, longest).trimmed()});
}

void Findings::append(const Findings& others) {
    m_kept.insert(m_kept.end(), others.m_kept.begin(), others.m_kept.end());
    m_further += others.m_further;
}

std::vector<Finding> Findings::list() const {
    std::vector<Finding> sorted = m_kept;
    std::ranges::stable_sort(sorted, {}, &Finding::line);
    if (m_further > 0)
        sorted.push_back({sorted.back().line, {ReportCode::FurtherFindings, {}, {QString::number(m_further)}}});
    return sorted;
}

} // namespace welkin::archive
