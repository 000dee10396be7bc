#include "gui/forms/form_dialog.h"

#include "broker/core/contains.h"
#include "broker/sim/world/initial_cluster.h"
#include "gui/forms/code_box.h"
#include "gui/forms/settings_form.h"
#include "gui/theme/widgets.h"
#include "models/features/terminal/equivalent_commands.h"
#include "models/scenario/edits.h"
#include "models/scenario/scenario_file.h"
#include "models/text/durations.h"
#include "models/text/words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QScrollArea>
#include <QTabWidget>

namespace lab {

FormDialog::FormDialog(Scenario scenario, QWidget* parent)
    : QDialog(parent),
      scenario_(std::move(scenario)),
      body_(new QHBoxLayout),
      explanation_(makeParagraph({}, "muted")),
      rows_(new QFormLayout),
      problem_(makeParagraph({}, "trouble")),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
    connect(buttons_, &QDialogButtonBox::accepted, this, &FormDialog::accept);
    connect(buttons_, &QDialogButtonBox::rejected, this, &FormDialog::reject);
    rows_->setHorizontalSpacing(16);
    rows_->setVerticalSpacing(12);
    problem_->hide();
    body_->setSpacing(24);
    body_->addLayout(rows_, 2);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 16, 20, 16);
    layout->setSpacing(12);
    layout->addWidget(explanation_);
    layout->addLayout(body_, 1);
    layout->addWidget(problem_);
    layout->addWidget(buttons_);
    setMinimumWidth(480);
}

void FormDialog::setHeading(const QString& title, const QString& explanation) {
    setWindowTitle(title);
    explanation_->setText(explanation);
}

template <typename Value>
FormDialog::Reader<Value> FormDialog::addParsed(const QString& label, const QString& value,
                                                std::function<Value(const Field&)> parse) {
    return [label, text = addText(label, value), parse = std::move(parse)] {
        const YamlNode node = YamlNode::typed(text());
        return parse(Field(label, node));
    };
}

FormDialog::Reader<std::string> FormDialog::addName(const QString& label, const std::string& value) {
    return addParsed<std::string>(label, toText(value), &Field::name);
}

FormDialog::Reader<std::int32_t> FormDialog::addCount(const QString& label, std::int64_t value,
                                                      std::int64_t minimum, std::int64_t maximum) {
    return addParsed<std::int32_t>(label, toText(value), [minimum, maximum](const Field& field) {
        return field.count(minimum, maximum);
    });
}

FormDialog::Reader<std::uint64_t> FormDialog::addSeed(const QString& label, std::uint64_t value) {
    return addParsed<std::uint64_t>(label, toText(value), &Field::seed);
}

FormDialog::Reader<Duration> FormDialog::addDuration(const QString& label, Duration value) {
    return addParsed<Duration>(label, toText(formatDuration(value)), &Field::duration);
}

FormDialog::Reader<std::optional<Duration>>
FormDialog::addOptionalDuration(const QString& label, std::optional<Duration> value, const QString& hint) {
    return [label, text = addText(label, value ? toText(formatDuration(*value)) : QString(), hint)] {
        return text().isEmpty() ? std::nullopt
                                : std::optional(Field(label, YamlNode::typed(text())).duration());
    };
}

FormDialog::Reader<double> FormDialog::addRate(const QString& label, double value) {
    return addParsed<double>(label, QString::number(value, 'f', QLocale::FloatingPointShortest),
                             &Field::rate);
}

FormDialog::Reader<double> FormDialog::addShare(const QString& label, double value, const QString& hint) {
    const QString shown = value > 0 ? QString::number(value, 'f', QLocale::FloatingPointShortest) : QString();
    return [label, text = addText(label, shown, hint)] {
        return text().isEmpty() ? 0 : Field(label, YamlNode::typed(text())).ratio();
    };
}

FormDialog::Reader<QString> FormDialog::addText(const QString& label, const QString& value,
                                                const QString& hint) {
    auto* field = new QLineEdit(value);
    field->setPlaceholderText(hint);
    field->setAccessibleName(label);
    rows_->addRow(label, field);
    if (rows_->rowCount() == 1) {
        field->setFocus();
        field->selectAll();
    }
    return [field] {
        return field->text().trimmed();
    };
}

FormDialog::Reader<int> FormDialog::addChoice(const QString& label, const QStringList& choices, int current) {
    QComboBox* box = makeComboBox(label);
    box->addItems(choices);
    box->setCurrentIndex(current);
    rows_->addRow(label, box);
    return [box] {
        return box->currentIndex();
    };
}

