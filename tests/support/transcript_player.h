#pragma once

#include "tests/support/bare_cluster.h"

namespace lab::test {

/// Plays the commands of a transcript on a BareCluster. tests/data/README.md lists them.
class TranscriptPlayer {
public:
    /// Plays the transcript's commands, and returns it with the recorded output replaced by the new output.
    static QString replay(const QString& transcript);

private:
    /// A command's words, and its options of the form key=value.
    struct Command {
        explicit Command(const QString& line);
        Partitions partitions(const QString& key) const;

        QStringList words;
        QMap<QString, QString> options;
    };

    QStringList play(const Command& command);
    void startCluster(const Command& command);
    ClientRequest requestOf(const Command& command);
    JoinGroupRequest joinOf(const Command& command);
    ConsumerGroupHeartbeatRequest heartbeatOf(const Command& command);
    ProduceRequest produceOf(const Command& command) const;
    /// Keeps the member id and the generation that an answer has given, as a client would.
    void remember(const Delivery& answer);
    QStringList logs() const;
    NodeId node(const QString& name) const { return cluster_->names().nodes.at(name.toStdString()); }
    MemberIdentity& identityOf(NodeId consumer);

    std::optional<BareCluster> cluster_;
    std::int32_t brokers_ = 1;
    std::map<NodeId, MemberIdentity> identities_;
};

} // namespace lab::test
