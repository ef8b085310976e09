#include "views/modules/cloth/editor/proxy_actions.h"

#include <QAction>

#include "model/playback/simulation_model.h"
#include "model/solvers/cloth/cloth_types.h"
#include "views/tools/viewport.h"
#include "views/widgets/workbench.h"

namespace kinetake {
namespace {

bool hasProxy(const Object* object) {
    return object->type == &clothType() && object->value<double>("proxy_edge_length") > 0;
}

void simulateInFull(Workbench& bench) {
    const Status edited = bench.document().edit(QObject::tr("Simulate in Full"), [](Scene& scene) {
        for (Object* object : scene.objects()) {
            if (hasProxy(object)) object->unset("proxy_edge_length");
        }
    });
    if (!bench.viewport().report(edited)) return;
    bench.simulation().seek(0);
    bench.simulation().play();
    bench.notify(QObject::tr("The whole mesh is now simulated. Undo brings back the proxy."));
}

}  // namespace

void addProxyActions(Workbench& bench) {
    QAction* action = bench.actions().add({"cloth.simulate_in_full",
                                           QObject::tr("Simulate in Full"),
                                           "type-cloth",
                                           {},
                                           {Menu::Playback, 45, Bar::Main}},
                                          [&bench] { simulateInFull(bench); });
    action->setIconText(QObject::tr("In Full"));
    action->setPriority(QAction::HighPriority);
    action->setStatusTip(
        QObject::tr("Only the proxy is kept from crossing. This simulates the mesh itself, more slowly."));
    const auto refresh = [action, &document = bench.document()] {
        action->setVisible(std::ranges::any_of(document.scene()->objects(), hasProxy));
    };
    QObject::connect(&bench.document(), &Document::sceneChanged, action, refresh);
    refresh();
}

}  // namespace kinetake
