#pragma once

#include "gui/window/document.h"
#include "models/lesson/lesson_draft.h"
#include "models/session/challenge_player.h"

#include <QByteArray>
#include <QObject>
#include <QString>
#include <QWidget>

#include <optional>

namespace lab {

/// The commands for homework, and for making lessons.
class Teaching : public QObject {
    Q_OBJECT

public:
    Teaching(Session& session, LessonPlayer& lessons, ChallengePlayer& challenges, Document& document,
             QWidget* window);

    /// Judges a solution of the open challenge, and shows the run that tells most.
    void attempt(const Solution& solution);
    void saveHomework();
    void markHomework();
    /// Returns false if the user cancels.
    bool chooseOwnFolder();
    void makeStep(const ViewType* view, const ChartData& moment);

signals:
    void noticed(const QString& message);

private:
    /// Plays the lesson first, and writes it only if that works.
    bool saveDraft(const LessonDraft& draft, const QString& path);

    Session& session_;
    ChallengePlayer& challenges_;
    Document& document_;
    QWidget* window_;
    std::optional<LessonDraft> draft_;
    QString draftPath_;
    /// What was last written there.
    QByteArray draftBytes_;
};

} // namespace lab
