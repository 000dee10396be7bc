#include "gui/views/registry.h"

#include <gtest/gtest.h>

namespace lab {
namespace {

TEST(ViewRegistry, EveryViewHasATabOrAChart) {
    for (const ViewType& type : kViewTypes) {
        const ViewDefinition& view = Views::definitionOf(&type);
        EXPECT_TRUE(view.tab || view.chart) << type.name;
    }
}

TEST(ViewRegistry, WhatALessonMayShowIsInATabAndCanBeExported) {
    for (const ViewType& type : kViewTypes) {
        if (type.inLessons == ViewType::InLessons::Never) {
            continue;
        }
        const ViewDefinition& view = Views::definitionOf(&type);
        EXPECT_TRUE(Views::definitionOf(view.partOf != nullptr ? view.partOf : &type).tab) << type.name;
        // A chart that is drawn for a group must not be asked for by a lesson that has none.
        EXPECT_TRUE(!Views::chartOf(&type).needsGroup() || type.inLessons == ViewType::InLessons::WithGroup)
            << type.name;
    }
}

TEST(ViewRegistry, TabsWithoutAChartComeLastSoThatPresentNeverTurnsToOne) {
    std::vector<bool> haveCharts;
    for (const ViewType& type : kViewTypes) {
        if (const ViewDefinition& view = Views::definitionOf(&type); view.tab) {
            haveCharts.push_back(view.chart.has_value());
        }
    }
    EXPECT_TRUE(std::ranges::is_partitioned(haveCharts, std::identity()))
        << testing::PrintToString(haveCharts);
}

} // namespace
} // namespace lab
