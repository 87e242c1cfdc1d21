#pragma once

#include <cstdio>
#include <cstdlib>
#include <string_view>

/// Each takes any bytes, and aborts if a promise is broken.
namespace welkin::fuzz {

void scenery(std::string_view bytes);
/// The geometry in a scenery's text.
void route(std::string_view bytes);
void sbt(std::string_view bytes);
void metar(std::string_view bytes);
void script(std::string_view bytes);
void lua(std::string_view bytes);
/// A `.welkin` file, and a Moment.
void json(std::string_view bytes);
/// Frames from either side, the ACL and the state file.
void wire(std::string_view bytes);
void rcon(std::string_view bytes);

inline void require(bool holds, const char* promise) {
    if (holds) return;
    std::fprintf(stderr, "broken promise: %s\n", promise);
    std::abort();
}

} // namespace welkin::fuzz
