#include "gui/export/saving.h"

#include "gui/export/animation.h"
#include "gui/export/handout.h"
#include "gui/forms/file_dialogs.h"
#include "gui/forms/form_dialog.h"
#include "gui/forms/progress_dialog.h"
#include "gui/theme/widgets.h"
#include "gui/views/registry.h"
#include "models/io/files.h"
#include "models/scenario/scenario_file.h"

namespace lab {

QString Saving::handout(QWidget* parent, const SharedPlaythrough& playthrough) {
    FormDialog form(playthrough->scene(0).scenario(), parent);
    form.setHeading(
        tr("Handout"),
        tr("The lesson as a PDF, with the chart and the text of each step. "
           "Without the answers, a step that answers a question is left blank, for the student to fill in."));
    const auto hasAnswers = form.addCheck(tr("With the answers"), false);
    form.onAccept([](Scenario& /*scenario*/) {});
    if (form.exec() != QDialog::Accepted) {
        return {};
    }
    const Handout::Answers answers = hasAnswers() ? Handout::Answers::Given : Handout::Answers::Withheld;
    const QString path =
        askWhereToSave(parent, playthrough->lesson()->title.current(), "pdf", {"pdf"}, "PDF (*.pdf)");
    return write(parent, path, [playthrough, answers](const Progress& progress) {
        return Handout::pdf(*playthrough, answers, progress);
    });
}

QString Saving::animation(QWidget* parent, const ChartKind& kind, const ChartData& data,
                          std::pair<Instant, Instant> span) {
    std::vector<const ChartKind*> kinds;
    QStringList labels;
    for (const ChartKind& other : Views::charts()) {
        if (other.isAvailableFor(*data.snapshot)) {
            kinds.push_back(&other);
            labels << Charts::tr(other.label);
        }
    }
    FormDialog form(*data.snapshot->scenario, parent);
    form.setHeading(tr("Animation"), tr("A span of the run as a looping GIF, for slides and chat."));
    const auto chart =
        form.addChoice(tr("Chart"), labels, static_cast<int>(labels.indexOf(Charts::tr(kind.label))));
    const auto from =
        form.addDuration(tr("From"), std::chrono::floor<std::chrono::seconds>(span.first - kStart));
    const auto to =
        form.addDuration(tr("Until"), std::chrono::ceil<std::chrono::seconds>(span.second - kStart));
    const auto length = form.addDuration(tr("Plays for"), Animation::Span().length);
    std::optional<Animation> animation;
    form.onAccept([&](Scenario& /*scenario*/) {
        animation.emplace(*kinds[chart()], data, Animation::Span{kStart + from(), kStart + to(), length()});
    });
    if (form.exec() != QDialog::Accepted) {
        return {};
    }
    const QString path = askWhereToSave(parent, ScenarioFile::titleOf(*data.snapshot->scenario), "gif",
                                        {"gif"}, "GIF (*.gif)");
    return write(parent, path, [animation](const Progress& progress) { return animation->gif(progress); });
}

QString Saving::write(QWidget* parent, const QString& path, const Make& make) {
    const auto work = [path, make](const Progress& progress) {
        Files::checkWritable(path);
        const QByteArray bytes = make(progress);
        progress(1);
        Files::write(path, bytes);
    };
    return !path.isEmpty() && runOrShowError(parent, tr("Drawing…"), tr("Not exported"), work) ? path
                                                                                               : QString();
}

} // namespace lab
