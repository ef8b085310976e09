#include "views/timeline/tracks.h"

#include <QFileInfo>

#include "model/scene/relevance.h"
#include "views/widgets/text.h"

namespace kinetake {
namespace {

void addClip(std::vector<Track>& tracks, const Object& object) {
    const Clip clip{object.id, toQt(object.name), object.value<double>("start"), object.value<double>("end")};
    const auto hasRoom = [&](const Track& track) {
        return track.type == object.type && std::ranges::none_of(track.clips, [&](const Clip& other) {
                   return other.start < clip.end && clip.start < other.end;
               });
    };
    if (const auto shared = std::ranges::find_if(tracks, hasRoom); shared != tracks.end()) {
        shared->clips.push_back(clip);
    } else {
        tracks.push_back({translated(object.type->label), object.type, object.id, {}, {clip}});
    }
}

void addAnimation(std::vector<Track>& tracks, const Object& body, const PlayedClip& played) {
    const Descriptor& animation = *body.type->find("animation");
    const auto chosen = body.value<std::string>(animation.name);
    QString name = toQt(chosen);
    if (animation.kind == Kind::Choice)
        name = translated(animation.choices[animation.choiceIndex(chosen)].label);
    if (!body.isSet("animation")) name = QFileInfo(toQt(body.value<std::string>("cache"))).fileName();
    const ClipTiming& timing = played.timing;
    const Clip clip{body.id, name, timing.animationStart,
                    std::max(timing.animationStart, timing.animationEnd + timing.blend), played};
    tracks.push_back({toQt(body.name) + " · " + translated(animation.label), body.type, body.id, {}, {clip}});
}

void addPropertyTracks(std::vector<Track>& tracks, const Object& object, bool keyed) {
    const QString owner = object.id == sceneId ? translated(object.type->label) : toQt(object.name);
    for (const Descriptor& descriptor : object.type->properties) {
        if (!descriptor.takesKeys || descriptor.hidden || object.get(descriptor.name).keys.empty() == keyed ||
            (!keyed && !isRelevant(descriptor, object)))
            continue;
        tracks.push_back({owner + " · " + translated(descriptor.label),
                          object.type,
                          object.id,
                          descriptor.name,
                          {},
                          keyed});
    }
}

}  // namespace

std::vector<Track> tracksOf(const Scene& scene, std::span<const ObjectId> selection, Assets& assets) {
    std::vector<Track> tracks;
    const std::vector<const Object*> objects = scene.objects();
    for (const Object* object : objects) {
        if (const std::optional<PlayedClip> played = playedClipOf(*object, scene.settings().fps, assets))
            addAnimation(tracks, *object, *played);
    }
    for (const Object* object : objects) {
        if (object->type->timed) addClip(tracks, *object);
    }
    addPropertyTracks(tracks, scene.root, true);
    for (const Object* object : objects) {
        const bool recorded = object->type->timed && std::isfinite(object->value<double>("end"));
        if (!recorded || std::ranges::find(selection, object->id) != selection.end())
            addPropertyTracks(tracks, *object, true);
    }
    if (const Object* active = scene.find(selection.empty() ? sceneId : selection.back()))
        addPropertyTracks(tracks, *active, false);
    return tracks;
}

}  // namespace kinetake
