#include "gui/views/records/send_form.h"

#include "gui/theme/widgets.h"
#include "models/story/captions.h"
#include "models/text/words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace lab {

namespace {

constexpr int kAnyPartition = -1;
constexpr int kLargestBurst = 1'000'000;

} // namespace

SendForm::SendForm()
    : producers_(makeComboBox(tr("Producer"))),
      key_(new QLineEdit),
      value_(new QLineEdit),
      partition_(new QSpinBox),
      count_(new QSpinBox),
      poison_(new QCheckBox(tr("Poison"))),
      send_(new QPushButton(tr("Send"))),
      status_(makeParagraph({}, "muted")),
      signalButtons_(new SignalButtons(SignalButtons::Subject::Client)) {
    key_->setPlaceholderText(tr("none"));
    value_->setPlaceholderText(tr("optional"));
    partition_->setRange(kAnyPartition, kAnyPartition);
    partition_->setSpecialValueText(tr("any"));
    partition_->setToolTip(
        tr("With \"any\", the key's hash chooses. Records without a key go to the partitions in turn."));
    count_->setRange(1, kLargestBurst);
    poison_->setToolTip(tr("Every consumer's processing fails on these records"));
    send_->setProperty("role", "primary");
    // In a dialog, Return would otherwise press it a second time.
    send_->setAutoDefault(false);
    signalButtons_->setFixedHeight(30);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    const auto addField = [grid](const QString& name, QWidget* field, int row, int column, int span) {
        field->setAccessibleName(name);
        grid->addWidget(makeLabel(name, "muted"), row, column);
        grid->addWidget(field, row, column + 1, 1, span);
    };
    grid->addWidget(makeLabel(tr("Send"), "heading"), 0, 0);
    grid->addWidget(producers_, 0, 1, 1, 3);
    // At the bottom, the producer's Close button would be taken for that of a dialog.
    grid->addWidget(makeLabel(tr("Producer"), "muted"), 1, 0);
    grid->addWidget(signalButtons_, 1, 1, 1, 3);
    addField(tr("Key"), key_, 2, 0, 3);
    addField(tr("Value"), value_, 3, 0, 3);
    addField(tr("Partition"), partition_, 4, 0, 1);
    addField(tr("Count"), count_, 4, 2, 1);
    grid->addWidget(poison_, 5, 0);
    grid->addWidget(send_, 5, 1, 1, 3);
    grid->addWidget(status_, 6, 1, 1, 3);
    grid->setRowStretch(7, 1);

    connect(send_, &QPushButton::clicked, this, &SendForm::send);
    connect(key_, &QLineEdit::returnPressed, send_, &QPushButton::click);
    connect(value_, &QLineEdit::returnPressed, send_, &QPushButton::click);
    connect(producers_, &QComboBox::currentIndexChanged, this, &SendForm::showProducer);
    connect(signalButtons_, &SignalButtons::actionRequested, this, &SendForm::actionRequested);
}

void SendForm::display(const SharedSnapshot& snapshot) {
    snapshot_ = snapshot;
    QStringList names;
    for (const ProducerView& view : snapshot->producers) {
        names << filled(tr("%1, to topic %2"), view.spec.name, view.spec.topic);
    }
    setItems(*producers_, names);
    showProducer();
}

void SendForm::startTyping(const std::string& producer) {
    const auto found = std::ranges::find(snapshot_->producers, producer,
                                         [](const ProducerView& view) { return view.spec.name; });
    producers_->setCurrentIndex(static_cast<int>(found - snapshot_->producers.begin()));
    value_->setFocus();
}

const ProducerView* SendForm::producer() const {
    const int index = producers_->currentIndex();
    return index < 0 ? nullptr : &snapshot_->producers[static_cast<std::size_t>(index)];
}

void SendForm::showProducer() {
    const ProducerView* view = producer();
    send_->setEnabled(view != nullptr && view->state == ProcessState::Running);
    signalButtons_->setVisible(view != nullptr);
    if (view == nullptr) {
        status_->setText(tr("There is no producer. Add one on the Setup tab."));
        return;
    }
    const int last = snapshot_->metadata.partitionCount(snapshot_->names->topics.at(view->spec.topic)) - 1;
    // Setting the maximum again would wipe out what the user is typing.
    if (partition_->maximum() != last) {
        partition_->setMaximum(last);
    }
    status_->setText(filled(tr("%1 a second by itself\n%2"), QString::number(view->spec.rate),
                            Captions::totals(view->totals)));
    signalButtons_->display(view->spec.name, view->state);
}

void SendForm::send() {
    Produce burst{
        .producer = producer()->spec.name, .count = count_->value(), .isPoison = poison_->isChecked()};
    if (partition_->value() != kAnyPartition) {
        burst.partition = partition_->value();
    }
    if (!key_->text().isEmpty()) {
        burst.key = key_->text().toStdString();
    }
    if (!value_->text().isEmpty()) {
        burst.value = NullableBytes(value_->text().toStdString());
    }
    value_->selectAll();
    emit actionRequested(burst);
}

} // namespace lab
