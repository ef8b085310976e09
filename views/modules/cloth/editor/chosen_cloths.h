#pragma once

#include "model/document/document.h"

namespace kinetake {

class Workbench;

enum class Garments { LeftOut, Included };

/// The selected cloths, or every cloth if none is selected.
std::vector<ObjectId> chosenCloths(const Document& document, Garments garments = Garments::LeftOut);
/// Changes each of those, as one undo step.
void editCloths(Workbench& bench, const QString& label, FunctionRef<void(Object&)> change,
                Garments garments = Garments::LeftOut);

}  // namespace kinetake
