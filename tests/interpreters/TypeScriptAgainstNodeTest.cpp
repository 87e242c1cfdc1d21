#include "model/engine1681/objects/AmbientObject.h"
#include "model/engine1681/typescript/TypeScriptFile.h"
#include "model/project/Formats.h"
#include "model/project/welkin/WelkinFormat.h"
#include "model/tree/LiteralPath.h"
#include "tests/interpreters/Cases.h"
#include "tests/interpreters/TypeScriptGenerator.h"
#include "tests/support/Documents.h"

#include <gtest/gtest.h>

#include <random>

namespace welkin::test {
namespace {

using nlohmann::json;

class FilesInMemory : public Resolver {
public:
    explicit FilesInMemory(ScriptFiles files) : m_files(std::move(files)) {}

    std::optional<FileId> resolve(std::string_view name, FileId /*from*/, Sources& sources) override {
        const auto file = m_files.find(std::string(name.substr(2)));
        if (file == m_files.end()) return std::nullopt;
        for (const FileId known : sources.ids())
            if (sources[known].path == fromUtf8(file->first)) return known;
        return sources.add({fromUtf8(file->first), QByteArray::fromStdString(file->second)});
    }

private:
    ScriptFiles m_files;
};

struct ScriptTally {
    int programs = 0;
    int numbers = 0;
    int knownNumbers = 0;
    int edits = 0;
    int acceptedEdits = 0;
};

/// A program, what Welkin read from it, and one edit of it.
struct ScriptTrial {
    unsigned seed;
    ScriptFiles files;
    DocumentContents contents;
    bool hasFinding = false;
    std::string editedPath;
    std::optional<ScriptFiles> edited;
};

constexpr double editedNumber = 4321;

std::string listingOf(const ScriptFiles& files) {
    std::string text;
    for (const auto& [name, bytes] : files)
        if (name != "helpers.ts") text.append("\n--- ").append(name).append("\n").append(bytes);
    return text;
}

json::json_pointer pointerTo(std::string path) {
    std::ranges::replace(path, '.', '/');
    return json::json_pointer("/main/" + path);
}

/// The answer of Node, with the root module under a name that has no dot.
json withPlainRoot(json modules) {
    modules["main"] = std::move(modules["main.ts"]);
    modules.erase("main.ts");
    return modules;
}

typescript::TypeScriptFile mainOf(const ScriptFiles& files) {
    const QByteArray text = QByteArray::fromStdString(files.at("main.ts"));
    return typescript::TypeScriptFile(Opening{*formatOf("main.ts"), "main.ts", text, {}, readWelkinParts},
                                      std::make_unique<FilesInMemory>(files));
}

ScriptTrial tryInWelkin(unsigned seed) {
    ScriptTrial trial{seed, generateTypeScript(seed)};
    typescript::TypeScriptFile document = mainOf(trial.files);
    trial.contents = document.contents();
    trial.hasFinding = std::ranges::any_of(document.contents().diagnostics, [](const Diagnostic& each) {
        return QStringList{"not-fixed", "not-read", "changed-later"}.contains(fromUtf8(nameOf(each.code)));
    });
    std::vector<std::string> paths;
    for (const ambient::Object& object : ambient::objectsOf(trial.contents))
        walk(object.value, [&](const Literal& each, const Way& way) {
            if (each.kind == Literal::Kind::Number) paths.push_back(object.path().followedBy(way.steps()).text());
            return true;
        });
    if (paths.empty()) return trial;
    trial.editedPath = paths[std::mt19937(seed)() % paths.size()];
    if (!document.set(fromUtf8(trial.editedPath), {QString::number(editedNumber)})) return trial;
    trial.edited = trial.files;
    for (const FileId file : document.sources().ids())
        (*trial.edited)[document.sources()[file].path.toStdString()] = textOf(document, file);
    return trial;
}

/// Whether every part that Welkin claims to know is Node's.
bool agrees(const Literal& ours, const json& theirs, ScriptTally& tally) {
    switch (ours.kind) {
    case Literal::Kind::Unfixed: return true;
    case Literal::Kind::Number:
        ++tally.knownNumbers;
        return std::isfinite(ours.number) ? theirs == ours.number : theirs.is_null();
    case Literal::Kind::String: return theirs == ours.text;
    case Literal::Kind::Array:
        return theirs.is_array() &&
               std::ranges::equal(ours.children, theirs,
                                  [&](const Literal& one, const json& other) { return agrees(one, other, tally); });
    case Literal::Kind::Object:
        for (const auto& each : theirs.items())
            if (!ours.member(each.key()) && !ours.member("...")) return false;
        return std::ranges::all_of(
            ours.children, [&](const Literal& each) { return agrees(each, theirs.value(each.key, json()), tally); });
    default: return false;
    }
}

void checkReading(const ScriptTrial& trial, const json& answer, ScriptTally& tally) {
    for (const std::string name : {"W", "clock"}) {
        const Literal* ours = valueIn(trial.contents, TreePath::ofTree(name));
        ASSERT_NE(ours, nullptr) << name;
        const json& theirs = answer.at(pointerTo(name));
        ASSERT_TRUE(agrees(*ours, theirs, tally)) << name << " is " << theirs;
        const json leaves = theirs.flatten();
        tally.numbers += static_cast<int>(std::ranges::count_if(leaves, &json::is_number));
        walk(*ours, [&](const Literal& each, const Way& way) {
            EXPECT_TRUE(!each.reason || trial.hasFinding) << dottedText(way.steps()) << " is unknown in silence";
            return true;
        });
    }
}

void checkBatch(unsigned firstSeed, unsigned count, ScriptTally& tally) {
    std::vector<ScriptTrial> trials;
    std::vector<ScriptFiles> programs;
    for (unsigned seed = firstSeed; seed < firstSeed + count; ++seed) {
        const ScriptTrial& trial = trials.emplace_back(tryInWelkin(seed));
        programs.push_back(trial.files);
        programs.push_back(trial.edited.value_or(trial.files));
    }
    const std::vector<json> answers = runInNode(programs);
    for (std::size_t index = 0; index < trials.size(); ++index) {
        const ScriptTrial& trial = trials[index];
        SCOPED_TRACE("seed " + std::to_string(trial.seed) + listingOf(trial.files));
        ASSERT_TRUE(answers[2 * index].is_object()) << answers[2 * index];
        json expected = withPlainRoot(answers[2 * index]);
        checkReading(trial, expected, tally);
        ++tally.programs;
        tally.edits += trial.editedPath.empty() ? 0 : 1;
        if (!trial.edited) continue;
        ++tally.acceptedEdits;
        expected[pointerTo(trial.editedPath)] = editedNumber;
        ASSERT_TRUE(answers[2 * index + 1].is_object()) << answers[2 * index + 1] << listingOf(*trial.edited);
        EXPECT_EQ(json::diff(expected, withPlainRoot(answers[2 * index + 1])), json::array())
            << "after setting " << trial.editedPath << '\n'
            << trial.edited->at("main.ts");
    }
}

TEST(TypeScriptAgainstNode, AValueIsNodesOrUnknownAndAnEditChangesItAlone) {
    constexpr unsigned batch = 1000;
    const auto cases = static_cast<unsigned>(casesWanted(150));
    ScriptTally tally;
    for (unsigned seed = 0; seed < cases && !HasFailure(); seed += batch)
        checkBatch(seed, std::min(batch, cases - seed), tally);
    std::cout << tally.programs << " programs, " << tally.knownNumbers << " of " << tally.numbers << " numbers known, "
              << tally.acceptedEdits << " of " << tally.edits << " edits accepted\n";
    // Giving up must not pass.
    EXPECT_GT(2 * tally.knownNumbers, tally.numbers);
    EXPECT_GT(2 * tally.acceptedEdits, tally.edits);
}

TEST(TypeScriptAgainstNode, WhatIsFixedIsKnown) {
    std::vector<ScriptFiles> programs;
    while (std::ssize(programs) < casesWanted(50))
        programs.push_back(generateFixedTypeScript(static_cast<unsigned>(programs.size())));
    const std::vector<json> answers = runInNode(programs);
    ScriptTally tally;
    for (unsigned seed = 0; seed < programs.size() && !HasFailure(); ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed) + listingOf(programs[seed]));
        ASSERT_TRUE(answers[seed].is_object()) << answers[seed];
        checkReading({seed, programs[seed], mainOf(programs[seed]).contents()}, withPlainRoot(answers[seed]), tally);
    }
    std::cout << programs.size() << " programs, " << tally.knownNumbers << " of " << tally.numbers
              << " numbers known\n";
}

