#pragma once

#include <QHostAddress>
#include <QStringList>

#include <tl/expected.hpp>

#include <optional>

namespace welkin::server {

struct ListenAddress {
    QHostAddress host;
    quint16 port = 0;
};

struct Options {
    QString file;
    ListenAddress listen;
    std::optional<ListenAddress> metrics;
    QString acl;
    QString state;
    QString certificate;
    QString key;
    QStringList origins;
    QStringList resources;
    std::optional<std::uint64_t> seed;
};

/// The error says what is wrong with the usage. `--help` and `--version` end the process.
tl::expected<Options, QString> parseOptions(const QStringList& arguments);

} // namespace welkin::server
