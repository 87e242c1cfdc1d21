#include "netsync/history/HistoryLine.h"

#include "model/base/text/Ascii.h"
#include "model/base/text/Encoding.h"

namespace welkin::net {
namespace {

constexpr std::size_t timeWidth = 24;
constexpr std::size_t numberWidth = 16;
constexpr std::size_t fieldsStart = timeWidth + 1 + numberWidth + 1;
constexpr qsizetype longestStoredName = 100;
constexpr qsizetype longestStoredText = 500;

std::string storedTime(const QDateTime& time) {
    constexpr qint64 endOfYear9999 = 253'402'300'799'999;
    const qint64 milliseconds = std::clamp<qint64>(time.toMSecsSinceEpoch(), 0, endOfYear9999);
    return QDateTime::fromMSecsSinceEpoch(milliseconds, Qt::UTC).toString(Qt::ISODateWithMs).toStdString();
}

std::string storedNumber(std::int64_t number) {
    const std::string digits = std::to_string(std::clamp<std::int64_t>(number, 0, 9'999'999'999'999'999));
    return std::string(numberWidth - digits.size(), '0') + digits;
}

std::string storedText(const QString& text, qsizetype longest) {
    return printable((text.size() > longest ? text.left(longest - 1) + u'…' : text).simplified()).toStdString();
}

/// Takes it off the front, with its tab.
std::string_view takeField(std::string_view& fields) {
    const std::string_view field = fields.substr(0, fields.find('\t'));
    fields.remove_prefix(std::min(field.size() + 1, fields.size()));
    return field;
}

} // namespace

QByteArray lineOfEntry(const HistoryEntry& entry) {
    std::string line = storedTime(entry.time);
    for (const std::string& field : {storedNumber(entry.number), std::string(nameOf(entry.kind)), nameOf(entry.scope),
                                     storedText(entry.who, longestStoredName), storedText(entry.via, longestStoredName),
                                     storedText(entry.text, longestStoredText)})
        line.append(1, '\t').append(field);
    return QByteArray::fromStdString(line + '\n');
}

std::optional<HistoryEntry> entryOfLine(std::string_view line) {
    if (line.ends_with('\r')) line.remove_suffix(1);
    if (std::ranges::count(line, '\t') != 6) return std::nullopt;
    const QDateTime time = QDateTime::fromString(fromUtf8(takeField(line)), Qt::ISODateWithMs);
    const std::string_view number = takeField(line);
    const std::optional<HistoryKind> kind = historyKindNamed(takeField(line));
    if (!time.isValid() || number.size() != numberWidth || !ascii::allDigits(number) || !kind) return std::nullopt;
    HistoryEntry entry{.number = std::stoll(std::string(number)), .time = time, .kind = *kind};
    entry.scope = scopeNamed(takeField(line));
    for (QString* text : {&entry.who, &entry.via, &entry.text}) *text = fromUtf8(takeField(line));
    return entry;
}

HistoryFilter::Word::Word(const QString& text) {
    for (const char32_t code : text.simplified().toUcs4()) {
        const auto bytesOf = [](char32_t each) { return QString::fromUcs4(&each, 1).toStdString(); };
        const std::string lower = bytesOf(QChar::toLower(code));
        const std::string upper = bytesOf(QChar::toUpper(code));
        m_lower += lower.size() == upper.size() ? lower : bytesOf(code);
        m_upper += lower.size() == upper.size() ? upper : bytesOf(code);
    }
}

bool HistoryFilter::Word::begins(std::string_view text) const {
    bool isLower = true;
    bool isUpper = true;
    for (std::size_t index = 0; index < m_lower.size(); ++index) {
        if (!continuesCharacter(m_lower[index])) isLower = isUpper = true;
        isLower = isLower && text[index] == m_lower[index];
        isUpper = isUpper && text[index] == m_upper[index];
        if (!isLower && !isUpper) return false;
    }
    return true;
}

bool HistoryFilter::Word::isIn(std::string_view text) const {
    if (m_lower.empty()) return true;
    if (text.size() < m_lower.size()) return false;
    const std::string_view starts = text.substr(0, text.size() - m_lower.size() + 1);
    const auto isAtOneOf = [&](char first) {
        for (std::size_t at = starts.find(first); at != std::string_view::npos; at = starts.find(first, at + 1))
            if (begins(text.substr(at))) return true;
        return false;
    };
    return isAtOneOf(m_lower[0]) || (m_upper[0] != m_lower[0] && isAtOneOf(m_upper[0]));
}

HistoryFilter::HistoryFilter(const HistoryQuery& query)
    : m_words(query.words.begin(), query.words.end()), m_scope(nameOf(query.scope)), m_readable(query.readable) {
    if (!query.who.isEmpty()) m_who.emplace(query.who);
    for (const HistoryKind kind : query.kinds) m_kinds.push_back(nameOf(kind));
    if (query.from) m_from = storedTime(*query.from);
    if (query.to) m_to = storedTime(*query.to);
    if (query.after) m_after = storedNumber(*query.after);
    if (query.before) m_before = storedNumber(*query.before);
}

std::vector<std::string_view> HistoryFilter::linesIn(std::string_view lines) const {
    std::vector<std::string_view> found;
    for (std::size_t end = lines.find('\n'); end != std::string_view::npos; end = lines.find('\n')) {
        const std::string_view line = lines.substr(0, end);
        lines.remove_prefix(end + 1);
        if (line.size() < fieldsStart || !isInRange(line)) continue;
        const std::string_view fields = line.substr(fieldsStart);
        const auto isFound = [&](const Word& word) { return word.isIn(fields); };
        if (hasWantedFields(fields) && std::ranges::all_of(m_words, isFound)) found.push_back(line);
    }
    return found;
}

bool HistoryFilter::isInRange(std::string_view line) const {
    const std::string_view time = line.substr(0, timeWidth);
    const std::string_view number = line.substr(timeWidth + 1, numberWidth);
    return time >= m_from && (m_to.empty() || time < m_to) && number > m_after &&
           (m_before.empty() || number < m_before);
}

bool HistoryFilter::hasWantedFields(std::string_view fields) const {
    if (m_kinds.empty() && m_scope.empty() && !m_readable && !m_who) return true;
    const std::string_view kind = takeField(fields);
    if (!m_kinds.empty() && std::ranges::count(m_kinds, kind) == 0) return false;
    const std::string_view scope = takeField(fields);
    if (!m_scope.empty() && scope != m_scope) return false;
    if (m_readable && !allows(m_readable, scopeNamed(scope).value_or(std::nullopt))) return false;
    if (!m_who) return true;
    const std::string_view who = takeField(fields);
    return m_who->is(who) || m_who->is(takeField(fields));
}

} // namespace welkin::net
