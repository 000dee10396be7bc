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

    // An action's describe() calls these.
    void required(const char* key, const auto& value, const auto&... /*rules*/) { field(key, value); }
    void optional(const char* key, std::integral auto number, Bounds /*bounds*/) { field(key, number); }
    void optional(const char* key, const ConfigChange& config) { fieldUnlessEmpty(key, config); }
    void optional(const char* key, bool flag) { fieldUnless(key, flag, false); }
    void optional(const char* key, ProcessSignal signal) { field(key, std::string(verbOf(Signal{signal}))); }

    template <typename Value>
    void optional(const char* key, const std::optional<Value>& value, const auto&... /*rules*/) {
        fieldIfAny(key, value);
    }

private:
    template <typename Value>
    void field(const char* key, const Value& value) {
        out_ << YAML::Key << key << YAML::Value;
        put(value);
    }

    void fieldUnlessEmpty(const char* key, const auto& items) {
        if (!items.empty()) {
            field(key, items);
        }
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
    void put(const GroupId& group) { put(group.value); }
    void put(const Target& target) { put(textOf(target)); }

    void put(const NullableBytes& bytes) {
        if (bytes) {
            put(*bytes);
        } else {
            out_ << YAML::Null;
        }
    }

    void put(const ResetOffsets::Position& position) {
        const Overloaded text{
            [](LogEnd end) { return std::string(end == LogEnd::Earliest ? "earliest" : "latest"); },
            [](Offset offset) { return std::to_string(offset); },
        };
        put(std::visit(text, position));
    }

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
        if (cluster.kafka != ClusterSpec().kafka) {
            out_ << YAML::Key << "kafka" << YAML::Value << YAML::DoubleQuoted
                 << std::string(cluster.kafka->name);
        }
        field("brokers", cluster.brokers);
        if (cluster.controller != ClusterSpec().controller) {
            field("controller", nameIn(controllerModeNames(), cluster.controller));
        }
        if (cluster.truncation != ClusterSpec().truncation) {
            field("truncation", nameIn(truncationRuleNames(), cluster.truncation));
        }
        if (cluster.createsInternalTopicsLate) {
            field("internal-topics", std::string("on-first-use"));
        }
        fieldUnlessEmpty("down", cluster.down);
        fieldUnlessEmpty("config", cluster.config);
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
        fieldUnlessEmpty("leaders", topic.leaders);
        fieldUnlessEmpty("isr", topic.isrs);
        fieldUnlessEmpty("elr", topic.elrs);
        fieldUnlessEmpty("log-ends", topic.logEnds);
        fieldUnlessEmpty("config", topic.config);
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
        fieldUnless("hot-key", producer.hotKeyShare, usual.hotKeyShare);
        if (producer.placement != usual.placement) {
            field("placement", nameIn(placementNames(), producer.placement));
        }
        fieldIfAny("transaction", producer.transaction);
        fieldUnless("start", producer.start, usual.start);
        fieldIfAny("restart-after", producer.restartAfter);
        fieldUnless("config", producer.config, usual.config);
        out_ << YAML::EndMap;
    }

    void put(const GroupSpec& group) {
        out_ << YAML::BeginMap;
        field("id", group.id.value);
        if (group.isShare) {
            field("type", nameIn(groupKindNames(), group.isShare));
        }
        field("topics", group.topics);
        fieldUnlessEmpty("config", group.config);
        fieldUnlessEmpty("group-config", group.groupConfig);
        fieldUnlessEmpty("committed", group.committed);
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
        fieldUnless("assign-time", consumer.assignTime, usual.assignTime);
        fieldUnless("revoke-time", consumer.revokeTime, usual.revokeTime);
        fieldUnless("poll-timeout", consumer.pollTimeout, usual.pollTimeout);
        if (consumer.commit != usual.commit) {
            field("commit", nameIn(commitModeNames(), consumer.commit));
        }
        if (consumer.onError != usual.onError) {
            field("on-error", nameIn(onErrorNames(), consumer.onError));
        }
        fieldIfAny("restart-after", consumer.restartAfter);
        fieldUnless("config", consumer.config, usual.config);
        fieldIfAny("output", consumer.output);
        fieldUnless("producer-config", consumer.producerConfig, usual.producerConfig);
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

    void putAction(Action action) {
        field("do", std::string(verbOf(action)));
        std::visit([this](auto& body) { body.describe(*this); }, action);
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
