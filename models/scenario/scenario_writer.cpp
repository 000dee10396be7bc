#include "models/scenario/scenario_writer.h"

#include "broker/core/overloaded.h"
#include "models/scenario/scenario_file.h"
#include "models/scenario/setup_reader.h"
#include "models/text/durations.h"

#include <fmt/format.h>
#include <yaml-cpp/emitter.h>
#include <yaml-cpp/null.h>

#include <algorithm>

namespace lab {

namespace {

template <typename Enum>
std::string nameIn(const QStringList& names, Enum value) {
    return names.at(static_cast<qsizetype>(value)).toStdString();
}

class Writer {
public:
    std::string write(const Scenario& scenario) {
        out_ << YAML::BeginMap;
        field("version", ScenarioFile::kVersion);
        fieldUnless("title", scenario.title, std::string());
        field("seed", scenario.setup.seed);
        field("duration", scenario.duration);
        field("cluster", scenario.setup.cluster);
        section("topics", scenario.setup.topics);
        section("producers", scenario.setup.producers);
        section("groups", scenario.setup.groups);
        section("actions", scenario.actions);
        out_ << YAML::EndMap;
        return std::string(out_.c_str(), out_.size()) + "\n";
    }

    std::string write(const Action& action) {
        out_ << YAML::Flow << YAML::BeginMap;
        putAction(action);
        out_ << YAML::EndMap;
        return {out_.c_str() + 1, out_.size() - 2};
    }

private:
    template <typename Value>
    void field(const char* key, const Value& value) {
        out_ << YAML::Key << key << YAML::Value;
        put(value);
    }

    template <typename Value>
    void fieldUnless(const char* key, const Value& value, const Value& usual) {
        if (value != usual) {
            field(key, value);
        }
    }

    template <typename Value>
    void fieldIfAny(const char* key, const std::optional<Value>& value) {
        if (value) {
            field(key, *value);
        }
    }

    /// A list with one item a line.
    template <typename Item>
    void section(const char* key, const std::vector<Item>& items) {
        if (items.empty()) {
            return;
        }
        out_ << YAML::Key << key << YAML::Value << YAML::BeginSeq;
        for (const Item& item : items) {
            put(item);
        }
        out_ << YAML::EndSeq;
    }

    template <typename Item>
    void put(const std::vector<Item>& items) {
        out_ << YAML::Flow << YAML::BeginSeq;
        for (const Item& item : items) {
            put(item);
        }
        out_ << YAML::EndSeq;
    }

    void put(std::integral auto number) { out_ << number; }
    void put(double number) { out_ << fmt::format("{}", number); }
    void put(Duration duration) { out_ << formatDuration(duration); }
    void put(Instant time) { put(time - kStart); }
    void put(BrokerId broker) { out_ << broker.value; }
    void put(const PartitionName& partition) { put(nameOf(partition)); }

    /// yaml-cpp leaves some texts unquoted that it then cannot read back, so only the plainest go without.
    void put(const std::string& text) {
        const auto isPlain = [](char letter) {
            return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '.' || letter == '_' ||
                   letter == '-';
        };
        if (!std::ranges::all_of(text, isPlain) || text.starts_with('-') || text.starts_with('.')) {
            out_ << YAML::DoubleQuoted;
        }
        out_ << text;
    }

    template <typename Key, typename Value, typename Order>
    void put(const std::map<Key, Value, Order>& map) {
        out_ << YAML::Flow << YAML::BeginMap;
        for (const auto& [key, value] : map) {
            put(key);
            put(value);
        }
        out_ << YAML::EndMap;
    }

    void put(const ClusterSpec& cluster) {
        out_ << YAML::Flow << YAML::BeginMap;
        field("brokers", cluster.brokers);
        if (cluster.controller != ClusterSpec().controller) {
            field("controller", nameIn(controllerModeNames(), cluster.controller));
        }
        if (cluster.truncation != ClusterSpec().truncation) {
            field("truncation", nameIn(truncationRuleNames(), cluster.truncation));
        }
        fieldUnless("down", cluster.down, {});
        fieldUnless("config", cluster.config, {});
        out_ << YAML::EndMap;
    }

