#pragma once

#include "broker/sim/ledger/event.h"
#include "models/text/words.h"

namespace lab {

/// Puts events and actions into words.
class EventText {
    Q_DECLARE_TR_FUNCTIONS(EventText)

public:
    explicit EventText(const Names& names) : names_(names) {}

    QString of(const Event& event) const;
    /// Short enough for a mark on the timeline: "C0 killed".
    static QString of(const Action& action);

private:
    static QString tell(const Signal& signal);
    static QString tell(const PowerCut& cut);
    static QString tell(const LinkChange& change);
    static QString tell(const Produce& burst);
    static QString tell(const EndTransaction& end);
    static QString tell(const Reconfigure& change);
    static QString tell(const RollingRestart& restart);
    static QString tell(const TypeText& typed);
    static QString tell(const ControlKey& key);
    static QStringList settingsIn(const ConfigChange& change);
    static QString tell(const AddPartitions& growth);
    static QString tell(const Reassign& move);
    static QString tell(const ElectPreferred& election);
    static QString tell(const ResetOffsets& reset);
    static QString tell(const Assign& order);

    QString tell(const event::ActionTaken& taken) const;
    static QString reasonFor(ErrorCode error);
    QString tell(const event::ActionRejected& rejected) const;
    QString tell(const event::ProcessChanged& change) const;
    static QString tell(const event::GroupStateChanged& change);
    static QString tell(const event::GroupConverted& conversion);
    QString tell(const event::MemberJoined& joined) const;
    QString tell(const event::MemberRemoved& removal) const;
    QString tell(const event::CallbackRan& ran) const;
    QString tell(const event::ProcessingFailed& failure) const;
    QString tell(const event::DeliveryFailed& failure) const;
    QString tell(const event::Committed& commit) const;
    QString tell(const event::OffsetsExpired& expiry) const;
    QString tell(const event::OffsetsDeleted& deletion) const;
    QString tell(const event::ProducerInitialized& initialized) const;
    QString tell(const event::TransactionEnded& ended) const;
    QString tell(const event::ClientError& error) const;

    const Names& names_;
};

} // namespace lab
