#pragma once

#include "broker/sim/world/world.h"
#include "models/run/snapshot.h"
#include "models/text/language.h"

#include <QString>

#include <ostream>

inline void PrintTo(const QString& text, std::ostream* out) { // NOLINT(readability-identifier-naming)
    *out << '"' << text.toStdString() << '"';
}

namespace lab::test {

using namespace std::chrono_literals;

/// A path inside the source tree.
QString sourcePath(const QString& relative);
QString readFile(const QString& path);
std::string readBytes(const QString& path);

/// Compares with the file, or rewrites it if LAB_UPDATE is set.
void expectMatchesFile(const QString& actual, const QString& path);

/// Switches the language for as long as this object lives.
class InLanguage {
public:
    explicit InLanguage(Language language) { Languages::use(language); }
    ~InLanguage() { Languages::use(Language::English); }
    InLanguage(const InLanguage&) = delete;
    InLanguage& operator=(const InLanguage&) = delete;
};

bool hasChinese(const QString& text);

Scenario parse(const QString& yaml);

World runTo(const Scenario& scenario, Duration time);

/// Three brokers, topic `first`, producer P0 and group `test`. Each field is a piece of YAML.
struct Classroom {
    int partitions = 7;
    QString producer = "rate: 0";
    QString config = "auto.offset.reset: earliest";
    QString consumers = "C0, C1, C2";
    QString cluster;
    QString actions;
    /// The topic's settings.
    QString topic;
    QString kafka = "3.9";

    QString yaml() const;
    Scenario scenario() const { return parse(yaml()); }
    World runTo(Duration time) const;
    SharedSnapshot snapshotAt(Duration time) const;
};

inline const GroupId kGroup{"test"};

/// The events of one kind, with their times.
template <typename Kind>
std::vector<std::pair<Duration, Kind>> eventsOf(const World& world) {
    std::vector<std::pair<Duration, Kind>> found;
    for (const Event& event : world.events()) {
        if (const Kind* body = event.as<Kind>()) {
            found.emplace_back(event.at - kStart, *body);
        }
    }
    return found;
}

std::vector<ErrorCode> errorsOf(const World& world, const std::string& client);
/// The high watermark of each partition of topic `first`.
std::vector<Offset> highWatermarks(const World& world);
std::string reportOf(const Scenario& scenario, const World& world);

/// One of the scenarios that come with the program, by its file's name without the suffix.
Scenario example(const QString& name);

SharedSnapshot snapshotOf(const Scenario& scenario, Duration time, const Watch& watch = {});
/// What the lab tells of the first group at that time.
std::string narrationOf(const Scenario& scenario, Duration time);
inline std::string narrationOf(const Classroom& classroom, Duration time) {
    return narrationOf(classroom.scenario(), time);
}

/// The names of a data folder's files that match the pattern, without their suffixes.
std::vector<std::string> dataFileNames(const QString& folder, const QString& pattern);
/// Names each test of a suite whose parameters are dataFileNames().
inline constexpr auto kNameOfFileTest = [](const auto& test) {
    return QString::fromStdString(test.param).replace('-', '_').toStdString();
};

} // namespace lab::test
