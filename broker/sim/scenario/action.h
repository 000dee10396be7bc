#pragma once

#include "broker/core/time.h"
#include "broker/core/variants.h"
#include "broker/kafka/config/config.h"
#include "broker/kafka/protocol/data_messages.h"
#include "broker/kafka/storage/transaction_marker.h"
#include "broker/runtime/process_signal.h"
#include "broker/sim/scenario/action_fields.h"

#include <array>
#include <limits>
#include <optional>
#include <vector>

namespace lab {

// The actions, which are what a user can do to a run. In each, kVerbs has the words that name the action in
// scenario files and reports. An action with several words has a `verb`, whose values are in the same order.

/// The most records that all logs together may hold.
inline constexpr std::int64_t kMaxStoredRecords = 200'000'000;

struct Signal {
    static constexpr std::array kVerbs{"kill", "stop", "start", "freeze", "thaw"};

    ProcessSignal verb = ProcessSignal::Kill;
    Target target;

    void describe(auto& fields) { fields.required("target", target); }
    bool operator==(const Signal&) const = default;
};

/// A kill of a broker, whose logs also lose what had not reached the disk.
struct PowerCut {
    static constexpr std::array kVerbs{"power-cut"};

    Target target;
    /// What was appended in this last stretch of time is lost.
    Duration lose{};

    void describe(auto& fields) {
        fields.required("target", target);
        fields.required("lose", lose);
    }
    bool operator==(const PowerCut&) const = default;
};

struct LinkChange {
    static constexpr std::array kVerbs{"cut", "heal"};

    enum class Verb {
        Cut,
        Heal,
    };

    Verb verb = Verb::Cut;
    Target target;
    /// The other end of the link. If it is empty, the links to all other nodes change.
    std::optional<Target> from;

    void describe(auto& fields) {
        fields.required("target", target);
        fields.optional("from", from);
    }
    bool operator==(const LinkChange&) const = default;
};

struct Produce {
    static constexpr std::array kVerbs{"produce"};

    std::string producer;
    std::int64_t count = 1;
    std::optional<std::int32_t> partition;
    NullableBytes key;
    /// If it is empty, the producer makes up a value as usual. If it holds a null, the record is a tombstone.
    std::optional<NullableBytes> value;
    /// Every consumer's processing throws on these records.
    bool isPoison = false;

    void describe(auto& fields) {
        fields.required("target", producer, NameOf::Producer);
        fields.optional("count", count, Bounds{1, kMaxStoredRecords});
        fields.optional("partition", partition, Bounds{0, kMaxPartitions});
        fields.optional("key", key);
        fields.optional("value", value);
        fields.optional("poison", isPoison);
    }
    bool operator==(const Produce&) const = default;
};

/// Ends a producer's open transaction, after the records that it has been asked to send so far.
struct EndTransaction {
    static constexpr std::array kVerbs{"abort", "commit"};

    TransactionResult verb = TransactionResult::Commit;
    std::string producer;

    void describe(auto& fields) { fields.required("target", producer, NameOf::Producer); }
    bool operator==(const EndTransaction&) const = default;
};

struct Reconfigure {
    static constexpr std::array kVerbs{"set"};

    std::string client;
    /// `rate` applies only to a producer, and `processingTime` and `topics` only to a consumer.
    std::optional<double> rate;
    std::optional<Duration> processingTime;
    std::optional<std::vector<std::string>> topics;
    /// These settings take effect at the client's next start.
    ConfigChange config;

    void describe(auto& fields) {
        fields.required("target", client, NameOf::Client);
        fields.optional("rate", rate);
        fields.optional("processing-time", processingTime);
        fields.optional("topics", topics);
        fields.optional("config", config);
    }
    bool operator==(const Reconfigure&) const = default;
};

/// Ends a group's consumers in their listed order, a few at a time, and starts each again.
struct RollingRestart {
    static constexpr std::array kVerbs{"rolling-restart"};

    GroupId group;
    /// The time from one batch to the next, and from a consumer's end to its start.
    Duration every{};
    Duration down{};
    /// Stop or Kill.
    ProcessSignal how = ProcessSignal::Stop;
    std::int64_t batch = 1;
    /// Each consumer starts again with these settings.
    ConfigChange config;

    /// How long after the action the consumer at that place in the list is ended.
    Duration turnOf(std::size_t place) const { return static_cast<std::int64_t>(place) / batch * every; }
    /// How long after the action the last of that many consumers is started again.
    Duration lengthFor(std::size_t consumers) const {
        return consumers > 0 ? turnOf(consumers - 1) + down : Duration();
    }

