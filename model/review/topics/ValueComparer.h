#pragma once

#include "model/review/topics/ChangeList.h"
#include "model/tree/Option.h"

namespace welkin::review {

/// Compares trees of literals value by value. Whatever is unknown on a side is said to be.
class ValueComparer {
    Q_DECLARE_TR_FUNCTIONS(ValueComparer)

public:
    /// `options` give the values their labels and units. With any, other unknown members are taken for the game's own
    /// objects and textures, and are named only when their code has changed.
    ValueComparer(ChangeList& list, Subject subject, Options options = {})
        : m_list(list), m_subject(std::move(subject)), m_options(std::move(options)) {}

    /// Null stands for a value that is not written. `key` is the dotted way to it.
    void compare(const Literal* before, const Literal* after, const std::string& key = {});
    /// Whether `compare` would find no difference.
    bool areAlike(const Literal& before, const Literal& after) const;
    QString textOf(const Literal* value, const Document& document, const std::string& key = {}) const;

private:
    void compareMembers(const Literal* before, const Literal* after, const std::string& key);
    void compareElements(const Literal& before, const Literal& after, const std::string& key);
    void compareUnknown(const Literal* before, const Literal* after, const std::string& key);
    bool isSameUnknown(const Literal& before, const Literal& after) const;
    ValueChange changeOf(const Literal* before, const Literal* after, const std::string& key) const;

    ChangeList& m_list;
    Subject m_subject;
    Options m_options;
};

/// Whether it, or anything in it, is unfixed.
bool holdsUnknown(const Literal& value);

/// An object without the members of those names.
Literal without(Literal object, const std::function<bool(const std::string& key)>& isLeftOut);

} // namespace welkin::review
