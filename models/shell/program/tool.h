#pragma once

#include "models/shell/program/admin.h"
#include "models/shell/program/options.h"
#include "models/shell/program/program.h"

#include <span>

namespace lab::shell {

/// A tool's surroundings during one pass through its code.
struct ToolContext : ProgramContext {
    QString pathOf(const QString& name) const { return absolutePath(folderAtStart, name); }
    /// The text of a file as it was when the tool started. Throws Failure.
    QString readFile(const QString& name) const;
    /// The same for a file of properties.
    Config readProperties(const QString& name) const;

    /// Gives the name an id, whether or not such a topic exists. Throws KafkaException if it is illegal.
    TopicId nameTopic(const QString& name) const;
    /// Empty unless the image has that topic.
    std::optional<TopicId> findTopic(const MetadataImage& image, const QString& name) const;
    QString nameOf(TopicId topic) const;
    QString nameOf(TopicPartition partition) const;

    /// Has another program go on in the tool's place, once the tool has returned.
    template <typename Successor>
    void become(Successor program) const {
        successor = std::make_unique<Successor>(std::move(program));
    }

    const QStringList& arguments;
    /// Empty for a command of the shell's own, which reads `arguments` itself.
    const Options& options;
    const QString& folderAtStart;
    const TextFiles& filesAtStart;
    Admin& admin;
    std::unique_ptr<Program>& successor;
};

/// What a tool does if it is given the option `name`, such as "describe".
struct ToolAction {
    const char* name = "";
    void (*run)(const ToolContext& context) = nullptr;
};

/// Returns the one action whose option was given. Throws UsageError.
const ToolAction& chosenAction(const Options& options, std::span<const ToolAction> actions);

/// A command that can be typed.
struct Tool {
    const char* name = "";
    const char* summary = "";
    /// It is run from its start again and again, until it no longer throws Waiting. So it may change things,
    /// other than by requests, only after its last call of the admin client.
    void (*run)(const ToolContext& context) = nullptr;

    // The rest is only for Kafka's tools.

    const char* mainClass = "";
    OptionTable options;
    /// Whether it reads the words that belong to no option.
    bool takesOperands = false;
    /// How it prints a KafkaException that ends it. "{message}" and "{exception}" stand for its parts.
    const char* failure = "{exception}";
    /// How it warns of a former name, %1, of the option %2.
    const char* deprecation =
        "Option --%1 is deprecated and will be removed in a future version. Use --%2 instead.";
    /// How long it tries a call, given its options. Null for default.api.timeout.ms.
    Duration (*timeout)(const Options& options, const KafkaVersion& kafka) = nullptr;
    /// If it is set, only a version of Kafka with that feature has the tool.
    bool KafkaVersion::* feature = nullptr;

    bool isOfKafka() const { return *mainClass != '\0'; }
    bool existsUnder(const KafkaVersion& kafka) const { return feature == nullptr || kafka.*feature; }
    QString help(const KafkaVersion& kafka) const;
};

// Most of Kafka's tools have these two.
inline constexpr Option kBootstrapServer{"bootstrap-server", "ADDRESS",
                                         "Required. Any address means the lab's cluster."};
inline constexpr Option kAdminConfig{.name = "command-config",
                                     .value = "FILE",
                                     .help = "Settings of the admin client. They have no effect here.",
                                     .isOfAdminClient = true};

} // namespace lab::shell
