#pragma once

#include <QWidget>

class QLabel;
class QListWidget;
class QPushButton;

namespace lab {

/// The lessons of the course, each with a picture and whether it is done.
class CoursePage : public QWidget {
    Q_OBJECT

public:
    CoursePage();

signals:
    void lessonChosen(const QString& id);
    void closeRequested();

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* makeHead();
    void addLesson(const QString& id);
    void showWhatIsDone();

    QLabel* tally_;
    QPushButton* forget_;
    QListWidget* cards_;
};

} // namespace lab
