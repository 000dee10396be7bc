#include "gui/forms/client_code_dialog.h"

#include "gui/forms/code_box.h"
#include "gui/theme/theme.h"
#include "gui/theme/widgets.h"
#include "models/features/terminal/client_code.h"
#include "models/features/terminal/equivalent_commands.h"
#include "models/text/words.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QTabWidget>
#include <QVBoxLayout>

namespace lab {

namespace {

/// The client's code, and the command that comes closest to it.
std::pair<ClientCode, QString> codeOfClient(const Snapshot& snapshot, const std::string& client) {
    const KafkaVersion& kafka = *snapshot.cluster.config->kafka;
    for (const GroupView& group : snapshot.groups) {
        if (const std::optional<ConsumerIndex> index =
                group.indexOfConsumer(snapshot.names->nodes.at(client))) {
            const ConsumerSpec& spec = group.consumers[*index].spec;
            return {ClientCode::of(group.id, spec, kafka), EquivalentCommands(snapshot).of(group.id, spec)};
        }
    }
    const ProducerSpec& spec = snapshot.findProducer(client)->spec;
    return {ClientCode::of(spec, kafka), EquivalentCommands(snapshot).of(spec)};
}

} // namespace

ClientCodeDialog::ClientCodeDialog(const Snapshot& snapshot, const std::string& client, QWidget* parent)
    : QDialog(parent) {
    setWindowTitle(filled(tr("The code of %1"), client));
    const auto [code, command] = codeOfClient(snapshot, client);
    auto* tabs = new QTabWidget;
    tabs->addTab(new CodeBox(CodeBox::Contents::Program, code.java), "Client.java");
    tabs->addTab(new CodeBox(CodeBox::Contents::Program, code.properties), "client.properties");
    tabs->addTab(new CodeBox(CodeBox::Contents::Commands, command), tr("Command"));
    for (int tab = 0; tab < tabs->count(); ++tab) {
        tabs->widget(tab)->layout()->setContentsMargins(0, 8, 0, 0);
    }

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(makeParagraph(
        tr("The program has this client's settings and its loop. The command has only its settings."),
        "muted"));
    layout->addWidget(tabs, 1);
    layout->addWidget(buttons);
    resizeWithinScreen(*this, {theme::enlarged(960), theme::enlarged(640)});
}

} // namespace lab
