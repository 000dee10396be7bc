#pragma once

#include "broker/kafka/config/config.h"

#include <QWidget>

#include <map>

class QLabel;
class QLineEdit;

namespace lab {

/// A field for each of Kafka's modelled settings in one scope. An empty field keeps the inherited value. As
/// the user types, a warning appears under any field whose value Kafka would refuse.
class SettingsForm : public QWidget {
    Q_OBJECT

public:
    SettingsForm(const SettingTable& table, Config own, Config inherited);

    /// Settings that have no field stay as they were.
    Config config() const;

private:
    QWidget* makeEditor(const Setting& setting, const QString& inherited);
    /// What has been typed so far, in canonical form and without the values that cannot be read yet.
    Config readableConfig() const;
    void showRefusals();

    const SettingTable& table_;
    Config own_;
    Config inherited_;
    std::map<std::string, QLineEdit*> fields_;
    std::map<std::string, QLabel*> refusals_;
};

} // namespace lab
