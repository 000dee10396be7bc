#pragma once

#include "models/evidence/watch/watched_cluster.h"

#include <QDialog>

class QLabel;
class QLineEdit;

namespace lab {

/// Asks which real cluster to watch, and stays open until the cluster has answered. It stores no secrets.
class ConnectDialog : public QDialog {
    Q_OBJECT

public:
    explicit ConnectDialog(QWidget* parent);

    /// Call this once the dialog has been accepted.
    std::unique_ptr<WatchedCluster> takeCluster() { return std::move(cluster_); }
    /// The warnings about the properties file.
    const QStringList& warnings() const { return warnings_; }

private:
    QLineEdit* makeField(const char* key, const QString& name, const QString& hint);
    QLayout* makeRows();
    void connectToCluster();
    void showStatus(const QString& text, bool isTrouble);

    QLineEdit* bootstrap_;
    QLineEdit* properties_;
    QLineEdit* groups_;
    QLineEdit* topics_;
    QLabel* status_;
    QLabel* problem_;
    std::unique_ptr<WatchedCluster> cluster_;
    QStringList warnings_;
};

} // namespace lab
