#include "views/widgets/clip_choice.h"

#include <QComboBox>

#include "model/animation/rig.h"
#include "views/widgets/quantity_text.h"
#include "views/widgets/text.h"

namespace kinetake {

void listClips(QComboBox& box, const Rig* rig) {
    box.clear();
    if (!rig || rig->clips.empty()) return box.addItem(QObject::tr("None in the file"), QString(""));
    box.addItem(QObject::tr("None: it stands still"), QString(""));
    for (const AnimationClip& clip : rig->clips) {
        box.addItem(QObject::tr("%1 (%2)").arg(toQt(clip.name), formatQuantity(clip.seconds, "s", 3)),
                    toQt(clip.name));
    }
}

}  // namespace kinetake
