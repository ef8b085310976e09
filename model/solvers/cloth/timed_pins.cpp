#include "model/solvers/cloth/timed_pins.h"

#include <utility>

namespace kinetake::cloth {

Status TimedPins::update(const Scene& scene) {
    pins_.clear();
    for (const Object* object : scene.objectsOfType(pinType())) {
        const auto settings = object->settings<PinSettings>();
        KT_ASSIGN(auto vertices, assembly_.verticesHeldBy(*object, scene));
        pins_.push_back({{settings.start, settings.end}, std::move(vertices)});
    }
    return {};
}

std::vector<VertexIndex> TimedPins::goTo(double time) {
    if (pins_.empty() && !std::exchange(anyTouched_, false)) return {};
    anyTouched_ = !pins_.empty();
    const std::vector<State> before = std::exchange(states_, std::vector<State>(states_.size()));
    for (const Pin& pin : pins_) {
        if (pin.window.start > time) continue;
        for (const VertexIndex v : pin.vertices) {
            if (states_[v] != State::Held)
                states_[v] = pin.window.activeAt(time) ? State::Held : State::Released;
        }
    }
    std::vector<VertexIndex> changed;
    for (VertexIndex v = 0; v < states_.size(); ++v) {
        if (states_[v] != before[v]) changed.push_back(v);
    }
    return changed;
}

}  // namespace kinetake::cloth
