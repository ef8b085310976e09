#include "model/scene/key_edits.h"

#include <map>

namespace kinetake {
namespace {

/// Calls `change(object, name, property, times)` once for each property that has some of these keys.
template <class Change>
void changeKeyedProperties(Scene& scene, const KeyRefs& keys, const Change& change) {
    std::map<std::pair<ObjectId, std::string>, std::set<double>> byProperty;
    for (const KeyRef& key : keys) {
        if (findKey(scene, key)) byProperty[{key.object, key.property}].insert(key.time);
    }
    for (const auto& [owner, times] : byProperty) {
        Object& object = *scene.find(owner.first);
        Property property = object.get(owner.second);
        change(KeyRef{owner.first, owner.second}, property, times);
        object.set(owner.second, std::move(property));
    }
}

}  // namespace

const Key<Value>* findKey(const Scene& scene, const KeyRef& key) {
    const Object* object = scene.find(key.object);
    if (!object || !object->properties.contains(key.property)) return nullptr;
    const std::vector<Key<Value>>& keys = object->get(key.property).keys;
    const auto found = std::ranges::lower_bound(keys, key.time, {}, &Key<Value>::time);
    return found != keys.end() && found->time == key.time ? &*found : nullptr;
}

void insertKey(Scene& scene, const KeyRef& key) {
    if (findKey(scene, key)) return;
    Object& object = *scene.find(key.object);
    Property property = object.get(key.property);
    const auto next = property.keyAfter(key.time);
    const Ease ease = next == property.keys.begin() ? Ease::Linear : (next - 1)->ease;
    setKey(property, {key.time, property.at(key.time), ease});
    object.set(key.property, std::move(property));
}

void removeKeys(Scene& scene, const KeyRefs& keys) {
    changeKeyedProperties(
        scene, keys, [](const KeyRef& owner, Property& property, const std::set<double>& times) {
            const bool markers = owner.object == sceneId && owner.property == markersProperty;
            property.constant = markers ? Value(std::string()) : property.keys.front().value;
            std::erase_if(property.keys, [&](const Key<Value>& key) { return times.contains(key.time); });
        });
}

void easeKeys(Scene& scene, const KeyRefs& keys, Ease ease) {
    changeKeyedProperties(scene, keys, [&](const KeyRef&, Property& property, const std::set<double>& times) {
        for (Key<Value>& key : property.keys) {
            if (times.contains(key.time)) key.ease = ease;
        }
    });
}

KeyRefs moveKeys(Scene& scene, const KeyRefs& keys, FrameIndex frames) {
    const SceneSettings settings = scene.settings();
    KeyRefs landed;
    changeKeyedProperties(scene, keys,
                          [&](const KeyRef& owner, Property& property, const std::set<double>& times) {
                              std::vector<Key<Value>> staying, moving;
                              for (Key<Value>& key : property.keys)
                                  (times.contains(key.time) ? moving : staying).push_back(std::move(key));
                              property.keys = std::move(staying);
                              for (Key<Value>& key : moving) {
                                  key.time = shiftedTime(key.time, frames, settings);
                                  landed.insert({owner.object, owner.property, key.time});
                                  setKey(property, std::move(key));
                              }
                          });
    return landed;
}

FrameIndex shiftClearOfKeys(const Scene& scene, const KeyRefs& keys, FrameIndex frames) {
    const SceneSettings settings = scene.settings();
    const auto landsOnAnother = [&](KeyRef key) {
        key.time = shiftedTime(key.time, frames, settings);
        return findKey(scene, key) && !keys.contains(key);
    };
    while (std::ranges::any_of(keys, landsOnAnother)) frames += frames < 0 ? -1 : 1;
    return frames;
}

double shiftedTime(double time, FrameIndex frames, const SceneSettings& settings) {
    if (frames == 0 || std::isinf(time)) return time;
    const FrameIndex nearest = std::llround(time * settings.fps);
    return settings.timeOf(nearest) == time ? settings.timeOf(nearest + frames)
                                            : time + settings.timeOf(frames);
}

void shiftClip(Scene& scene, ObjectId id, FrameIndex frames) {
    const SceneSettings settings = scene.settings();
    Object& object = *scene.find(id);
    for (auto& [name, property] : object.properties) {
        for (Key<Value>& key : property.keys) key.time = shiftedTime(key.time, frames, settings);
    }
    for (const char* edge : {"start", "end"}) {
        object.setValue(edge, std::max(0.0, shiftedTime(object.value<double>(edge), frames, settings)));
    }
}

}  // namespace kinetake