    void describe(auto& fields) {
        fields.required("group", group);
        fields.required("every", every);
        fields.required("down", down);
        fields.optional("how", how);
        fields.optional("batch", batch, Bounds{1, std::numeric_limits<std::int32_t>::max()});
        fields.optional("config", config);
    }
    bool operator==(const RollingRestart&) const = default;
};

struct AddPartitions {
    static constexpr std::array kVerbs{"add-partitions"};

    std::string topic;
    std::int32_t total = 0;

    void describe(auto& fields) {
        fields.required("topic", topic, NameOf::Topic);
        fields.required("partitions", total, Bounds{1, kMaxPartitions});
    }
    bool operator==(const AddPartitions&) const = default;
};

struct Reassign {
    static constexpr std::array kVerbs{"reassign"};

    PartitionName partition;
    /// The preferred leader comes first. The controller, not the scenario, checks that these brokers exist.
    Brokers replicas;
    /// The bytes a second at which each new replica may copy the log.
    std::optional<std::int64_t> throttle;

    void describe(auto& fields) {
        fields.required("partition", partition);
        fields.required("replicas", replicas);
        fields.optional("throttle", throttle, Bounds{1, std::numeric_limits<std::int32_t>::max()});
    }
    bool operator==(const Reassign&) const = default;
};

struct ElectPreferred {
    static constexpr std::array kVerbs{"elect-preferred"};

    static void describe(auto& /*fields*/) {}
    bool operator==(const ElectPreferred&) const = default;
};

struct ResetOffsets {
    static constexpr std::array kVerbs{"reset-offsets"};

    using Position = std::variant<LogEnd, Offset>;

    GroupId group;
    Position to;

    void describe(auto& fields) {
        fields.required("group", group);
        fields.required("to", to);
    }
    bool operator==(const ResetOffsets&) const = default;
};

/// Under the manual strategy, gives the partitions to the consumer from now on.
struct Assign {
    static constexpr std::array kVerbs{"assign"};

    std::string consumer;
    std::vector<PartitionName> partitions;

    void describe(auto& fields) {
        fields.required("target", consumer, NameOf::Consumer);
        fields.required("partitions", partitions);
    }
    bool operator==(const Assign&) const = default;
};

inline constexpr std::int32_t kMaxTerminals = 9;

/// Text that is typed into a terminal, with Enter after each of its lines.
struct TypeText {
    static constexpr std::array kVerbs{"type"};

    std::string text;
    std::int32_t terminal = 1;

    void describe(auto& fields) {
        fields.required("text", text);
        fields.optional("terminal", terminal, Bounds{1, kMaxTerminals});
    }

    bool operator==(const TypeText&) const = default;
};

/// A key that interrupts the command in a terminal, or ends its input.
struct ControlKey {
    static constexpr std::array kVerbs{"ctrl-c", "ctrl-d"};
    enum class Verb {
        Interrupt,
        EndOfInput,
    };

    Verb verb = Verb::Interrupt;
    std::int32_t terminal = 1;

    void describe(auto& fields) { fields.optional("terminal", terminal, Bounds{1, kMaxTerminals}); }

    bool operator==(const ControlKey&) const = default;
};

/// These are done to a process, to the network or at a terminal, at once.
using MachineAction = std::variant<Signal, PowerCut, LinkChange, Produce, EndTransaction, Reconfigure,
                                   RollingRestart, Assign, TypeText, ControlKey>;
/// These are requests to the cluster, which the administrator sends and the cluster may refuse.
using AdminAction = std::variant<AddPartitions, Reassign, ElectPreferred, ResetOffsets>;
using Action = Joined<MachineAction, AdminAction>;

bool isAdminAction(const Action& action);
/// Returns one action for each verb, with its fields still at their defaults.
std::vector<Action> blankActions();
/// The action's verb, as scenario files and reports spell it.
std::string_view verbOf(const Action& action);
/// Empty for an action that is not done to a node.
std::optional<Target> targetOf(Action action);

/// Empty for an action that is not done at a terminal.
std::optional<std::int32_t> terminalOf(const Action& action);

/// Whether the action sends that signal. A power cut counts as a kill.
bool does(const Action& action, ProcessSignal signal);
/// Whether the action changes links in that way.
bool does(const Action& action, LinkChange::Verb verb);

struct TimedAction {
    Instant at;
    Action action;

    bool operator==(const TimedAction&) const = default;
};

} // namespace lab
