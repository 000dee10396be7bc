#pragma once

#include "models/run/snapshot.h"

#include <QCoreApplication>

namespace lab {

/// Tells the journey of a record, a line for each thing that has happened to it.
class RecordStory {
    Q_DECLARE_TR_FUNCTIONS(RecordStory)

public:
    static QString heading(const RecordAddress& address);
    /// The story of the snapshot's followed record, or else that the log does not have it.
    static QString of(const Snapshot& snapshot);

private:
    using Step = std::pair<Instant, QString>;

    explicit RecordStory(const Snapshot& snapshot) : snapshot_(snapshot), journey_(*snapshot.journey) {}

    QString ofMarker() const;
    QString whyThisPartition() const;
    void addWriting(std::vector<Step>& steps) const;
    void addReading(std::vector<Step>& steps, const GroupId& group,
                    const RecordJourney::Consumption& consumption) const;
    QStringList outstanding() const;

    const Snapshot& snapshot_;
    const RecordJourney& journey_;
};

} // namespace lab
