#pragma once

#include "models/story/event_text.h"

#include <QCoreApplication>
#include <QString>

#include <cstdint>
#include <map>

namespace lab {

/// Tells a run's key events, one to a line, and folds those that keep coming back.
class EventStory {
    Q_DECLARE_TR_FUNCTIONS(EventStory)

public:
    /// The lines of the events that are new since the last call. A fold is told when something else happens.
    QString tellNew(const EventLog& events, const Names& names);
    /// What is still held back in a fold.
    QString finish();

private:
    struct Mentions {
        int count = 0;
        Instant last;
    };

    bool isRepeat(const Event& event, const EventText& text);

    std::size_t told_ = 0;
    /// By their texts, the events since the last action.
    std::map<QString, Mentions> mentions_;
    std::int64_t folded_ = 0;
    Instant foldEnd_;
    /// The lines of a fold that is still too short to be worth folding.
    QString heldBack_;
};

} // namespace lab
