#pragma once

#include "gui/forms/code_box.h"
#include "models/advice/advice.h"
#include "models/session/background_job.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLayout>
#include <QLineEdit>
#include <QPointer>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>
#include <QString>
#include <QTreeWidget>
#include <QWidget>

#include <memory>

namespace lab {

/// Searches for a remedy in the background, and shows the options with their prices and rollouts. Accepting
/// it applies the chosen one.
class RemedyDialog : public QDialog {
    Q_OBJECT

public:
    /// It starts to search at once, with the goals that the findings suggest.
    RemedyDialog(AdviceRequest request, QWidget* parent);

    /// Null until a search has finished.
    const std::shared_ptr<const Advice>& advice() const { return advice_; }
    /// The index of the chosen option. It is the number of options if none is chosen.
    std::size_t option() const;

signals:
    void reportRequested();

private:
    QLayout* makeGoalsBar();
    QLayout* makeDetails();
    QDialogButtonBox* makeButtons();
    void search();
    void stopSearch(const QString& message);
    void showAdvice();
    void showOption();

    AdviceRequest request_;
    std::shared_ptr<const Advice> advice_;
    QPointer<BackgroundJob> job_;
    QLineEdit* goals_;
    QSpinBox* seeds_;
    QCheckBox* mayChangeApplication_;
    QPushButton* search_;
    QProgressBar* progress_;
    QLabel* verdict_;
    QLabel* method_;
    QTreeWidget* table_;
    CodeBox* properties_;
    QLabel* price_;
    QLabel* rollout_;
    QWidget* details_ = nullptr;
    QPushButton* apply_ = nullptr;
    QPushButton* report_ = nullptr;
};

} // namespace lab
