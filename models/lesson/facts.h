#pragma once

#include "models/lesson/scene.h"
#include "models/lesson/value.h"

#include <span>

namespace lab {

/// One use of a fact, such as leader(first-0), in a scene. Each accessor either finds what an argument names,
/// or throws an InputError that says what was expected.
class FactCall {
    Q_DECLARE_TR_FUNCTIONS(FactCall)

public:
    FactCall(QString fact, std::vector<Value> arguments, const Scene& scene, std::span<const Scene> earlier)
        : fact_(std::move(fact)), arguments_(std::move(arguments)), scene_(scene), earlier_(earlier) {}

    const Snapshot& snapshot() const { return *scene_.data.snapshot; }
    const ChartData& data() const { return scene_.data; }
    const Scene& scene() const { return scene_; }
    std::size_t arguments() const { return arguments_.size(); }

    const Value& value(std::size_t index) const;
    std::int64_t amount(std::size_t index, Value::Kind kind = Value::Kind::Number) const;
    std::string name(std::size_t index) const;
    std::size_t choice(std::size_t index, const QStringList& choices) const;
    const Scene& step(std::size_t index) const;
    const GroupView& group(std::size_t index) const;
    const ConsumerView& consumer(std::size_t index) const;
    const ProducerView& producer(std::size_t index) const;
    const BrokerView& broker(std::size_t index) const;
    TopicPartition partition(std::size_t index) const;
    /// The partition as the group on view sees it, with its owner and lag.
    const PartitionView& readPartition(std::size_t index) const;

    const GroupView& groupOnView() const;
    /// Returns the scene's log, pipeline or comparison. Throws InputError, naming `chart`, if the scene lacks
    /// it.
    template <typename Pointer>
    const auto& require(const Pointer& part, const char* chart) const {
        if (!part) {
            refuseChart(chart);
        }
        return *part;
    }

private:
    [[noreturn]] void refuse(std::size_t index, const QString& wanted) const;
    [[noreturn]] void refuseChart(const char* chart) const;

    QString fact_;
    std::vector<Value> arguments_;
    const Scene& scene_;
    std::span<const Scene> earlier_;
};

/// Something that a lesson can ask of a run.
struct Fact {
    const char* name;
    /// The most arguments that it takes.
    std::size_t arguments;
    Value (*answer)(const FactCall& call);
};

std::span<const Fact> groupFacts();
std::span<const Fact> clusterFacts();
std::span<const Fact> outcomeFacts();
const std::vector<Fact>& allFacts();

/// The scene of the step with that id. Throws InputError.
const Scene& sceneNamed(const QString& id, std::span<const Scene> scenes);

/// The latest event of this kind that `matches` accepts; null if there has been none.
template <typename Kind, typename Predicate>
const Kind* latestEvent(const Snapshot& snapshot, Predicate matches) {
    for (std::size_t end = snapshot.events.size(); end > 0; --end) {
        if (const Kind* body = snapshot.events[end - 1].as<Kind>(); body != nullptr && matches(*body)) {
            return body;
        }
    }
    return nullptr;
}

} // namespace lab
