#pragma once

#include <QString>

#include "model/scene/object.h"

namespace kinetake {

class Workbench;

/// Shows the file's pattern with a choice of its sizes, and adds it as a garment. False if it was not added.
bool importPatternWithDialog(Workbench& bench, const QString& path);
void exportPatternWithDialog(Workbench& bench, const Object& garment);

/// One page at true scale, with a cut line this far (m) outside each outline.
Status exportPatternAsPdf(const Object& garment, double seamAllowance, const QString& path);

}  // namespace kinetake
