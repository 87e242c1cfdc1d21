#pragma once

#include "model/base/diagnostics/codes/ViewCodes.h"

#include <exception>
#include <new>

namespace welkin {

/// What the user is told of an exception.
inline Diagnostic diagnosticOf(const std::exception& error) {
    if (dynamic_cast<const std::bad_alloc*>(&error)) return {ViewCode::OutOfMemory};
    return {ViewCode::WorkFailed, {}, {QString::fromUtf8(error.what())}};
}

template <typename Value>
struct ResultOf {
    using Type = Result<Value>;
};

template <typename Value>
struct ResultOf<Result<Value>> : ResultOf<Value> {};

/// What `work` returns, as a Result in which an exception is a refusal. All work on another thread goes through this,
/// since an exception that leaves a thread ends the program.
template <typename Work>
typename ResultOf<std::invoke_result_t<Work>>::Type attempt(Work&& work) {
    try {
        if constexpr (std::is_void_v<std::invoke_result_t<Work>>) {
            work();
            return {};
        } else {
            return work();
        }
    } catch (const std::exception& error) {
        return tl::make_unexpected(diagnosticOf(error));
    }
}

} // namespace welkin