FormDialog::Reader<bool> FormDialog::addCheck(const QString& label, bool isChecked) {
    auto* box = new QCheckBox(label);
    box->setChecked(isChecked);
    rows_->addRow(QString(), box);
    return [box] {
        return box->isChecked();
    };
}

FormDialog::Reader<std::vector<std::string>> FormDialog::addTopics(const QString& label,
                                                                   const std::vector<std::string>& checked) {
    auto* list = new QListWidget;
    list->setAccessibleName(label);
    list->setProperty("role", "choices");
    list->setFlow(QListView::LeftToRight);
    list->setWrapping(true);
    list->setResizeMode(QListView::Adjust);
    list->setFixedHeight(scenario_.setup.topics.size() > 2 ? 66 : 38);
    list->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    const auto offer = [&](const std::string& topic) {
        (new QListWidgetItem(toText(topic), list))
            ->setCheckState(contains(checked, topic) ? Qt::Checked : Qt::Unchecked);
    };
    std::ranges::for_each(topicNamesOf(scenario_.setup), offer);
    offer(std::string(kOffsetsTopicName));
    if (contains(checked, kShareStateTopicName)) {
        offer(std::string(kShareStateTopicName));
    }
    rows_->addRow(label, list);
    return [list] {
        std::vector<std::string> topics;
        for (int row = 0; row < list->count(); ++row) {
            if (list->item(row)->checkState() == Qt::Checked) {
                topics.push_back(list->item(row)->text().toStdString());
            }
        }
        return topics;
    };
}

FormDialog::Reader<std::vector<Brokers>> FormDialog::addPlacement(const QString& label,
                                                                  const std::vector<Brokers>& value) {
    QStringList lists;
    for (const Brokers& replicas : value) {
        lists << Words::brokerList(replicas);
    }
    const Reader<QString> text = addText(label, lists.join("; "), tr("automatic, or as in 0, 1; 1, 2"));
    return [label, text, brokers = scenario_.setup.cluster.brokers] {
        std::vector<Brokers> placement;
        for (const QString& list : text().replace(u'；', ';').split(';', Qt::SkipEmptyParts)) {
            placement.push_back(Field(label, YamlNode::typedList(list)).replicas(brokers));
        }
        return placement;
    };
}

FormDialog::Reader<Config> FormDialog::addSettings(Scope scope, const Config& own, const Config& inherited) {
    auto* settings = new SettingsForm(scenario().setup.cluster.kafka->settings(scope), own, inherited);
    auto* scrollArea = new QScrollArea;
    scrollArea->setWidgetResizable(true);
    scrollArea->setWidget(settings);
    if (settings_ == nullptr) {
        settings_ = new QTabWidget;
        settings_->setDocumentMode(true);
        settings_->setTabBarAutoHide(true);
        auto* column = new QVBoxLayout;
        column->setSpacing(8);
        column->addWidget(makeLabel(tr("Kafka settings"), "heading"));
        column->addWidget(settings_, 1);
        body_->addLayout(column, 3);
    }
    // In the order of Scope.
    const QStringList titles{tr("Of the brokers"), tr("Of the topic"), tr("For producing"),
                             tr("For consuming"), tr("Of the group, on the brokers")};
    settings_->addTab(scrollArea, titles[static_cast<qsizetype>(scope)]);
    resizeWithinScreen(*this, {1220, 620});
    return [settings] {
        return settings->config();
    };
}

void FormDialog::offerCommands(const SharedSnapshot& snapshot) {
    constexpr int kShownLines = 5;
    auto* commands = new CodeBox(CodeBox::Contents::Commands);
    commands->setLines(kShownLines);
    commands->hide();
    auto* column = static_cast<QVBoxLayout*>(layout());
    column->insertWidget(column->indexOf(problem_), commands);

    QPushButton* button = buttons_->addButton(tr("Show the command"), QDialogButtonBox::ResetRole);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, [this, commands, snapshot] {
        if (const std::optional<Scenario> changed = readFields()) {
            commands->setCode(EquivalentCommands(*snapshot).ofChange(scenario_, *changed));
            commands->show();
            problem_->hide();
        }
    });
}

void FormDialog::accept() {
    if (std::optional<Scenario> changed = readFields()) {
        scenario_ = std::move(*changed);
        QDialog::accept();
    }
}

std::optional<Scenario> FormDialog::readFields() {
    try {
        Scenario changed = scenario_;
        change_(changed);
        trimStartState(changed.setup);
        return ScenarioFile::validated(changed);
    } catch (const InputError& error) {
        problem_->setText(error.diagnostic().cause);
        problem_->show();
        resizeWithinScreen(*this, size().expandedTo({0, layout()->minimumHeightForWidth(width())}));
        return std::nullopt;
    }
}

} // namespace lab
