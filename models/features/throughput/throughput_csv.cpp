#include "models/features/throughput/throughput_csv.h"

#include "models/features/throughput/throughput.h"
#include "models/io/csv.h"

namespace lab {

QByteArray throughputCsv(const Snapshot& snapshot) {
    Csv csv;
    csv.row("time_ms", "name", "measure", "records", "bytes");
    const std::vector<Meter> meters = metersOf(snapshot);
    for (const TrafficSample& sample : snapshot.cluster.history.traffic) {
        for (const Meter& meter : meters) {
            const Traffic reading = meter.readingIn(sample);
            csv.row(sample.at, meter.name, nameOf(meter.measure), reading.records, reading.bytes);
        }
    }
    return csv.bytes();
}

} // namespace lab
