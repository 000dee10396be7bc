#include "models/homework/marks.h"

#include "models/io/csv.h"
#include "models/text/words.h"

#include <ranges>

namespace lab {

namespace {

Marks::Mark sumOf(const std::map<QString, Marks::Mark>& marks) {
    Marks::Mark sum;
    for (const Marks::Mark& mark : std::views::values(marks)) {
        sum.score += mark.score;
        sum.outOf += mark.outOf;
    }
    return sum;
}

} // namespace

QString Marks::Mark::text() const {
    return filled("%1 / %2", score, outOf);
}

Marks::Mark Marks::Student::total() const {
    return {sumOf(lessons).score + sumOf(challenges).score, sumOf(lessons).outOf + sumOf(challenges).outOf,
            note};
}

QByteArray Marks::csv() const {
    Csv csv;
    csv.row("student", "file", "kind", "id", "score", "out_of", "note");
    for (const Student& student : students) {
        const auto add = [&](const char* kind, const QString& id, const Mark& mark) {
            csv.row(student.name.toStdString(), student.file.toStdString(), kind, id.toStdString(),
                    mark.score, mark.outOf, mark.note.toStdString());
        };
        add("total", {}, student.total());
        for (const auto& [id, mark] : student.lessons) {
            add("lesson", id, mark);
        }
        for (const auto& [id, mark] : student.challenges) {
            add("challenge", id, mark);
        }
    }
    return csv.bytes();
}

QStringList Marks::heads() {
    return {tr("Student"), tr("Predictions"), tr("Challenges"), tr("Note")};
}

QStringList Marks::rowOf(const Student& student) {

    return {student.name.isEmpty() ? student.file : student.name, sumOf(student.lessons).text(),
            sumOf(student.challenges).text(), student.note};
}

} // namespace lab
