#include "gui/window/teaching.h"

#include "gui/export/saving.h"
#include "gui/forms/file_dialogs.h"
#include "gui/forms/progress_dialog.h"
#include "gui/lesson/course_record.h"
#include "gui/lesson/marks_dialog.h"
#include "gui/lesson/step_dialog.h"
#include "gui/theme/widgets.h"
#include "models/homework/marking.h"
#include "models/lesson/lesson_reader.h"
#include "models/text/words.h"

#include <QDialog>
#include <QFile>
#include <QFileInfo>
#include <QIODevice>
#include <QInputDialog>
#include <QLineEdit>

#include <memory>
#include <utility>

namespace lab {

Teaching::Teaching(Session& session, LessonPlayer& lessons, ChallengePlayer& challenges, Document& document,
                   QWidget* window)
    : QObject(window), session_(session), challenges_(challenges), document_(document), window_(window) {
    connect(&lessons, &LessonPlayer::predicted, this, [&lessons](std::size_t step, std::size_t choice) {
        CourseRecord::keepPrediction(*lessons.playthrough()->lesson(), step, choice);
    });
    connect(&lessons, &LessonPlayer::changed, this, [&lessons] {
        if (lessons.state() == LessonPlayer::State::AtStep && lessons.isAtLastStep()) {
            CourseRecord::keepEnd(*lessons.playthrough()->lesson());
        }
    });
}

void Teaching::attempt(const Solution& solution) {
    const auto result = std::make_shared<Attempt>();
    const auto work = [result, solution, challenge = challenges_.challenge()](const Progress& progress) {
        *result = Attempt::of(challenge, solution, progress);
    };
    if (document_.mayDiscard() && runOrShowError(window_, tr("Running every case…"), tr("Not tried"), work)) {
        CourseRecord::keepAttempt(*result);
        challenges_.show(std::move(*result));
    }
}

void Teaching::saveHomework() {
    const Pause pause(session_);
    const QString name =
        QInputDialog::getText(window_, tr("Save my homework"), tr("Your name, as your teacher knows it"),
                              QLineEdit::Normal, CourseRecord::homework().student)
            .simplified();
    if (name.isEmpty()) {
        return;
    }
    CourseRecord::keepStudent(name);
    const QString path = askWhereToSave(window_, name, "json", {"json"}, "JSON (*.json)");
    const auto make = [bytes = CourseRecord::homework().json()](const Progress& /*progress*/) {
        return bytes;
    };
    if (!path.isEmpty() && !Saving::write(window_, path, make).isEmpty()) {
        emit noticed(filled(tr("Saved as %1"), path));
    }
}

void Teaching::markHomework() {
    const Pause pause(session_);
    const QString folder = askForFolder(window_, tr("The folder with the students' files"));
    const auto marks = std::make_shared<Marks>();
    const auto work = [marks, folder, own = CourseRecord::ownFolder()](const Progress& progress) {
        *marks = Marking::of(folder, own, progress);
    };
    if (!folder.isEmpty() && runOrShowError(window_, tr("Marking…"), tr("Not marked"), work)) {
        MarksDialog(std::move(*marks), window_).exec();
    }
}

bool Teaching::chooseOwnFolder() {
    const Pause pause(session_);
    const QString folder = askForFolder(window_, tr("The folder with your own lessons and challenges"));
    if (!folder.isEmpty()) {
        CourseRecord::keepOwnFolder(folder);
    }
    return !folder.isEmpty();
}

void Teaching::makeStep(const ViewType* view, const ChartData& moment) {
    if (!moment.snapshot || session_.feed() != nullptr || moment.snapshot->scenario->journal) {
        showProblem(window_, tr("No step made"),
                    tr("A lesson can only have a simulated run, without real clients."));
        return;
    }
    session_.setPlaying(false);
    // A file that has been edited by hand since must not be overwritten.
    if (QFile file(draftPath_); draft_ && file.open(QIODevice::ReadOnly) && file.readAll() != draftBytes_) {
        draft_.reset();
        emit noticed(filled(tr("%1 has been edited, so the next step starts a new lesson."), draftPath_));
    }
    StepDialog dialog(draft_ ? &*draft_ : nullptr, window_);
    while (dialog.exec() == QDialog::Accepted) {
        LessonDraft draft = dialog.startsLesson() ? LessonDraft(dialog.title()) : *draft_;
        draft.add(view, moment, dialog.text());
        const QString path = dialog.startsLesson() ? askWhereToSave(window_, draft.title(), "yaml",
                                                                    {"yaml", "yml"}, "YAML (*.yaml *.yml)")
                                                   : draftPath_;
        if (!path.isEmpty() && saveDraft(draft, path)) {
            emit noticed(filled(tr("Step %1 is saved in %2. Play on for the next."), draft.size(), path));
            return;
        }
    }
}

bool Teaching::saveDraft(const LessonDraft& draft, const QString& path) {
    const QByteArray bytes = draft.yaml();
    const auto make = [bytes](const Progress& progress) {
        try {
            const Playthrough tried(
                std::make_shared<const Lesson>(LessonReader::read(parseYaml(QString::fromUtf8(bytes)))),
                std::nullopt, progress);
        } catch (const InputError& error) {
            // Its line is in a file that the user has not seen.
            throw InputError(error.diagnostic().cause);
        }
        return QByteArray(bytes);
    };
    if (Saving::write(window_, path, make).isEmpty()) {
        return false;
    }
    draft_ = draft;
    draftPath_ = path;
    draftBytes_ = bytes;
    if (CourseRecord::ownFolder().isEmpty()) {
        CourseRecord::keepOwnFolder(QFileInfo(path).absolutePath());
    }
    return true;
}

} // namespace lab
