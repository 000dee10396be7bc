#pragma once

#include "models/findings/finding.h"
#include "models/lesson/course.h"
#include "models/session/challenge_player.h"
#include "models/session/lesson_player.h"
#include "models/session/session.h"
#include "models/view/view_type.h"

#include <QWidget>

class QMenu;

namespace lab {

class Import;
class Recovery;

/// The file behind the session: New, Open, Save, recent files, and the question about unsaved changes.
class Document : public QObject {
    Q_OBJECT

public:
    /// `path` is where the session's scenario came from, if anywhere.
    Document(Session& session, LessonPlayer& lessons, ChallengePlayer& challenges, const QString& path,
             QWidget* window);

    void createNew();
    void chooseAndOpen();
    /// Offers back the unsaved work of a window that did not close.
    void offerRecovery();
    /// Starts the scenario paused at its end, with a note beside it. Returns false if the user keeps what was
    /// open.
    bool startAtEnd(Scenario scenario, const QString& heading, const QString& note);
    /// Starts from an import, paused at its moment.
    void start(const Import& import);
    /// Puts the scenario away, and shows a real cluster instead.
    void watch(std::unique_ptr<LiveFeed> cluster);
    /// A file that cannot be opened leaves everything as it was.
    void open(const QString& path);
    /// `path` is that of a scenario's file.
    void open(Course::Item item, const QString& path);
    /// Simulates all of the lesson's steps in the background, and then opens it at its first step.
    void openLesson(const SharedLesson& lesson);
    /// Opens the lesson at `step`. For a lesson from a file, it warns where the lesson and its run disagree.
    void start(const SharedPlaythrough& playthrough, std::size_t step);
    /// Shows the first few of the warnings of a file that has just been opened.
    void warnOf(const std::vector<Diagnostic>& warnings);
    /// Puts the title and the open lesson into the current language.
    void retranslate();
    bool save();
    bool chooseAndSave();
    bool saveAs(const QString& path);
    /// False if the user wants to keep the unsaved changes open.
    bool mayDiscard();

    bool isModified() const;
    void fillRecentMenu(QMenu& menu);
    void fillExamplesMenu(QMenu& menu);

signals:
    void noticed(const QString& message);
    void imported(const QString& notes, const lab::Findings& findings);
    void noted(const QString& heading, const QString& text);
    void viewSuggested(const lab::ViewType* view);
    /// The user wants to open a file that is not named as a scenario is. It may be a log.
    void otherFileChosen(const QString& path);

private:
    void start(Scenario scenario, const QString& path);
    void recover(const QString& copy);
    /// Simulates all of the lesson's steps. Returns null if that fails, or the user cancels.
    SharedPlaythrough play(const SharedLesson& lesson, std::optional<std::uint64_t> seed);
    void markSaved(const QString& path);
    void showTitle();
    void onChanged();
    /// The latest moment that has been played. A scenario is saved with at least this duration, so that it
    /// replays all that the user has seen.
    Instant playedTo() const;
    static QString fileFilter();

    Session& session_;
    LessonPlayer& lessons_;
    ChallengePlayer& challenges_;
    QWidget* window_;
    Recovery* recovery_;
    QString path_;
    /// The scenario as it was last opened or saved. Null for recovered work, which counts as modified.
    std::shared_ptr<const Scenario> saved_;
};

} // namespace lab
