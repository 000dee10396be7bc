#pragma once

#include "gui/views/common/view_page.h"
#include "models/session/compare_session.h"

#include <QWidget>

class QComboBox;
class QHBoxLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace lab {

class CompareView;

/// Lets the user choose what to vary. While the tab is on view, it keeps a run of each variant at the time of
/// the playhead.
class CompareTab : public QWidget, public ViewPage {
    Q_OBJECT

public:
    CompareTab();

    void display(const GroupFocus& focus) override;
    void highlight(const QStringList& names) override;
    int leastHeight() const override;
    void takeChoices(const ChartData& choices) override;
    void giveChoices(ChartData& choices) const override;

signals:
    void quickChartRequested();
    void seekRequested(lab::Instant time);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    /// Null unless the latest comparison is of the moment on view.
    std::shared_ptr<const Comparison> comparison() const;
    QLayout* makeBar();
    void onSubjectChosen();
    void editOptions();
    void showChoices();
    void setLagMeasure(std::optional<LagMeasure> measure);
    std::optional<LagMeasure> lagMeasure() const;
    Variation chosenVariation() const;
    void restart();
    void makeButtons(QHBoxLayout& bar);
    void stop(const QString& message);
    void showProgress(double fraction);
    static QString suggestedValues(const QString& key);

    GroupFocus focus_;
    /// The last valid variation that was chosen.
    Variation variation_;
    /// The options that were last given, which stay while something else is compared.
    Variation givenOptions_;
    std::unique_ptr<CompareSession> session_;

    QComboBox* subject_;
    QLineEdit* values_;
    QPushButton* options_;
    QComboBox* shown_;
    QPushButton* toEnd_;
    QLabel* progress_;
    QPushButton* cancel_;
    CompareView* view_;
};

} // namespace lab