/// Of each value, with the place and the cause of those that are unknown.
std::vector<std::string> readingOf(const DocumentContents& contents) {
    std::vector<std::string> lines;
    for (const ambient::Object& object : ambient::objectsOf(contents))
        walk(object.value, [&](const Literal& each, const Way& way) {
            lines.push_back(object.name + ' ' + dottedText(way.steps()) + ' ' + std::to_string(each.number) +
                            each.text + (each.reason ? " unknown at " + std::to_string(each.reason->span.begin) : "") +
                            (each.doubt ? " doubt" : ""));
            return true;
        });
    return lines;
}

TEST(TypeScriptReadAgain, AnEditedProgramReadsAsAFreshOne) {
    const std::array<std::pair<std::string_view, std::string_view>, 10> swaps{{{"1", "21"},
                                                                               {"2", "hour(2)"},
                                                                               {".a", ".b"},
                                                                               {"x1", "x2"},
                                                                               {"[0]", "[1]"},
                                                                               {"weight", "other"},
                                                                               {"reverse", "slice"},
                                                                               {"{ kind", "{ ...PATCH, kind"},
                                                                               {"same(", "structuredClone("},
                                                                               {" = ", " == "}}};
    std::size_t edits = 0;
    std::size_t searches = 0;
    for (unsigned seed = 0; seed < static_cast<unsigned>(casesWanted(25)); ++seed) {
        ScriptFiles files = generateTypeScript(seed);
        std::string& text = files["main.ts"];
        typescript::TypeScriptFile document = mainOf(files);
        std::mt19937 random(seed);
        for (int step = 0; step < 5; ++step, ++edits) {
            const auto& [from, to] = swaps.at(random() % swaps.size());
            const std::size_t at = text.rfind(from, text.size() - random() % (text.size() / 3));
            if (at == std::string::npos) continue;
            document.apply({{{FileId::Root, at, at + from.size()}, std::string(to)}});
            text.replace(at, from.size(), to);
            ASSERT_EQ(readingOf(document.contents()), readingOf(mainOf(files).contents()))
                << "seed " << seed << ", at " << at << '\n'
                << text;
        }
        searches += document.changeCache().searches() - 1;
    }
    std::cout << searches << " searches for " << edits << " edits\n";
    EXPECT_LT(searches, edits);
}

} // namespace
} // namespace welkin::test
