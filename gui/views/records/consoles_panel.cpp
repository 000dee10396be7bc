#include "gui/views/records/consoles_panel.h"

#include "gui/canvas/card.h"
#include "models/story/captions.h"
#include "models/text/words.h"

#include <QPaintEvent>

namespace lab {

namespace {

constexpr qreal kNarrowestConsole = 205;
constexpr qreal kConsoleGap = 6;
constexpr qreal kConsoleTitleHeight = 26;
constexpr qreal kConsoleLineHeight = 19;

} // namespace

ConsolesPanel::ConsolesPanel() {
    setAccessibleName(tr("Consoles"));
}

void ConsolesPanel::display(const GroupFocus& focus, bool isInSlowMotion) {
    focus_ = focus;
    isInSlowMotion_ = isInSlowMotion;
    refresh();
}

void ConsolesPanel::setSelectedConsumer(const std::string& name) {
    selected_ = name;
    refresh();
}

void ConsolesPanel::paintEvent(QPaintEvent* event) {
    picture_.paint(event->region());
}

void ConsolesPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void ConsolesPanel::hideEvent(QHideEvent* /*event*/) {
    emit consolesWanted({});
}

void ConsolesPanel::resizeEvent(QResizeEvent* /*event*/) {
    refresh();
}

QRectF ConsolesPanel::area() const {
    return {QPointF(), QSizeF(size()) / theme::enlargement()};
}

void ConsolesPanel::refresh() {
    consoles_.clear();
    if (!isVisible() || !focus_.snapshot) {
        return;
    }
    chooseConsoles();
    const Snapshot& snapshot = *focus_.snapshot;
    const Transits none;
    const Transits& transits = isInSlowMotion_ && snapshot.flow ? snapshot.flow->transits : none;
    const auto lines = static_cast<std::size_t>(
        std::max((area().height() - kConsoleTitleHeight - 4) / kConsoleLineHeight, 1.0));
    std::vector<std::string> names;
    for (Console& console : consoles_) {
        names.push_back(console.view().spec.name);
        if (snapshot.consoles.contains(console.view().node)) {
            console.lines = ConsoleLines::of(snapshot, console.view().node, transits, lines);
            console.repeats = ConsoleLines::repeatsOf(snapshot, console.view().node, transits);
        }
    }
    picture_.update();
    emit consolesWanted(names);
}

/// The group on view comes first, and the other groups fill the room that is left.
void ConsolesPanel::chooseConsoles() {
    std::vector<Console> all;
    for (const GroupView& group : focus_.snapshot->groups) {
        for (ConsumerIndex consumer = 0; consumer < group.consumers.size(); ++consumer) {
            if (group.consumers[consumer].isFound) {
                all.push_back({&group, consumer});
            }
        }
    }
    std::ranges::stable_partition(all,
                                  [this](const Console& console) { return console.group == focus_.group; });
    const auto room = static_cast<std::size_t>(std::max(area().width() / kNarrowestConsole, 1.0));
    const auto selected =
        std::ranges::find(all, selected_, [](const Console& console) { return console.view().spec.name; });
    if (selected != all.end() && std::cmp_greater_equal(selected - all.begin(), room)) {
        all[room - 1] = *selected;
    }
    hiddenConsoles_ = all.size() - std::min(all.size(), room);
    all.resize(all.size() - hiddenConsoles_);
    consoles_ = std::move(all);
}

void ConsolesPanel::draw(Canvas& canvas) const {
    canvas.painter().scale(theme::enlargement(), theme::enlargement());
    QRectF rest = area();
    if (consoles_.empty()) {
        canvas.text(rest, tr("There is no consumer."),
                    {.size = 16, .color = theme::muted(), .align = Qt::AlignHCenter});
    }
    const qreal pitch =
        (rest.width() + kConsoleGap) / static_cast<qreal>(std::max<std::size_t>(consoles_.size(), 1));
    for (const Console& console : consoles_) {
        paintConsole(canvas, takeLeft(rest, pitch).adjusted(0, 0, -kConsoleGap, 0), console);
    }
}

void ConsolesPanel::paintConsole(Canvas& canvas, QRectF box, const Console& console) const {
    const QColor color = theme::consumerColor(console.group->colorOf(console.consumer));
    const bool isUp = console.view().activity != Activity::None;
    canvas.box(box, theme::console(), Card::kRadius);
    QRectF title = takeTop(box, kConsoleTitleHeight);
    const QColor ground = isUp ? color : theme::paled(color, 0.6);
    canvas.box(title, ground, Card::kRadius);
    canvas.box(title.adjusted(0, Card::kRadius, 0, 0), ground);
    title.adjust(10, 0, -10, 0);
    const QColor ink = theme::textOn(ground);
    if (&console == &consoles_.back() && hiddenConsoles_ > 0) {
        takeRight(title, canvas.text(title, filled(tr("%1 more"), hiddenConsoles_),
                                     {.size = 13, .color = ink, .align = Qt::AlignRight}) +
                             8);
    }
    if (console.repeats > 0) {
        const QString repeats = filled(tr("%1 again"), console.repeats);
        const TextStyle style{.size = 13,
                              .weight = QFont::DemiBold,
                              .color = theme::textOn(theme::trouble()),
                              .align = Qt::AlignHCenter};
        const QRectF badge = takeRight(title, style.widthOf(repeats) + 18).adjusted(6, 3, 0, -3);
        canvas.box(badge, theme::trouble(), 5);
        canvas.text(badge, repeats, style);
    }
    takeLeft(title,
             canvas.text(title, console.group->shortNameOf(console.consumer),
                         {.size = 15, .weight = QFont::DemiBold, .color = ink, .elide = Qt::ElideMiddle}) +
                 10);
    const QString activity = Captions::activity(console.view());
    const QString withGroup = Captions::joined({filled(tr("group %1"), console.group->id), activity});
    canvas.textIfItFits(title,
                        {focus_.snapshot->groups.size() > 1 ? withGroup : activity, activity,
                         Captions::briefActivity(console.view())},
                        {.size = 13, .color = ink});

    box.adjust(10, 2, -8, 0);
    for (const ConsoleLine& line : console.lines) {
        paintLine(canvas, takeTop(box, kConsoleLineHeight), line);
    }
}

void ConsolesPanel::paintLine(Canvas& canvas, QRectF area, const ConsoleLine& line) {
    constexpr qreal kWidthForClock = 250;
    TextStyle style{.color = theme::consoleMuted()};
    if (area.width() >= kWidthForClock) {
        canvas.text(takeLeft(area, style.widthOf("0:00.0") + 14), Words::clock(line.at), style);
    }
    if (line.kind == ConsoleLine::Kind::Notice) {
        canvas.text(area, "# " + line.text, {.weight = QFont::DemiBold, .color = theme::consoleMuted()});
        return;
    }
    const bool isRepeat = line.kind == ConsoleLine::Kind::RepeatedRecord;
    style.color = isRepeat ? theme::consoleTrouble() : style.color;
    takeLeft(area, canvas.text(area, line.place, style) + 10);
    if (isRepeat) {
        takeLeft(area,
                 canvas.text(area, tr("again"), {.weight = QFont::DemiBold, .color = style.color}) + 10);
        canvas.textIfItFits(area, {line.text}, style);
        return;
    }
    const qreal width = canvas.text(area, line.text, {.color = theme::consoleInk()});
    if (line.kind == ConsoleLine::Kind::TypedRecord) {
        canvas.outline(takeLeft(area, width).adjusted(-4, 0.5, 4, -0.5), theme::highlight(), 4, 2);
    }
}

} // namespace lab
