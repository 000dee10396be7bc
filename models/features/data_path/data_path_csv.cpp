#include "models/features/data_path/data_path_csv.h"

#include "models/io/csv.h"

namespace lab {

QByteArray dataPathCsv(const Snapshot& snapshot) {
    const TopicTraffic& traffic = snapshot.cluster.traffic;
    Csv csv;
    csv.row("appended_bytes", "bytes_to_followers", "bytes_to_consumers");
    csv.row(traffic.appendedBytes, traffic.bytesToFollowers, traffic.bytesToConsumers);
    return csv.bytes();
}

} // namespace lab
