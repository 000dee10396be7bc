#include "gui/window/document.h"

#include "gui/forms/file_dialogs.h"
#include "gui/forms/progress_dialog.h"
#include "gui/lesson/course_record.h"
#include "gui/lesson/lesson_faults.h"
#include "gui/theme/widgets.h"
#include "gui/window/recovery.h"
#include "models/evidence/paste/import.h"
#include "models/scenario/scenario_file.h"
#include "models/text/words.h"

#include <QDateTime>
#include <QFileInfo>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

namespace lab {

namespace {

constexpr const char* kRecentKey = "recentFiles";
constexpr qsizetype kRecentFiles = 8;
constexpr qsizetype kMostFaultsShown = 10;

void rememberRecent(const QString& path) {
    QStringList recent = QSettings().value(kRecentKey).toStringList();
    recent.removeAll(path);
    recent.prepend(path);
    QSettings().setValue(kRecentKey, recent.mid(0, kRecentFiles));
}

} // namespace

Document::Document(Session& session, LessonPlayer& lessons, ChallengePlayer& challenges, const QString& path,
                   QWidget* window)
    : QObject(window),
      session_(session),
      lessons_(lessons),
      challenges_(challenges),
      window_(window),
      recovery_(new Recovery(this)) {
    markSaved(path);
    connect(&session_, &Session::scenarioChanged, this, &Document::onChanged);
    connect(recovery_, &Recovery::failed, this, &Document::noticed);
    // What a lesson does is not the user's to save, and Save must never overwrite the lesson's file.
    connect(&lessons_, &LessonPlayer::moved, this, [this] { markSaved({}); });
    connect(&challenges_, &ChallengePlayer::moved, this, [this] { markSaved({}); });
}

void Document::createNew() {
    if (mayDiscard()) {
        start({.setup = {.cluster = {.kafka = &KafkaVersion::latest()}}}, {});
        emit viewSuggested(viewType("flow"));
    }
}

void Document::chooseAndOpen() {
    const Pause pause(session_);
    const QString path = askWhatToOpen(window_, fileFilter());
    if (QStringList{"yaml", "yml", "json"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive)) {
        open(path);
    } else if (!path.isEmpty()) {
        emit otherFileChosen(path);
    }
}

void Document::offerRecovery() {
    const std::optional<Recovery::Orphan> orphan = Recovery::findOrphan();
    if (!orphan) {
        return;
    }
    const Pause pause(session_);
    const QString when = QFileInfo(orphan->path).lastModified().toString("yyyy-MM-dd HH:mm");
    QMessageBox question(
        QMessageBox::NoIcon, tr("Unsaved work"),
        filled(tr("Rebalance Lab ended without saving your changes of %1. Bring them back?"), when),
        QMessageBox::Discard, window_);
    question.setDefaultButton(question.addButton(tr("Bring them back"), QMessageBox::AcceptRole));
    question.setEscapeButton(question.addButton(tr("Ask next time"), QMessageBox::RejectRole));
    question.exec();
    if (question.clickedButton() == question.defaultButton()) {
        recover(orphan->path);
    } else if (question.clickedButton() != question.escapeButton()) {
        QFile::remove(orphan->path);
    }
}

/// Recovered work counts as unsaved and has no path, as the file that it came from may have changed since.
void Document::recover(const QString& copy) {
    try {
        start(ScenarioFile::load(copy).scenario, {});
        saved_.reset();
        recovery_->adopt(copy);
        showTitle();
    } catch (const InputError& error) {
        showProblem(window_, tr("Not opened"), error.what());
    }
}

void Document::open(const QString& path) {
    try {
        open(Course::open(path), path);
    } catch (const InputError& error) {
        showProblem(window_, tr("Not opened"), error.what());
    }
}

void Document::open(Course::Item item, const QString& path) {
    if (const auto* lesson = std::get_if<SharedLesson>(&item)) {
        openLesson(*lesson);
        return;
    }
    if (!mayDiscard()) {
        return;
    }
    if (const auto* challenge = std::get_if<SharedChallenge>(&item)) {
        challenges_.open(*challenge, CourseRecord::homework().solutions[Course::idOf(**challenge)]);
        emit viewSuggested((*challenge)->view);
        return;
    }
    auto& [scenario, warnings] = std::get<LoadedScenario>(item);
    start(std::move(scenario), path);
    warnOf(warnings);
}

void Document::openLesson(const SharedLesson& lesson) {
    const SharedPlaythrough playthrough = play(lesson, std::nullopt);
    if (playthrough && mayDiscard()) {
        start(playthrough, 0);
    }
}

void Document::start(const SharedPlaythrough& playthrough, std::size_t step) {
    const SharedLesson& lesson = playthrough->lesson();
    lessons_.open(playthrough, step);
    if (lesson->isBuiltIn) {
        return;
    }
    rememberRecent(QFileInfo(lesson->name).absoluteFilePath());
    QStringList faults;
    for (const Diagnostic& fault : faultsOf(*playthrough)) {
        faults << fault.describe({});
    }
    if (!faults.isEmpty()) {
        showProblem(window_, tr("The lesson and its run disagree"),
                    faults.mid(0, kMostFaultsShown).join('\n'));
    }
    warnOf(playthrough->warnings());
}

void Document::retranslate() {
    if (lessons_.isOpen()) {
        if (SharedPlaythrough again =
                play(lessons_.playthrough()->lesson(), lessons_.scene().scenario().setup.seed)) {
            lessons_.replace(std::move(again));
        }
    }
    showTitle();
}

SharedPlaythrough Document::play(const SharedLesson& lesson, std::optional<std::uint64_t> seed) {
    const auto result = std::make_shared<SharedPlaythrough>();
    const auto work = [lesson, seed, result](const Progress& progress) {
        *result = std::make_shared<const Playthrough>(lesson, seed, progress);
    };
    return runOrShowError(window_, tr("Preparing the lesson…"), tr("Not opened"), work) ? *result : nullptr;
}

void Document::warnOf(const std::vector<Diagnostic>& warnings) {
    QStringList texts;
    for (const Diagnostic& warning : warnings) {
        texts << warning.describe({});
    }
    if (!texts.isEmpty()) {
        constexpr qsizetype kMostWarningsShown = 3;
        if (texts.size() > kMostWarningsShown) {
            const qsizetype rest = texts.size() - kMostWarningsShown;
            texts = texts.first(kMostWarningsShown) << filled(tr("and %1 more"), rest);
        }
        emit noticed(texts.join('\n'));
    }
}

bool Document::startAtEnd(Scenario scenario, const QString& heading, const QString& note) {
    if (!mayDiscard()) {
        return false;
    }
    session_.setPlaying(false);
    start(std::move(scenario), {});
    session_.seek(kStart + session_.scenario().duration);
    emit noted(heading, note);
    return true;
}

void Document::start(const Import& import) {
    if (mayDiscard()) {
        session_.setPlaying(false);
        start(import.scenario(), {});
        emit imported(import.notes(), import.findings());
    }
}

void Document::watch(std::unique_ptr<LiveFeed> cluster) {
    start(*cluster->scenario(), {});
    session_.attach(std::move(cluster));
}

/// What real clients have done is never saved, so it does not count as a modification.
bool Document::isModified() const {
    const auto contents = [](const Scenario& scenario) {
        return std::tie(scenario.title, scenario.duration, scenario.setup, scenario.actions);
    };
    const Scenario& present = session_.scenario();
    return !saved_ || (saved_.get() != &present && contents(*saved_) != contents(present));
}

bool Document::save() {
    return path_.isEmpty() ? chooseAndSave() : saveAs(path_);
}

bool Document::chooseAndSave() {
    const Pause pause(session_);
    const QString path = askWhereToSave(window_, ScenarioFile::titleOf(session_.scenario()), "yaml",
                                        {"yaml", "yml", "json"}, fileFilter());
    return !path.isEmpty() && saveAs(path);
}

Instant Document::playedTo() const {
    const SharedSnapshot& frontier = session_.branch().frontier;
    return std::max(session_.time(), frontier ? frontier->now : kStart);
}

bool Document::saveAs(const QString& path) {
    Scenario scenario = ScenarioFile::extendedTo(session_.scenario(), playedTo());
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
    // The others are best seen in Flow.
    const std::map<QString, const ViewType*> views{
        {"compaction", viewType("log")},
        {"kill-a-broker", viewType("replicas")},
        {"kill-the-zookeeper-controller", viewType("replicas")},
        {"lose-records-with-acks-1", viewType("replicas")},
        {"segments-and-retention", viewType("log")},
        {"six-brokers", viewType("replicas")},
    };
    for (const auto& [name, example] : ScenarioFile::examples()) {
        const ViewType* view = views.contains(name) ? views.at(name) : viewType("flow");
        menu.addAction(plainMenuText(ScenarioFile::titleOf(example)), this, [this, example, view] {
            if (mayDiscard()) {
                start(example, {});
                emit viewSuggested(view);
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
    saved_ = session_.branch().scenario;
    if (!path_.isEmpty()) {
        rememberRecent(path_);
    }
    onChanged();
}

void Document::onChanged() {
    showTitle();
    if (isModified()) {
        recovery_->keep(session_.branch().scenario, playedTo());
    } else {
        recovery_->forget();
    }
}

void Document::showTitle() {
    QStringList parts{ScenarioFile::titleOf(session_.scenario()), QFileInfo(path_).fileName()};
    parts.removeAll(QString());
    if (parts.isEmpty()) {
        parts << tr("Untitled");
    }
    // Qt puts its mark for unsaved changes at "[*]", and takes a doubled one literally.
    window_->setWindowTitle(parts.join(" — ").replace("[*]", "[*][*]") + " [*]");
    window_->setWindowModified(isModified());
}

QString Document::fileFilter() {
    return tr("Scenarios and lessons (*.yaml *.yml *.json);;All files (*)");
}

} // namespace lab
