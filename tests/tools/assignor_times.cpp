#include "models/assign/assign_request.h"
#include "tests/tools/tools.h"

#include <QElapsedTimer>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <fstream>

namespace lab::test {

namespace {

AssignRequest requestOf(const nlohmann::json& json) {
    AssignRequest request;
    for (const auto& [name, partitions] : json.at("topics").items()) {
        request.addTopic(name, partitions);
    }
    for (const nlohmann::json& member : json.at("members")) {
        request.addMember({.id = member.at("id"), .topics = member.at("topics")});
    }
    return request;
}

/// Times only the call to the assignor, and takes the best of six, which is how Kafka's assignors were
/// measured.
double millisToAssign(const Assignor& strategy, const AssignorInput& input) {
    qint64 best = std::numeric_limits<qint64>::max();
    for (int call = 0; call < 6; ++call) {
        QElapsedTimer timer;
        timer.start();
        const Assignment assignment = strategy.assign(input);
        best = std::min(best, timer.nsecsElapsed());
    }
    return static_cast<double>(best) / 1e6;
}

} // namespace

void timeAssignors(const QString& requests) {
    std::ifstream lines(requests.toStdString());
    for (std::string line; std::getline(lines, line);) {
        const nlohmann::json json = nlohmann::json::parse(line);
        const std::string strategy = json.at("strategy");
        const AssignRequest request = requestOf(json);
        fmt::print("{}, {} members\t{}\n", strategy, request.members().size(),
                   millisToAssign(*findAssignor(strategy), request.input()));
    }
}

} // namespace lab::test
