#pragma once

#include <QString>
#include <vector>

#include "tests/support/outcome.h"

namespace kinetake::timing {

// Each prints its rows of the table, and throws if the window does not do what it is timing.

void measureStart();
void measureMemoryAndRest();
void measureDrags();
void measureScrubbing();
void measureImports();

/// A row with the median, the 90th percentile and the largest of the samples.
void printRow(const QString& what, std::vector<double> samples, const QString& unit);

/// A file in the folder that keeps the long takes and large meshes from run to run.
QString keptPath(const QString& name);

using test::must;

}  // namespace kinetake::timing
