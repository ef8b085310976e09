#include "views/panels/property_row.h"

#include <QContextMenuEvent>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

#include "model/animation/rig.h"
#include "model/playback/simulation_model.h"
#include "model/scene/key_edits.h"
#include "model/scene/relevance.h"
#include "model/scene/traits.h"
#include "views/widgets/buttons.h"
#include "views/widgets/icons.h"
#include "views/widgets/quantity_text.h"
#include "views/widgets/text.h"

namespace kinetake {
namespace {

QString toolTipOf(const Descriptor& descriptor) {
    QStringList lines{translated(descriptor.label), translated(descriptor.help), {}};
    if (const auto* number = std::get_if<double>(&descriptor.fallback.constant);
        number && !descriptor.optional) {
        lines << PropertyRow::tr("Default: %1").arg(formatQuantity(*number, toQt(descriptor.unit)));
    }
    if (descriptor.effect == Effect::Restart)
        lines << PropertyRow::tr("A change simulates again from the start.");
    if (descriptor.effect == Effect::Live) lines << PropertyRow::tr("A change acts from the playhead on.");
    lines << PropertyRow::tr("In files and scripts: %1").arg(toQt(descriptor.name));
    return plainToolTip(lines.join('\n'));
}

/// Those that can't stay as they are once this property has this value.
Names propertiesVoidedBy(const Object& object, const Descriptor& changed, const Value& value,
                         Assets& assets) {
    const auto* text = std::get_if<std::string>(&value);
    if (!text || text->empty()) return {};
    // A body plays either a clip or a cache.
    if (changed.kind == Kind::ClipName) return {"cache"};
    if (changed.kind == Kind::CachePath) return {"animation"};
    if (changed.kind != Kind::MeshPath) return {};
    // The old file's parts are not in the new one, though its clip and bones may be.
    Names voided{"part"};
    if (!object.type->has(Trait::Rigged)) return voided;
    const auto file = assets.mesh(*text);
    const Rig* rig = file ? (*file)->rig.get() : nullptr;
    if (!rig || !rig->requireClip(object.value<std::string>("animation"))) voided.emplace_back("animation");
    if (!rig || !rig->jointsUnder(object.value<Names>("ignored_bones"))) voided.emplace_back("ignored_bones");
    return voided;
}

void keepRoomWhenHidden(QWidget& widget) {
    QSizePolicy policy = widget.sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    widget.setSizePolicy(policy);
}

}  // namespace

PropertyRow::PropertyRow(Workbench& bench, const Descriptor& descriptor, std::vector<ObjectId> objects)
    : bench_(bench),
      descriptor_(descriptor),
      objects_(std::move(objects)),
      label_(plainLabel(translated(descriptor.label), "", this)),
      editor_(makeValueEditor(*this)),
      reset_(smallButton(icon("reset", &Theme::dimText), tr("Reset to the default"))),
      key_(smallButton({}, {})) {
    setToolTip(toolTipOf(descriptor));
    label_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    editor_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    reset_->setObjectName(toQt(descriptor.name) + ".reset");
    key_->setObjectName(toQt(descriptor.name) + ".key");
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    if (editor_->isWide()) {
        grid->addWidget(label_, 0, 0, 1, 2);
        grid->addWidget(editor_, 1, 0, 1, 4);
    } else {
        grid->addWidget(label_, 0, 0);
        grid->addWidget(editor_, 0, 1);
    }
    grid->addWidget(reset_, 0, 2);
    grid->addWidget(key_, 0, 3);
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(1, 1);
    keepRoomWhenHidden(*reset_);
    keepRoomWhenHidden(*key_);
    if (!descriptor.takesKeys) key_->hide();
    connect(reset_, &QToolButton::clicked, this, &PropertyRow::reset);
    connect(key_, &QToolButton::clicked, this, &PropertyRow::toggleKey);
}

const Object& PropertyRow::activeObject() const {
    return *document().scene()->find(objects_.back());
}

bool PropertyRow::objectsExist() const {
    return std::ranges::all_of(objects_, [&](ObjectId id) {
        const Object* object = document().scene()->find(id);
        return object && object->type->find(descriptor_.name);
    });
}

Value PropertyRow::valueOf(const Object& object) const {
    const Descriptor& own = *object.type->find(descriptor_.name);
    if (own.implied && !object.isSet(own.name))
        return own.implied(object, *document().scene()->parentOf(object.id));
    if (own.presetChoice.empty() || object.isSet(own.name))
        return object.get(own.name).at(bench_.simulation().time());
    return own.presetValues.at(
        object.type->find(own.presetChoice)->choiceIndex(object.value<std::string>(own.presetChoice)));
}

bool PropertyRow::hasKeyAtPlayhead() const {
    return findKey(*document().scene(), {objects_.back(), descriptor_.name, bench_.simulation().time()}) !=
           nullptr;
}

void PropertyRow::refresh() {
    if (!objectsExist()) return;
    ShownValues shown;
    bool anySet = false, applies = true;
    for (const ObjectId id : objects_) {
        const Object& object = *document().scene()->find(id);
        const Descriptor& own = *object.type->find(descriptor_.name);
        shown.values.push_back(valueOf(object));
        shown.keyed = shown.keyed || !object.get(own.name).keys.empty();
        anySet = anySet || object.isSet(own.name);
        applies = applies && isRelevant(own, object);
    }
    shown.preset = descriptor_.optional && !anySet;
    shown.absent = shown.preset && !descriptor_.implied && descriptor_.presetChoice.empty();
    keyed_ = shown.keyed;
    setVisible(applies);
    editor_->display(shown);
    reset_->setVisible(anySet && !descriptor_.required);

    const bool here = hasKeyAtPlayhead();
    if (std::exchange(shownKeyState_, std::pair(keyed_, here)) == std::pair(keyed_, here)) return;
    key_->setIcon(icon(here ? "key-filled" : "key", keyed_ ? &Theme::key : &Theme::dimText));
    key_->setToolTip(here ? tr("Remove the key at the playhead") : tr("Add a key at the playhead"));
    key_->setAccessibleName(key_->toolTip());
}

void PropertyRow::change(const std::function<void(Value&)>& alter) {
    if (!objectsExist()) return;
    std::vector<SimulationModel::Assignment> assignments;
    for (const ObjectId id : objects_) {
        const Object& object = *document().scene()->find(id);
        Value value = valueOf(object);
        alter(value);
        const Names voided = propertiesVoidedBy(object, descriptor_, value, *document().assets());
        assignments.push_back({id, descriptor_.name, std::move(value)});
        for (const std::string& name : voided) {
            if (object.isSet(name))
                assignments.push_back({id, name, object.type->find(name)->fallback.constant});
        }
    }
    report(bench_.simulation().setNow(tr("Change %1").arg(translated(descriptor_.label)), assignments));
}

void PropertyRow::changeObjects(const QString& label, const std::function<void(Scene&, Object&)>& alter) {
    if (!objectsExist()) return;
    report(document().edit(label, [&](Scene& scene) {
        for (const ObjectId id : objects_) alter(scene, *scene.find(id));
    }));
}

void PropertyRow::toggleKey() {
    const bool removing = hasKeyAtPlayhead();
    changeObjects(removing ? tr("Remove key") : tr("Add key"), [&](Scene& scene, Object& object) {
        const KeyRef key{object.id, descriptor_.name, bench_.simulation().time()};
        if (removing) {
            removeKeys(scene, {key});
        } else if (object.type->find(key.property)->takesKeys) {
            insertKey(scene, key);
        }
    });
}

void PropertyRow::reset() {
    changeObjects(tr("Reset %1").arg(translated(descriptor_.label)),
                  [&](Scene&, Object& object) { object.unset(descriptor_.name); });
}

void PropertyRow::report(const Status& outcome) {
    if (outcome) return;
    bench_.notify(sentence(outcome.error().message));
    refresh();
}

void PropertyRow::contextMenuEvent(QContextMenuEvent* event) {
    QMenu menu;
    menu.addAction(icon("reset"), tr("Reset to the Default"), this, &PropertyRow::reset)
        ->setEnabled(!reset_->isHidden());
    if (descriptor_.takesKeys) {
        menu.addAction(icon("key"), hasKeyAtPlayhead() ? tr("Remove Key") : tr("Add Key"), this,
                       &PropertyRow::toggleKey);
        menu.addAction(tr("Remove All Keys"), this,
                       [this] {
                           changeObjects(tr("Remove keys"), [&](Scene&, Object& object) {
                               object.setValue(descriptor_.name, valueOf(object));
                           });
                       })
            ->setEnabled(keyed_);
    }
    menu.exec(event->globalPos());
}

void PropertyRow::resizeEvent(QResizeEvent* /*event*/) {
    label_->setText(
        fontMetrics().elidedText(translated(descriptor_.label), Qt::ElideRight, label_->width() - 4));
}

}  // namespace kinetake
