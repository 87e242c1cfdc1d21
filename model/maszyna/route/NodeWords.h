#pragma once

#include "model/maszyna/Block.h"

#include <glm/vec3.hpp>

#include <set>

namespace welkin::scenery {

class GeometryListener;

/// What a scan does with the geometry that it meets.
struct GeometryScan {
    /// A faulty exporter breaks every node, and the first few findings say all.
    static constexpr std::size_t mostFaults = 200;

    GeometryListener& listener;
    std::set<Span> faults;
};

/// The words of one statement, up to its closing word. It reports at most one fault of theirs.
class NodeWords {
public:
    /// The stream has just taken the opening word.
    NodeWords(WordStream& stream, GeometryScan& scan, Closing words)
        : m_stream(stream), m_scan(scan), m_words(std::move(words)), m_opener(stream.span()) {}

    /// False once the statement is over.
    bool next();
    bool isOver() const { return m_isOver; }
    /// Whether it ended with its closing word, which is then the stream's word, rather than with the scenery.
    bool isClosed() const { return m_isClosed; }
    void skipRest();

    /// These report what is amiss, and then give false.
    bool takeWord();
    bool takeCoordinate(double& value);
    bool takePoint(glm::dvec3& point);
    /// As the game reads a number: what follows its digits does not matter.
    bool takeLoosely(double& value);

    /// About the word just taken. One with a parameter that is not filled in may be anything, and is no fault.
    void reportWord(Code code);
    void report(Code code, Span span, QStringList arguments = {});

private:
    WordStream& m_stream;
    GeometryScan& m_scan;
    Closing m_words;
    Span m_opener;
    bool m_isOver = false;
    bool m_isClosed = false;
    bool m_hasFault = false;
};

/// A whole word that is a finite number.
std::optional<double> exactNumber(std::string_view word);
/// The number that a word begins with, or 0, kept within the world's reach.
double looseNumber(std::string_view word);

} // namespace welkin::scenery
