#pragma once

#include "models/lesson/scene.h"
#include "models/run/run.h"
#include "models/scenario/field.h"

namespace lab {

/// Reads a step's `view`, whose facts have been filled in. Throws InputError.
class ViewReader {
    Q_DECLARE_TR_FUNCTIONS(ViewReader)

public:
    /// The returned scene has no snapshot yet.
    static Scene read(const YamlNode& view, const Run& run);

private:
    static void readComparison(const Fields& fields, ChartData& data);
    static void readLog(const Fields& fields, const Scenario& scenario, const Names& names, Scene& scene);
    static void readTrace(const Fields& fields, const Names& names, TraceRequest& request);
};

} // namespace lab
