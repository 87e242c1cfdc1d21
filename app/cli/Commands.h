#pragma once

#include "model/weather/ReadingMode.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

/// The commands of `welkin`, with their arguments as typed.
namespace welkin::cli {

enum class ExitStatus { Done = 0, BadInput = 1, WrongUsage = 2 };

struct AnswerOptions {
    bool asGame = false;
    bool json = false;

    ReadingMode reading() const { return asGame ? ReadingMode::AsGame : ReadingMode::Meant; }
};

struct ResolveOptions {
    std::string file;
    std::string preset;
    std::optional<std::string> cell;
    std::optional<std::string> time;
    AnswerOptions answering;
};

struct MetarOptions {
    std::vector<std::string> report;
    AnswerOptions answering;
};

struct SetOptions {
    std::string file;
    std::string key;
    std::vector<std::string> values;
    bool everywhere = false;
    std::optional<std::string> time;
    std::optional<std::string> over;
};

struct ImportOptions {
    std::string file;
    std::string reports;
    std::optional<std::string> station;
    bool withProb = false;
    bool force = false;
};

/// Which of a file's objects to use, and what to take for the values that it leaves to the running game.
struct ObjectChoice {
    std::string object;
    std::string place;
    std::vector<std::string> assumptions;
};

struct DayOptions {
    std::string file;
    std::vector<std::string> at;
    ObjectChoice choosing;
    bool json = false;
};

struct ForecastOptions : DayOptions {
    std::string from;
    std::string to;
};

struct CheckOptions {
    std::vector<std::string> files;
    bool fix = false;
    bool json = false;
    std::string format;
};

struct RouteOptions {
    std::string file;
    bool json = false;
};

struct ConvertOptions {
    std::string input;
    std::string output;
    bool force = false;
};

struct RenderOptions {
    std::uint64_t seed = 1;
    std::string file;
    std::string output;
    std::string view;
    std::string preset;
    std::optional<int> tile;
    std::string date;
    std::string time;
    std::string at;
    std::optional<int> frames;
    std::optional<int> framesASecond;
    std::string weather;
    std::optional<std::string> intensity;
    bool holdClouds = false;
    std::string size;
    std::string quality;
    std::string look;
    std::string viewpoint;
    std::string camera;
    std::string ground;
    bool markers = false;
    ObjectChoice choosing;
    AnswerOptions answering;
};

struct SheetOptions : RenderOptions {
    std::vector<std::string> hours;
    std::string rows;
    std::vector<std::string> presets;
    std::vector<std::string> places;
};

struct GoldenOptions {
    std::string file;
    bool update = false;
    bool json = false;
    ObjectChoice choosing;
};

struct FindOptions {
    std::string file;
    std::string kind;
    std::string above = "0";
    std::string phase;
    std::string hours;
    std::string at;
    std::uint64_t seed = 1;
    ObjectChoice choosing;
    AnswerOptions answering;
};

struct DoctorOptions {
    bool json = false;
};

ExitStatus resolve(const ResolveOptions& options);
ExitStatus explainReports(const MetarOptions& options);
ExitStatus set(const SetOptions& options);
ExitStatus importReports(const ImportOptions& options);
ExitStatus check(const CheckOptions& options);
ExitStatus describeRoute(const RouteOptions& options);
ExitStatus convertFile(const ConvertOptions& options);
ExitStatus day(const DayOptions& options);
ExitStatus forecast(const ForecastOptions& options);
ExitStatus find(const FindOptions& options);
ExitStatus render(const RenderOptions& options);
ExitStatus sheet(const SheetOptions& options);
ExitStatus golden(const GoldenOptions& options);
ExitStatus doctor(const DoctorOptions& options);

} // namespace welkin::cli
