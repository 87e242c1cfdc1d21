#pragma once

#include "model/document/Document.h"

/// Edits of a list such as `clock.keys`. They keep comments and commas right, and refuse a list that is put together
/// from others.
namespace welkin::ambient {

Outcome insertElement(Document& document, const std::string& listPath, std::size_t index, const Literal& element);
Outcome removeElement(Document& document, const std::string& listPath, std::size_t index);

} // namespace welkin::ambient
