#include "views/catalog/editor_modules.h"

#include "views/modules/cloth/editor/cloth_editor.h"
#include "views/modules/orbits/editor/orbits_editor.h"
#include "views/modules/particles/editor/particles_editor.h"
#include "views/modules/rigid/editor/rigid_editor.h"
#include "views/modules/smoke/editor/smoke_editor.h"

namespace kinetake {

void installEditorModules(Workbench& bench) {
    installClothEditor(bench);
    installRigidEditor(bench);
    installOrbitsEditor(bench);
    installSmokeEditor(bench);
    installParticlesEditor(bench);
}

}  // namespace kinetake
