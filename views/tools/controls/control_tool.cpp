#include "views/tools/controls/control_tool.h"

#include <QPainter>

#include "model/playback/simulation_model.h"
#include "views/tools/viewport.h"
#include "views/widgets/text.h"

namespace kinetake {
namespace {

bool meansClick(const QString& key) {
    return key.compare("click", Qt::CaseInsensitive) == 0;
}

QKeySequence sequenceOfKey(const QString& key) {
    return QKeySequence::fromString(key, QKeySequence::PortableText);
}

}  // namespace

std::vector<ControlSettings> ControlTool::controlsWhere(FunctionRef<bool(const QString& key)> matches) const {
    std::vector<ControlSettings> controls;
    for (const Object* object : viewport().document().scene()->objectsOfType(controlType())) {
        if (matches(toQt(object->value<std::string>("key")).trimmed()))
            controls.push_back(object->settings<ControlSettings>());
    }
    return controls;
}

std::vector<ControlSettings> ControlTool::controlsFor(const QKeyEvent& event) const {
    const Qt::KeyboardModifiers modifiers = event.modifiers() & ~Qt::KeypadModifier;
    const auto key = static_cast<Qt::Key>(event.key());
    // A sign such as + needs Shift on some keyboards, and is the same sign on all.
    const bool sign =
        key < Qt::Key_Escape && key != Qt::Key_Space && !QChar::isLetter(static_cast<char32_t>(key));
    const QKeySequence exact(QKeyCombination(modifiers, key)),
        unshifted(QKeyCombination(modifiers & ~Qt::ShiftModifier, key));
    return controlsWhere([&](const QString& bound) {
        return sequenceOfKey(bound) == exact || (sign && sequenceOfKey(bound) == unshifted);
    });
}

bool ControlTool::wantsKey(const QKeyEvent& event) const {
    return event.key() != Qt::Key_unknown && !controlsFor(event).empty();
}

void ControlTool::key(const QKeyEvent& event) {
    run(controlsFor(event));
}

/// Only while it plays, so that a paused scene can still be edited with the mouse.
bool ControlTool::press(const Pointer& /*pointer*/) {
    if (!viewport().simulation().isPlaying() || viewport().toolMode() != tool_mode::drag) return false;
    const std::vector<ControlSettings> controls =
        controlsWhere([](const QString& key) { return meansClick(key); });
    run(controls);
    return !controls.empty();
}

void ControlTool::run(const std::vector<ControlSettings>& controls) {
    SimulationModel& simulation = viewport().simulation();
    if (!std::ranges::all_of(controls, &ControlSettings::restarts)) {
        const FramePtr frame = viewport().shot().frame;
        const QString label = translated(captionOf(controls.front(), *viewport().document().scene()).text);
        const auto edit = [&](Scene& scene, const LiveTick& tick) {
            for (const ControlSettings& control : controls) {
                if (control.restarts()) continue;
                const Result<ControlChange> change = changeByControl(control, scene, *frame, tick.to);
                if (!change) {
                    viewport().report(change.error());
                    continue;
                }
                Object& object = *scene.find(change->object);
                if (object.type->find(change->property)->takesKeys) {
                    object.recordChange(change->property, tick.from, tick.to, change->value);
                } else {
                    object.setValue(change->property, change->value);
                }
            }
        };
        viewport().report(simulation.editLive(label, edit, "control " + toQt(controls.front().key)));
    }
    if (std::ranges::any_of(controls, &ControlSettings::restarts))
        restart(std::ranges::count(controls, ControlAction::Reseed, &ControlSettings::action) > 0);
}

/// A fresh run: what the keys did in the last one is taken out, as one step that can be undone.
void ControlTool::restart(bool reseeds) {
    const std::vector<ControlSettings> controls = controlsWhere([](const QString& /*key*/) { return true; });
    SimulationModel& simulation = viewport().simulation();
    simulation.seek(0);
    viewport().report(viewport().document().edit(tr("Restart"), [&](Scene& scene) {
        if (reseeds) scene.root.setValue("seed", scene.root.value<double>("seed") + 1);
        for (const ControlSettings& control : controls) {
            const Object* target = control.target.empty() ? &scene.root : scene.findByName(control.target);
            if (!target || control.restarts() || !target->properties.contains(control.property)) continue;
            scene.find(target->id)->setValue(control.property, target->get(control.property).at(0));
        }
    }));
    simulation.play();
}

std::vector<ControlTool::Line> ControlTool::lines() const {
    std::vector<Line> lines;
    for (const ControlSettings& control : controlsWhere([](const QString& key) { return !key.isEmpty(); })) {
        const QString bound = toQt(control.key).trimmed();
        static const QMap<QString, QString> arrows{{"Left", "←"}, {"Right", "→"}, {"Up", "↑"}, {"Down", "↓"}};
        const QKeySequence sequence = sequenceOfKey(bound);
        const QString key = meansClick(bound) ? tr("Click")
                                              : arrows.value(sequence.toString(),
                                                             sequence.toString(QKeySequence::NativeText));
        const ControlCaption caption = captionOf(control, *viewport().document().scene());
        const auto hasKey = [&](const Line& line) {
            return std::ranges::any_of(line.keys, [&](const auto& entry) { return entry.first == key; });
        };
        if (!key.isEmpty() && std::ranges::any_of(lines, hasKey)) continue;
        const QString text =
            key.isEmpty() ? tr("“%1” is not the name of a key").arg(bound) : translated(caption.text);
        auto line = std::ranges::find(lines, text, &Line::text);
        if (line == lines.end()) line = lines.insert(line, {text, {}});
        line->keys.emplace_back(key.isEmpty() ? "?" : key, caption.direction);
    }
    return lines;
}

void ControlTool::paint(Overlay& overlay) {
    constexpr std::size_t mostLines = 12;
    std::vector<Line> shown = lines();
    if (shown.empty()) return;
    shown.resize(std::min(shown.size(), mostLines));
    QPainter& painter = overlay.painter;
    const QFontMetricsF metrics(painter.font());
    const double cap = metrics.height() + 3, pitch = cap + 4, signWidth = metrics.horizontalAdvance("+") + 9;
    const auto capWidth = [&](const QString& key) {
        return std::max(cap, metrics.horizontalAdvance(key) + 10);
    };
    double keysWidth = 0, textWidth = 0;
    for (const Line& line : shown) {
        double width = 0;
        for (const auto& [key, direction] : line.keys)
            width += capWidth(key) + (direction != 0 ? signWidth : 4);
        keysWidth = std::max(keysWidth, width + 4);
        textWidth = std::max(textWidth, std::min(280.0, metrics.horizontalAdvance(line.text) + 2));
    }
    const QRectF room = overlay.addCard(
        Qt::TopLeftCorner, {keysWidth + textWidth, static_cast<double>(shown.size()) * pitch - 4});
    const auto ink = [&](double strength) { return Rgba::of(overlay.shot.ink()).faded(strength).toQt(); };
    double top = room.top();
    for (const Line& line : shown) {
        double left = room.left();
        for (const auto& [key, direction] : line.keys) {
            const QRectF keycap(left, top, capWidth(key), cap);
            painter.setPen(Qt::NoPen);
            painter.setBrush(ink(0.15));
            painter.drawRoundedRect(keycap, 4, 4);
            painter.setPen(ink(1));
            painter.drawText(keycap, Qt::AlignCenter, key);
            painter.setPen(ink(0.6));
            if (direction != 0)
                painter.drawText(QRectF(keycap.right() + 2, top, signWidth, cap), Qt::AlignVCenter,
                                 direction > 0 ? "+" : "−");
            left = keycap.right() + (direction != 0 ? signWidth : 4);
        }
        painter.setPen(ink(0.8));
        painter.drawText(QRectF(room.left() + keysWidth, top, textWidth, cap),
                         Qt::AlignVCenter | Qt::TextSingleLine,
                         metrics.elidedText(line.text, Qt::ElideRight, textWidth));
        top += pitch;
    }
}

}  // namespace kinetake
