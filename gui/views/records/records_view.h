#pragma once

#include "gui/views/common/view_page.h"
#include "gui/views/records/send_form.h"
#include "models/features/records/console_model.h"

namespace lab {

/// A form that sends records, beside the console of the consumer that is selected.
class RecordsView : public QWidget, public ViewPage {
    Q_OBJECT

public:
    RecordsView();

    void display(const GroupFocus& focus) override;
    void setSelectedConsumer(const std::string& name) override;

signals:
    void actionRequested(const lab::Action& action);
    void consumerSelected(const std::string& name);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void showConsumers(const GroupView& group);

    GroupFocus focus_;
    std::string selected_;
    SendForm* sendForm_;
    QComboBox* consumers_;
    QLabel* polls_;
    ConsoleModel* console_;
};

} // namespace lab
