#pragma once

#include "model/tree/Literal.h"

#include <functional>

namespace welkin {

/// One member of an engine's object, tied to the variable that holds it. Readers, checks and panels all go by it.
struct Option {
    /// What the value is, or its lists are made of.
    enum class Leaf { Number, Whole, Switch, Colour, CssColour, Text, Choice };

    struct Numbers {
        double low = 0;
        double high = 1;
        double step = 0.01;
        double usualHigh = high; ///< Where a slider ends.
        double usualLow = low;
        QString unit;
    };

    std::string key; ///< May be several, with dots between them.
    QString label;
    QString meaning;
    Numbers numbers;
    Leaf leaf = Leaf::Number;
    std::vector<std::string> choices;
    bool isRequired = false;
    bool isResizable = false; ///< A list of any length but 0.
    Literal example;          ///< What a value that is unset starts from.

    std::function<Literal()> get;            ///< Null while it is unset.
    std::function<bool(const Literal&)> set; ///< False, with nothing changed, for a value of the wrong shape.
};

using Options = std::vector<Option>;

/// A server must not run on a guess, while a preview may go without a value.
enum class Strictness { Errors, Warnings };

/// Sets each option that `object` gives, held to its limits.
void readOptions(const Literal& object, const Options& options, Strictness strictness, Diagnostics& findings);

/// An object of the options that are set, without those that are as in `usual`.
Literal writtenOptions(const Options& options, const Options& usual = {});

/// Null if there is none.
const Option* optionAt(const Options& options, std::string_view key);

} // namespace welkin
