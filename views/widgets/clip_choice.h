#pragma once

class QComboBox;

namespace kinetake {

struct Rig;

/// Makes the box list "None", and then the clips with their lengths. Each item's data is the clip's name.
void listClips(QComboBox& box, const Rig* rig);

}  // namespace kinetake
