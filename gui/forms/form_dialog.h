#pragma once

#include "broker/sim/scenario/scenario.h"
#include "models/run/snapshot.h"
#include "models/scenario/field.h"

#include <QDialog>

#include <functional>

class QDialogButtonBox;
class QFormLayout;
class QHBoxLayout;
class QLabel;
class QTabWidget;

namespace lab {

/// A dialog that changes a scenario. Each add function makes a field, and returns a function that reads it.
/// Reading throws InputError for a bad value, and the dialog then stays open and says why.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    template <typename Value>
    using Reader = std::function<Value()>;
    using Change = std::function<void(Scenario& scenario)>;

    FormDialog(Scenario scenario, QWidget* parent);

    void setHeading(const QString& title, const QString& explanation);

    Reader<std::string> addName(const QString& label, const std::string& value);
    Reader<std::int32_t> addCount(const QString& label, std::int64_t value, std::int64_t minimum,
                                  std::int64_t maximum);
    Reader<std::uint64_t> addSeed(const QString& label, std::uint64_t value);
    Reader<Duration> addDuration(const QString& label, Duration value);
    /// The field may be left empty, and then shows the hint.
    Reader<std::optional<Duration>> addOptionalDuration(const QString& label, std::optional<Duration> value,
                                                        const QString& hint);
    Reader<double> addRate(const QString& label, double value);
    /// Asks for a number from 0 to 1. The field is empty for 0, and then shows the hint.
    Reader<double> addShare(const QString& label, double value, const QString& hint);
    Reader<QString> addText(const QString& label, const QString& value, const QString& hint = {});
    Reader<int> addChoice(const QString& label, const QStringList& choices, int current);
    Reader<bool> addCheck(const QString& label, bool isChecked);
    Reader<std::vector<std::string>> addTopics(const QString& label, const std::vector<std::string>& checked);
    /// Asks for each partition's replicas. An empty list means the default placement.
    Reader<std::vector<Brokers>> addPlacement(const QString& label, const std::vector<Brokers>& value);
    /// If a form has settings of several scopes, each has a tab.
    Reader<Config> addSettings(Scope scope, const Config& own, const Config& inherited = {});

    void onAccept(Change change) { change_ = std::move(change); }
    /// Adds a button that shows the commands which would do what the form does at that moment.
    void offerCommands(const SharedSnapshot& snapshot);
    /// The original scenario, or the changed one once the dialog has been accepted.
    const Scenario& scenario() const { return scenario_; }

    void accept() override;

private:
    /// Adds a field whose text is parsed by the same rules as a value in a scenario file.
    template <typename Value>
    Reader<Value> addParsed(const QString& label, const QString& value,
                            std::function<Value(const Field&)> parse);

    /// Empty if a field is bad, which the dialog then says.
    std::optional<Scenario> readFields();

    Scenario scenario_;
    Change change_;
    /// The fields are on its left, and the settings, if there are any, on its right.
    QHBoxLayout* body_;
    QLabel* explanation_;
    QFormLayout* rows_;
    QLabel* problem_;
    QDialogButtonBox* buttons_;
    /// Null until settings are added.
    QTabWidget* settings_ = nullptr;
};

} // namespace lab