    void put(const TopicSpec& topic) {
        out_ << YAML::Flow << YAML::BeginMap;
        field("name", topic.name);
        if (topic.replicas.empty()) {
            field("partitions", topic.partitions);
            field("replication-factor", topic.replicationFactor);
        } else {
            field("replicas", topic.replicas);
        }
        fieldUnless("leaders", topic.leaders, {});
        fieldUnless("isr", topic.isrs, {});
        fieldUnless("log-ends", topic.logEnds, {});
        fieldUnless("config", topic.config, {});
        out_ << YAML::EndMap;
    }

    void put(const ProducerSpec& producer) {
        const ProducerSpec usual;
        out_ << YAML::Flow << YAML::BeginMap;
        field("name", producer.name);
        field("topic", producer.topic);
        fieldUnless("rate", producer.rate, usual.rate);
        fieldUnless("record-size", producer.recordSize, usual.recordSize);
        fieldUnless("keys", producer.keys, usual.keys);
        fieldUnless("start", producer.start, usual.start);
        fieldUnless("config", producer.config, usual.config);
        out_ << YAML::EndMap;
    }

    void put(const GroupSpec& group) {
        out_ << YAML::BeginMap;
        field("id", group.id.value);
        field("topics", group.topics);
        fieldUnless("config", group.config, {});
        fieldUnless("committed", group.committed, {});
        section("consumers", group.consumers);
        out_ << YAML::EndMap;
    }

    void put(const ConsumerSpec& consumer) {
        const ConsumerSpec usual;
        out_ << YAML::Flow << YAML::BeginMap;
        field("name", consumer.name);
        fieldIfAny("topics", consumer.topics);
        fieldUnless("start", consumer.start, usual.start);
        fieldUnless("processing-time", consumer.processingTime, usual.processingTime);
        fieldUnless("poll-timeout", consumer.pollTimeout, usual.pollTimeout);
        if (consumer.commit != usual.commit) {
            field("commit", nameIn(commitModeNames(), consumer.commit));
        }
        fieldUnless("config", consumer.config, usual.config);
        fieldUnless("member-id", consumer.memberId, usual.memberId);
        fieldIfAny("owns", consumer.owns);
        out_ << YAML::EndMap;
    }

    void put(const TimedAction& timed) {
        out_ << YAML::Flow << YAML::BeginMap;
        field("at", timed.at);
        putAction(timed.action);
        out_ << YAML::EndMap;
    }

    void putAction(const Action& action) {
        field("do", std::string(nameOf(verbOf(action))));
        std::visit([this](const auto& body) { putFields(body); }, action);
    }

    void putFields(const Signal& signal) { field("target", textOf(signal.target)); }

    void putFields(const LinkChange& change) {
        field("target", textOf(change.target));
        if (change.from) {
            field("from", textOf(*change.from));
        }
    }

    void putFields(const Produce& burst) {
        field("target", burst.producer);
        field("count", burst.count);
        fieldIfAny("partition", burst.partition);
        fieldIfAny("key", burst.key);
        if (burst.value && *burst.value) {
            field("value", **burst.value);
        } else if (burst.value) {
            out_ << YAML::Key << "value" << YAML::Value << YAML::Null;
        }
    }

    void putFields(const Reconfigure& change) {
        field("target", change.client);
        fieldIfAny("rate", change.rate);
        fieldIfAny("processing-time", change.processingTime);
        fieldIfAny("topics", change.topics);
        fieldUnless("config", change.config, {});
    }

    void putFields(const AddPartitions& growth) {
        field("topic", growth.topic);
        field("partitions", growth.total);
    }

    void putFields(const Reassign& move) {
        field("partition", nameOf(move.partition));
        field("replicas", move.replicas);
        fieldIfAny("throttle", move.throttle);
    }

    void putFields(const Assign& order) {
        field("target", order.consumer);
        field("partitions", order.partitions);
    }

    static void putFields(const ElectPreferred& /*election*/) {}

    void putFields(const ResetOffsets& reset) {
        const Overloaded text{
            [](LogEnd end) { return std::string(end == LogEnd::Earliest ? "earliest" : "latest"); },
            [](Offset offset) { return std::to_string(offset); },
        };
        field("group", reset.group.value);
        field("to", std::visit(text, reset.to));
    }

    YAML::Emitter out_;
};

} // namespace

std::string toYaml(const Scenario& scenario) {
    return Writer().write(scenario);
}

std::string toYaml(const Action& action) {
    return Writer().write(action);
}

} // namespace lab
