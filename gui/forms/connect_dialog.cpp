#include "gui/forms/connect_dialog.h"

#include "gui/forms/file_dialogs.h"
#include "gui/theme/widgets.h"
#include "models/io/errors.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>

namespace lab {

ConnectDialog::ConnectDialog(QWidget* parent)
    : QDialog(parent),
      bootstrap_(makeField("watch/bootstrap", tr("Bootstrap server"), "localhost:9092")),
      properties_(makeField("watch/properties", tr("Properties file"), tr("Only for TLS or SASL"))),
      groups_(makeField("watch/groups", tr("Groups"), tr("All; or as in billing, audit-*"))),
      topics_(makeField("watch/topics", tr("Topics"), tr("All; or as in orders, log-*"))),
      status_(makeParagraph({}, "muted")),
      problem_(makeParagraph({}, "trouble")) {
    setWindowTitle(ConnectDialog::tr("Connect to a cluster"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(ConnectDialog::tr("Connect"));
    connect(buttons, &QDialogButtonBox::accepted, this, &ConnectDialog::connectToCluster);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 16, 20, 16);
    column->setSpacing(12);
    column->addWidget(
        makeParagraph(ConnectDialog::tr("The lab only looks, about once a second. It never joins a group, "
                                        "commits or creates a topic, and it keeps no password."),
                      "muted"));
    column->addLayout(makeRows());
    column->addWidget(status_);
    column->addWidget(problem_);
    column->addWidget(buttons);
    setMinimumWidth(560);
    showStatus({}, false);
    bootstrap_->setFocus();
}

QLineEdit* ConnectDialog::makeField(const char* key, const QString& name, const QString& hint) {
    auto* field = new QLineEdit(QSettings().value(key).toString());
    field->setAccessibleName(name);
    field->setPlaceholderText(hint);
    // The fields are saved only after a successful connection, so a password that was typed in place of the
    // address or the file is not stored.
    connect(this, &QDialog::accepted, field, [field, key] { QSettings().setValue(key, field->text()); });
    return field;
}

QLayout* ConnectDialog::makeRows() {
    auto* browse = new QPushButton(tr("Choose…"));
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, this, [this] {
        if (const QString path =
                askWhatToOpen(this, tr("Properties (*.properties *.conf *.config);;All files (*)"));
            !path.isEmpty()) {
            properties_->setText(path);
        }
    });
    auto* file = new QHBoxLayout;
    file->addWidget(properties_, 1);
    file->addWidget(browse);

    auto* rows = new QFormLayout;
    rows->setHorizontalSpacing(16);
    rows->addRow(bootstrap_->accessibleName(), bootstrap_);
    rows->addRow(properties_->accessibleName(), file);
    rows->addRow(groups_->accessibleName(), groups_);
    rows->addRow(topics_->accessibleName(), topics_);
    return rows;
}

void ConnectDialog::connectToCluster() {
    cluster_.reset();
    try {
        WatchTarget target = WatchTarget::of(bootstrap_->text(), properties_->text().trimmed());
        target.groups = NameFilter(groups_->text().split(','));
        target.topics = NameFilter(topics_->text().split(','));
        warnings_ = target.warnings;
        cluster_ = std::make_unique<WatchedCluster>(target);
    } catch (const InputError& error) {
        showStatus(error.what(), true);
        return;
    }
    showStatus(tr("Connecting…"), false);
    connect(cluster_.get(), &WatchedCluster::looked, this, &QDialog::accept);
    connect(cluster_.get(), &WatchedCluster::failed, this,
            [this](const QString& message) { showStatus(message, true); });
}

void ConnectDialog::showStatus(const QString& text, bool isTrouble) {
    (isTrouble ? problem_ : status_)->setText(text);
    status_->setVisible(!isTrouble && !text.isEmpty());
    problem_->setVisible(isTrouble);
    resize(width(), layout()->totalHeightForWidth(width()));
}

} // namespace lab
