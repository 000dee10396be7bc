#pragma once

#include "broker/config/config.h"

#include <QWidget>

#include <map>

class QLineEdit;

namespace lab {

/// A field for each of Kafka's modelled settings in one scope. An empty field keeps the inherited value.
class SettingsForm : public QWidget {
    Q_OBJECT

public:
    SettingsForm(Scope scope, Config own, const Config& inherited);

    /// Settings that have no field stay as they were.
    Config config() const;

private:
    QWidget* makeEditor(const Setting& setting, const QString& inherited);

    Config own_;
    std::map<std::string, QLineEdit*> fields_;
};

} // namespace lab
