#include "gui/window/document.h"

#include "gui/forms/paste_dialog.h"
#include "gui/theme/widgets.h"
#include "gui/window/file_dialogs.h"
#include "models/scenario/scenario_file.h"
#include "models/text/words.h"

#include <QFileInfo>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>

namespace lab {

namespace {

constexpr const char* kRecentKey = "recentFiles";
constexpr qsizetype kRecentFiles = 8;

void rememberRecent(const QString& path) {
    QStringList recent = QSettings().value(kRecentKey).toStringList();
    recent.removeAll(path);
    recent.prepend(path);
    QSettings().setValue(kRecentKey, recent.mid(0, kRecentFiles));
}

} // namespace

Document::Document(Session& session, const QString& path, QWidget* window)
    : QObject(window), session_(session), window_(window) {
    markSaved(path);
    connect(&session_, &Session::scenarioChanged, this, &Document::showTitle);
}

void Document::createNew() {
    if (mayDiscard()) {
        start(ScenarioFile::classicExperiment(), {});
    }
}

void Document::chooseAndOpen() {
    const Pause pause(session_);
    if (const QString path = askWhatToOpen(window_, fileFilter()); !path.isEmpty()) {
        open(path);
    }
}

void Document::open(const QString& path) {
    try {
        LoadedScenario loaded = ScenarioFile::load(path);
        if (!mayDiscard()) {
            return;
        }
        start(std::move(loaded.scenario), path);
        QStringList warnings;
        for (const Diagnostic& warning : loaded.warnings) {
            warnings << warning.describe({});
        }
        if (!warnings.isEmpty()) {
            emit noticed(Words::list(warnings));
        }
    } catch (const InputError& error) {
        showProblem(window_, tr("Not opened"), error.what());
    }
}

void Document::paste(const QString& text) {
    std::shared_ptr<const Import> import;
    {
        const Pause pause(session_);
        import = PasteDialog::import(text, window_);
    }
    if (import) {
        start(*import);
    }
}

void Document::start(const Import& import) {
    if (mayDiscard()) {
        session_.setPlaying(false);
        start(import.scenario(), {});
        emit imported(import.notes());
    }
}

void Document::watch(std::unique_ptr<LiveFeed> cluster) {
    start(*cluster->scenario(), {});
    session_.attach(std::move(cluster));
}

/// What real clients have done is never saved.
bool Document::isModified() const {
    const Scenario& present = session_.scenario();
    return std::tie(present.title, present.duration, present.setup, present.actions) !=
           std::tie(saved_.title, saved_.duration, saved_.setup, saved_.actions);
}

bool Document::save() {
    return path_.isEmpty() ? chooseAndSave() : saveAs(path_);
}

bool Document::chooseAndSave() {
    const Pause pause(session_);
    const QString path = askWhereToSave(window_, toText(session_.scenario().title), "yaml",
                                        {"yaml", "yml", "json"}, fileFilter());
    return !path.isEmpty() && saveAs(path);
}

bool Document::saveAs(const QString& path) {
    // The file must replay all that the user has seen.
    Scenario scenario = session_.scenario();
    const SharedSnapshot& frontier = session_.branch().frontier;
    const Instant seen = std::max(session_.time(), frontier ? frontier->now : kStart);
    scenario.duration =
        std::max<Duration>(scenario.duration, std::chrono::ceil<std::chrono::seconds>(seen - kStart));
    try {
        ScenarioFile::save(path, scenario);
    } catch (const std::runtime_error& error) {
        showProblem(window_, tr("Not saved"), error.what());
        return false;
    }
    if (scenario.journal) {
        emit noticed(tr("Saved, without the real clients: a scenario has only simulated ones."));
    }
    if (session_.feed() != nullptr) {
        session_.extend(scenario);
    } else if (scenario != session_.scenario()) {
        session_.change(std::move(scenario));
    }
    markSaved(path);
    return true;
}

bool Document::mayDiscard() {
    if (!isModified()) {
        return true;
    }
    const Pause pause(session_);
    QMessageBox question(QMessageBox::NoIcon, tr("Unsaved changes"),
                         tr("Save this run, with your actions and changes?"),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, window_);
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void Document::fillRecentMenu(QMenu& menu) {
    menu.clear();
    for (const QString& path : QSettings().value(kRecentKey).toStringList()) {
        menu.addAction(plainMenuText(path), this, [this, path] { open(path); });
    }
    if (menu.isEmpty()) {
        menu.addAction(tr("None yet"))->setEnabled(false);
    }
}

void Document::fillExamplesMenu(QMenu& menu) {
    for (const Scenario& example : ScenarioFile::examples()) {
        menu.addAction(plainMenuText(toText(example.title)), this, [this, example] {
            if (mayDiscard()) {
                start(example, {});
            }
        });
    }
}

void Document::start(Scenario scenario, const QString& path) {
    session_.open(std::move(scenario));
    markSaved(path);
}

void Document::markSaved(const QString& path) {
    path_ = path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
    saved_ = session_.scenario();
    if (!path_.isEmpty()) {
        rememberRecent(path_);
    }
    showTitle();
}

void Document::showTitle() {
    QStringList parts{toText(session_.scenario().title), QFileInfo(path_).fileName()};
    parts.removeAll(QString());
    // Qt puts its mark for unsaved changes at "[*]", and takes a doubled one literally.
    window_->setWindowTitle(parts.join(" — ").replace("[*]", "[*][*]") + " [*]");
    window_->setWindowModified(isModified());
}

QString Document::fileFilter() {
    return tr("Scenarios (*.yaml *.yml *.json);;All files (*)");
}

} // namespace lab
