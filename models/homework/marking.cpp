#include "models/homework/marking.h"

#include "models/io/files.h"
#include "models/lesson/attempt.h"
#include "models/lesson/playthrough.h"
#include "models/scenario/limits.h"
#include "models/text/words.h"

#include <QDir>
#include <QFileInfoList>
#include <QStringList>

#include <algorithm>
#include <iterator>
#include <map>
#include <optional>
#include <ranges>
#include <set>
#include <variant>

namespace lab {

Marks Marking::of(const QString& folder, const QString& ownFolder, const Progress& progress) {
    const QFileInfoList files =
        QDir(folder).entryInfoList({"*.json"}, QDir::Files, QDir::Name | QDir::IgnoreCase);
    if (folder.isEmpty() || files.isEmpty() || files.size() > limits::kFilesInFolder) {
        throw InputError(
            {.cause = filled(tr("this must be a folder with 1 to %1 files of homework, which end in .json"),
                             limits::kFilesInFolder)},
            folder);
    }
    Marking marking(ownFolder);
    std::set<QString> lessons;
    std::set<QString> challenges;
    for (const QFileInfo& file : files) {
        marking.read(file);
        std::ranges::copy(std::views::keys(marking.homework_.back().predictions),
                          std::inserter(lessons, lessons.end()));
        std::ranges::copy(std::views::keys(marking.homework_.back().solutions),
                          std::inserter(challenges, challenges.end()));
    }

    const double share =
        1.0 / static_cast<double>(std::max<std::size_t>(lessons.size() + challenges.size(), 1));
    double done = 0;
    const auto markItem = [&](const QString& id, bool isLesson) {
        const Progress part = partOf(progress, done, done + share);
        done += share;
        part(0);
        try {
            isLesson ? marking.markLesson(id, part) : marking.markChallenge(id, part);
        } catch (const InputError& error) {
            marking.noteUnmarked(id, error);
        }
    };
    for (const QString& id : lessons) {
        markItem(id, true);
    }
    for (const QString& id : challenges) {
        markItem(id, false);
    }
    return std::move(marking.marks_);
}

void Marking::read(const QFileInfo& file) {
    Homework& homework = homework_.emplace_back();
    Marks::Student student{.file = file.fileName()};
    try {
        homework = Homework::parse(Files::readText(file.filePath(), limits::kHomeworkBytes));
        student.name = homework.student;
    } catch (const InputError& error) {
        student.note = error.diagnostic().describe({});
    }
    const auto namesake = std::ranges::find(marks_.students, student.name, &Marks::Student::name);
    if (!student.name.isEmpty() && namesake != marks_.students.end()) {
        student.note = filled(tr("%1 has the same name."), namesake->file);
    }
    marks_.students.push_back(std::move(student));
}

void Marking::markLesson(const QString& id, const Progress& progress) {
    const Course::Item item = itemNamed(id);
    if (!std::holds_alternative<SharedLesson>(item)) {
        throw InputError(tr("it is not a lesson"));
    }
    const Playthrough playthrough(std::get<SharedLesson>(item), std::nullopt, progress);
    const Lesson& lesson = *playthrough.lesson();
    std::map<QString, QString> answers;
    for (std::size_t step = 0; step < playthrough.size(); ++step) {
        if (const std::optional<std::size_t> answer = playthrough.answerTo(step)) {
            answers[toText(lesson.questionsBefore(step) + 1)] = letterOfChoice(*answer);
        }
    }
    for (std::size_t student = 0; student < homework_.size(); ++student) {
        std::map<QString, QString> given;
        if (homework_[student].predictions.contains(id)) {
            given = homework_[student].predictions.at(id);
        }
        Marks::Mark& mark = marks_.students[student].lessons[id];
        int unanswered = 0;
        for (const auto& [question, answer] : answers) {
            unanswered += given.contains(question) ? 0 : 1;
            mark.score += given[question].trimmed().toUpper() == answer ? 1 : 0;
            ++mark.outOf;
        }
        mark.note = unanswered > 0 ? filled(tr("Not answered: %1"), unanswered) : QString();
    }
}

void Marking::markChallenge(const QString& id, const Progress& progress) {
    const Course::Item item = itemNamed(id);
    if (!std::holds_alternative<SharedChallenge>(item)) {
        throw InputError(tr("it is not a challenge"));
    }
    // Most of a class find the same few solutions.
    std::map<Solution, Marks::Mark> known;
    for (std::size_t student = 0; student < homework_.size(); ++student) {
        const auto given = homework_[student].solutions.find(id);
        Marks::Mark& mark = marks_.students[student].challenges[id];
        if (given == homework_[student].solutions.end()) {
            mark = {0, 1, tr("Not tried")};
            continue;
        }
        if (!known.contains(given->second)) {
            const double done = static_cast<double>(student) / static_cast<double>(homework_.size());
            known[given->second] =
                judge(std::get<SharedChallenge>(item), given->second, partOf(progress, done, done));
        }
        mark = known.at(given->second);
    }
}

Marks::Mark Marking::judge(const SharedChallenge& challenge, const Solution& solution,
                           const Progress& progress) {
    try {
        const Attempt attempt = Attempt::of(challenge, solution, progress);
        QStringList missed;
        for (std::size_t goal = 0; goal < challenge->goals.size(); ++goal) {
            if (attempt.misses[goal]) {
                missed << filled(tr("Missed: %1"), challenge->goals[goal].condition.source);
            }
        }
        return {attempt.isSolved() ? 1 : 0, 1, missed.join("; ")};
    } catch (const InputError& error) {
        return {0, 1, error.diagnostic().cause};
    }
}

/// The id comes from a student's file, so it is only looked for among known names, and never used as a path.
Course::Item Marking::itemNamed(const QString& id) const {
    if (Course::ids().contains(id)) {
        return Course::lesson(id);
    }
    if (Course::challengeIds().contains(id)) {
        return Course::challenge(id);
    }
    for (const QString& path : Course::filesIn(ownFolder_)) {
        if (QFileInfo(path).fileName() == id) {
            return Course::open(path);
        }
    }
    throw InputError(tr("it is neither in the course nor in the folder of your own lessons"));
}

void Marking::noteUnmarked(const QString& id, const InputError& error) {
    for (std::size_t student = 0; student < homework_.size(); ++student) {
        if (homework_[student].predictions.contains(id) || homework_[student].solutions.contains(id)) {
            QString& note = marks_.students[student].note;
            note = Words::sentences(note, filled(tr("%1 was not marked: %2."), id, error.diagnostic().cause));
        }
    }
}

} // namespace lab
