#include "model/engine1681/typescript/writing/LineBreaks.h"

#include <ranges>

namespace welkin::typescript::breaks {

struct Shape {
    enum class Kind { Text, Comment, Break, IfBroken, Sequence, Indent, Group, Fill, Choice };

    Kind kind;
    std::string text;
    Pieces parts;
    bool mustBreak = false;
};

namespace {

using Kind = Shape::Kind;

Piece make(Kind kind, std::string_view text, Pieces parts = {}, bool isBroken = false) {
    const bool breaks = isBroken || std::ranges::any_of(parts, mustBreak);
    return std::make_shared<const Shape>(Shape{kind, std::string(text), std::move(parts), breaks});
}

/// In columns: East Asian scripts and emoji take two.
std::ptrdiff_t widthOf(std::string_view text) {
    std::ptrdiff_t width = 0;
    for (const char32_t each : fromUtf8(text).toUcs4()) {
        const bool isWide = (each >= 0x2E80 && each <= 0xD7A3) || (each >= 0xFF01 && each <= 0xFF60) || each >= 0x1F300;
        if (!QChar::isMark(each)) width += isWide ? 2 : 1;
    }
    return width;
}

class Printer {
public:
    Printer(std::string_view indent, const CodeStyle& style) : m_indent(indent), m_style(style) { startLine(0); }

    std::string run(const Shape& whole) {
        m_waiting.push_back({&whole, 0, false});
        while (!m_waiting.empty()) {
            const Job job = m_waiting.back();
            m_waiting.pop_back();
            print(job);
        }
        return std::move(m_text);
    }

private:
    struct Job {
        const Shape* shape;
        std::size_t depth;
        bool isFlat;
        std::size_t first = 0; ///< The parts of a fill before this one are done.
    };

    static void queueParts(const Job& job, std::vector<Job>& waiting) {
        const std::size_t depth = job.depth + (job.shape->kind == Kind::Indent ? 1 : 0);
        for (const Piece& part : job.shape->parts | std::views::drop(job.first) | std::views::reverse)
            waiting.push_back({part.get(), depth, job.isFlat});
    }

    void startLine(std::size_t depth) {
        const std::size_t tabs = std::ranges::count(m_indent, '\t');
        const std::size_t used = m_indent.size() - tabs + (tabs + depth) * m_style.tabWidth;
        m_room = static_cast<std::ptrdiff_t>(m_style.lineWidth) - static_cast<std::ptrdiff_t>(used);
    }

    void write(const std::string& text) {
        m_text += text;
        m_room -= widthOf(text);
    }

    void breakLine(std::size_t depth) {
        m_text.erase(m_text.find_last_not_of(" \t") + 1);
        m_text.append("\n").append(m_indent);
        for (std::size_t level = 0; level < depth; ++level) m_text += m_style.indent();
        startLine(depth);
    }

    /// Whether `shape`, unbroken, and then `rest` reach a break before the line is full.
    bool fits(const Shape& shape, std::ptrdiff_t room, std::span<const Job> rest) const {
        std::vector<Job> waiting{{&shape, 0, true}};
        while (room >= 0 && !(waiting.empty() && rest.empty())) {
            if (waiting.empty()) {
                waiting.push_back(rest.back());
                rest = rest.first(rest.size() - 1);
            }
            Job job = waiting.back();
            waiting.pop_back();
            const Shape& each = *job.shape;
            if (each.kind == Kind::Break && (each.mustBreak || !job.isFlat)) return true;
            if (each.kind == Kind::Text || each.kind == Kind::Break || (each.kind == Kind::IfBroken && !job.isFlat))
                room -= widthOf(each.text);
            if (each.kind == Kind::Group && each.mustBreak) job.isFlat = false;
            if (each.kind == Kind::Choice)
                waiting.push_back({(job.isFlat ? each.parts.front() : each.parts.back()).get(), 0, job.isFlat});
            else
                queueParts(job, waiting);
        }
        return room >= 0;
    }

    void print(Job job) {
        const Shape& shape = *job.shape;
        switch (shape.kind) {
        case Kind::Text: write(shape.text); break;
        case Kind::Comment: m_text += shape.text; break;
        case Kind::IfBroken: write(job.isFlat ? "" : shape.text); break;
        case Kind::Break:
            if (job.isFlat && !shape.mustBreak)
                write(shape.text);
            else
                breakLine(job.depth);
            break;
        case Kind::Group:
            job.isFlat = !shape.mustBreak && (job.isFlat || fits(shape, m_room, m_waiting));
            queueParts(job, m_waiting);
            break;
        case Kind::Fill: fill(job); break;
        case Kind::Choice: choose(job); break;
        default: queueParts(job, m_waiting);
        }
    }

    void fill(const Job& job) {
        const Pieces& parts = job.shape->parts;
        if (job.first + 2 < parts.size()) {
            const auto three = parts.begin() + static_cast<std::ptrdiff_t>(job.first);
            const bool nextFits = fits(*sequence(Pieces(three, three + 3)), m_room, {});
            m_waiting.push_back({job.shape, job.depth, job.isFlat, job.first + 2});
            m_waiting.push_back({parts[job.first + 1].get(), job.depth, job.isFlat || nextFits});
        }
        m_waiting.push_back({parts[job.first].get(), job.depth, true});
    }

    void choose(const Job& job) {
        const Pieces& choices = job.shape->parts;
        const auto chosen = std::find_if(choices.begin(), choices.end() - 1,
                                         [this](const Piece& each) { return fits(*each, m_room, m_waiting); });
        m_waiting.push_back({chosen->get(), job.depth, chosen != choices.end() - 1});
    }

    std::string_view m_indent;
    const CodeStyle& m_style;
    std::vector<Job> m_waiting;
    std::string m_text;
    std::ptrdiff_t m_room = 0;
};

} // namespace

Piece text(std::string_view text) {
    return make(Kind::Text, text);
}

Piece lineComment(std::string_view text) {
    return make(Kind::Comment, text, {}, true);
}

Piece breakOr(std::string_view otherwise) {
    return make(Kind::Break, otherwise);
}

Piece hardBreak() {
    return make(Kind::Break, {}, {}, true);
}

Piece ifBroken(std::string_view text) {
    return make(Kind::IfBroken, text);
}

Piece sequence(Pieces parts) {
    return make(Kind::Sequence, {}, std::move(parts));
}

Piece indented(Pieces parts) {
    return make(Kind::Indent, {}, std::move(parts));
}

Piece group(Pieces parts, bool isBroken) {
    return make(Kind::Group, {}, std::move(parts), isBroken);
}

Piece filled(Pieces parts) {
    return make(Kind::Fill, {}, std::move(parts));
}

Piece firstThatFits(Pieces choices) {
    const bool breaks = choices.front()->mustBreak;
    return std::make_shared<const Shape>(Shape{Kind::Choice, {}, std::move(choices), breaks});
}

bool mustBreak(const Piece& piece) {
    return piece->mustBreak;
}

std::string print(const Piece& piece, std::string_view indent, const CodeStyle& style) {
    return Printer(indent, style).run(*piece);
}

} // namespace welkin::typescript::breaks
