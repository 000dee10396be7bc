#include "models/shell/program/text_files.h"

#include "broker/kafka/controller/placement.h"
#include "broker/kafka/protocol/log_admin_messages.h"
#include "models/scenario/limits.h"
#include "models/shell/program/failures.h"
#include "models/text/words.h"

#include <QDir>

namespace lab::shell {

QString absolutePath(const QString& folder, const QString& name) {
    if (name == "~" || name.startsWith("~/")) {
        return QDir::cleanPath(kHomeFolder + name.mid(1));
    }
    return QDir::cleanPath(name.startsWith('/') ? name : folder + '/' + name);
}

bool isReadOnly(const QString& path) {
    return path == "/" || (path + '/').startsWith("/data/");
}

QStringList linesIn(const QString& text) {
    QStringList lines = text.split('\n');
    if (lines.back().isEmpty()) {
        lines.removeLast();
    }
    return lines;
}

TextFiles::TextFiles(const ClusterConfig& cluster) {
    const auto add = [this](const QString& name, const QString& text) {
        texts_[filled("%1/config/%2.properties", kHomeFolder, name)] = text;
    };
    add("consumer", "bootstrap.servers=localhost:9092\ngroup.id=test-consumer-group\n");
    add("producer", "bootstrap.servers=localhost:9092\ncompression.type=none\n");
    // Courses start every broker from this file, so it is without the two lines that name a broker.
    add("server", "# Each broker has a file of its own: server-N.properties\n" +
                      serverProperties(cluster, {}).section('\n', 2));
    for (const BrokerId broker : firstBrokers(cluster.brokers)) {
        add("server-" + toText(broker), serverProperties(cluster, broker));
    }
}

QString TextFiles::serverProperties(const ClusterConfig& cluster, BrokerId broker) {
    QString text =
        filled("%1=%2\nlog.dirs=%3\n", cluster.mode == ControllerMode::Kraft ? "node.id" : "broker.id",
               broker, logDirOf(broker));
    for (const auto& [key, value] : cluster.settings) {
        text += filled("%1=%2\n", key, value);
    }
    return text;
}

std::optional<QString> TextFiles::read(const QString& path) const {
    return texts_.contains(path) ? std::optional(texts_[path]) : std::nullopt;
}

void TextFiles::write(const QString& path, const QString& text) {
    if (isReadOnly(path)) {
        throw Failure(path + ": Read-only file system");
    }
    if (text.size() > limits::kTypedBytes) {
        throw Failure(filled("%1: File too large (the limit is %2 MiB)", path, limits::kTypedBytes >> 20));
    }
    if (!texts_.contains(path) && texts_.size() >= kMostFiles) {
        throw Failure(filled("%1: No space left on device (the limit is %2 files)", path, kMostFiles));
    }
    texts_[path] = text;
}

} // namespace lab::shell
