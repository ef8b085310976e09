#include "model/scene/panel_looks.h"

#include "model/scene/traits.h"

namespace kinetake {

UvTransform PanelLook::toPrint() const {
    const double aspect = print ? static_cast<double>(print->width) / print->height : 1;
    const Transform map = Transform::from({}, {}, {1 / printWidth, aspect / printWidth, 1}) *
                          Transform::from({}, {0, 0, -grain});
    const Vec3f u = map.axis(0).as<float>(), v = map.axis(1).as<float>();
    return {{u.x, u.y}, {v.x, v.y}};
}

std::vector<PanelLook> panelLooksOf(const Object& object, double time, Assets* assets) {
    std::vector<PanelLook> looks;
    for (const Object& panel : object.children) {
        if (!panel.type->has(Trait::Panel)) continue;
        // A panel with a colour of its own is plain, unless it has a print of its own too.
        const Object& source = panel.isSet("print") || panel.isSet("color") ? panel : object;
        PanelLook& look = looks.emplace_back(PanelLook{&panel});
        if (assets && source.isSet("print"))
            look.print = assets->image(source.value<std::string>("print")).value_or(nullptr);
        look.color = look.print && !source.isSet("color") ? Vec3{1, 1, 1} : source.value<Vec3>("color", time);
        look.printWidth = source.value<double>("print_width");
        look.grain = (panel.isSet("grain") ? panel : object).value<double>("grain");
    }
    return looks;
}

}  // namespace kinetake
