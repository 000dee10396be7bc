#pragma once

#include "models/run/snapshot.h"

#include <QObject>

namespace lab {

/// A source of live data, such as a served lab or a watched cluster, that moves a session's present along
/// with the wall clock.
class LiveFeed : public QObject {
    Q_OBJECT

public:
    virtual std::shared_ptr<const Scenario> scenario() const = 0;
    /// The latest moment that can be shown.
    virtual Instant present() const = 0;
    /// The last recorded snapshot at or before `time`. Null if the session has to replay the scenario
    /// instead.
    virtual SharedSnapshot recordedAt(Instant time) const = 0;
    /// Takes over what `changed` adds to the scenario, from the present on. Throws InputError if it cannot.
    virtual void extend(const Scenario& changed) = 0;

    bool isOn() const { return isOn_; }
    void stop();

signals:
    void noticed(const QString& message);
    void stopped();

protected:
    virtual void shutDown() = 0;

private:
    bool isOn_ = true;
};

} // namespace lab
