#pragma once

#include "models/lesson/course.h"
#include "models/run/progress.h"

#include <QImage>
#include <QLabel>
#include <QLayout>
#include <QListWidget>
#include <QPushButton>
#include <QShowEvent>
#include <QString>
#include <QWidget>

#include <functional>
#include <map>

namespace lab {

/// The chapters of the course, and the teacher's own lessons, each with a picture and how far the user has
/// come.
class CoursePage : public QWidget {
    Q_OBJECT

public:
    CoursePage();

    /// Reads the teacher's own folder again.
    void reload();

signals:
    void chosen(const lab::Course::Item& item);
    void homeworkRequested();
    void closeRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeHead();
    void addChapters();
    void addOwnFolder();
    void addHeading(const QString& title);
    QListWidgetItem* addCard(const QString& kind, const QString& title, const QString& summary);
    void add(const SharedLesson& lesson, const QString& kind);
    void add(const SharedChallenge& challenge);
    void drawPicture(const QListWidgetItem* card,
                     const std::function<QImage(const Progress& progress)>& draw);
    void showProgress();

    QLabel* tally_;
    QPushButton* save_;
    QPushButton* forget_;
    QListWidget* cards_;
    /// By their rows.
    std::map<int, Course::Item> items_;
    /// How many rows the built-in chapters have.
    int builtInRows_ = 0;
};

} // namespace lab
