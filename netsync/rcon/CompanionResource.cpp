#include "netsync/rcon/CompanionResource.h"

#include "model/base/text/Encoding.h"
#include "model/base/text/Numbers.h"
#include "netsync/link/Frames.h"

#include <QRandomGenerator>
#include <QRegularExpression>

#include <nlohmann/json.hpp>

#include <utility>

namespace welkin::rcon::companion_resource {
namespace {

constexpr std::size_t longestArgument = 128;

QString tagged(const authority::Value& value) {
    if (const auto* truth = std::get_if<bool>(&value)) return *truth ? "t" : "f";
    if (const auto* text = std::get_if<std::string>(&value)) return 's' + QByteArray::fromStdString(*text).toHex();
    if (const auto number = authority::numberOf(value)) return 'd' + fromUtf8(javaScriptText(*number));
    return value == authority::Value() ? "n" : "o";
}

std::optional<Reply> replyIn(const QByteArray& text) {
    const authority::Json json = net::parseJson(viewOf(text)).value_or(authority::Json());
    if (!json.is_structured()) return std::nullopt;
    Reply reply{.refusal = printable(fromUtf8(authority::textOf(json, "refusal"))).toStdString(), .text = text};
    reply.history = fromUtf8(authority::textOf(json, "history"));
    reply.hasMoreHistory = authority::memberOf(json, "more") == true;
    if (json.contains("stamp")) reply.stamp = net::stringOf(json, "stamp");
    if (!reply.refusal.empty()) return reply;
    for (const authority::Json& each : authority::memberOf(json, "scopes")) {
        auto snapshot = authority::snapshotFrom(each);
        if (!snapshot) return std::nullopt;
        reply.scopes.push_back(std::move(*snapshot));
    }
    for (const authority::Value& each : authority::argumentsFrom(authority::memberOf(json, "buckets")))
        if (const auto bucket = authority::bucketOf(each)) reply.buckets.push_back(*bucket);
    return reply;
}

} // namespace

QString newRequestId() {
    return QStringLiteral("%1").arg(QRandomGenerator::system()->generate64(), 16, 16, QChar('0'));
}

bool isRequestId(const QString& text) {
    static const QRegularExpression shape(R"(\A[0-9a-f]{1,32}\z)");
    return text.contains(shape);
}

QString stateCommand(const QString& id, std::int64_t epoch, std::int64_t revision, const QString& watchId) {
    return QStringLiteral("welkin.state %1 %2 %3 %4").arg(id).arg(epoch).arg(revision).arg(watchId).trimmed();
}

tl::expected<QString, std::string> callCommand(const QString& id, const authority::Call& call) {
    const authority::VerbInfo& verb = infoOf(call.verb);
    QStringList words{"welkin.call", id, fromUtf8(verb.name)};
    for (std::size_t position = 0; position <= verb.bucketPosition; ++position) {
        const auto* text = std::get_if<std::string>(&call[position]);
        if (text && text->size() > longestArgument) return tl::make_unexpected(authority::refusal::invalidArgument);
        words << tagged(call[position]);
    }
    return words.join(' ') + " end";
}

bool isTraffic(const QString& logLine) {
    static const QRegularExpression traffic(R"(welkin[.-](state|call|history|plan|put|commit|reply)\b)");
    return logLine.contains(traffic);
}

bool asksToLookAgain(const QString& logLine) {
    return logLine.contains("welkin-reply again");
}

bool ReplyReader::hear(const QString& logLine) {
    static const QRegularExpression shape(R"(welkin-reply ([0-9a-f]+) (\d{1,4})/(\d{1,4}) (\S{1,1000}) \.)");
    const QRegularExpressionMatch parts = shape.match(logLine);
    const int part = parts.captured(2).toInt();
    const int count = parts.captured(3).toInt();
    if (parts.captured(1) != m_id || part < 1 || part > count) return false;
    if (part == 1) m_parts.clear();
    m_parts[part] = parts.captured(4).toLatin1();
    if (std::ssize(m_parts) != count) return false;
    QByteArray whole;
    for (const auto& [number, text] : m_parts) whole += text;
    const auto reply = replyIn(QByteArray::fromPercentEncoding(whole));
    m_reply = reply.value_or(Reply());
    return reply.has_value();
}

} // namespace welkin::rcon::companion_resource
