#include "netsync/resources/worker/Pipe.h"

#include <cstdio>
#include <cstdlib>
#include <iostream>

namespace welkin::scripting::pipe {
namespace {

template <typename Read>
auto receiveWith(Read read) {
    std::string line;
    // Not by returning from main: a script's finalizers must not get a last word.
    if (!std::getline(std::cin, line)) std::_Exit(EXIT_SUCCESS);
    auto content = read(QByteArray::fromRawData(line.data(), std::ssize(line)));
    if (!content) std::_Exit(EXIT_FAILURE);
    return std::move(*content);
}

} // namespace

Launch receiveLaunch() {
    std::ios::sync_with_stdio(false);
    return receiveWith(readLaunch);
}

Message receive() {
    return receiveWith(readMessage);
}

void send(const Message& message) {
    const QByteArray line = lineOf(message);
    std::fwrite(line.constData(), 1, line.size(), stdout);
    if (std::fflush(stdout) != 0) std::_Exit(EXIT_SUCCESS);
}

} // namespace welkin::scripting::pipe
