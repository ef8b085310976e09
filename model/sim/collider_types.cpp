#include "model/scene/type_builder.h"
#include "model/sim/collider.h"

namespace kinetake {
namespace {

template <class S>
void addFriction(TypeBuilder<S>& type) {
    type.add(&S::friction, "friction", "Friction"_tr,
             "The Coulomb friction coefficient. A contact uses the geometric mean of its two surfaces."_tr)
        .range(0, 10)
        .soft(0, 1.5);
}

template <class S>
void addClipTiming(TypeBuilder<S>& type) {
    type.trait(Trait::Rigged);
    type.add(&S::animationStart, "animation_start", "Start"_tr,
             "It rests until then, blends to the clip's first pose, and plays the clip."_tr)
        .unit("s")
        .range(0, 1e9)
        .soft(0, 10);
    type.add(&S::animationEnd, "animation_end", "End"_tr,
             "When it begins to blend back to rest; never by default."_tr)
        .unit("s")
        .range(0, infinity)
        .soft(0, 10);
    type.add(&S::blend, "blend", "Blend"_tr, "How long it takes to go from rest to the clip, and back."_tr)
        .unit("s")
        .range(0, 1e4)
        .soft(0, 2);
    type.add(&S::loop, "loop", "Loop"_tr, "Repeats the clip. Otherwise it holds the last pose."_tr);
    type.add(&S::speed, "speed", "Speed"_tr, "Seconds of the clip in one second of the scene."_tr)
        .range(0, 100)
        .soft(0, 2);
    type.add(&S::ignoredBones, "ignored_bones", "Ignored bones"_tr,
             "Cloth passes through the skin of these bones and their children, such as hands."_tr)
        .kind(Kind::Bones);
}

ObjectType describeCollider() {
    using S = ColliderSettings;
    TypeBuilder<S> type("collider", "Collider"_tr, "A kinematic solid that other objects collide with."_tr);
    type.add(&S::shape, "shape", "Shape"_tr, "A mesh from a file, or a simple shape."_tr,
             {{"mesh", "Mesh"_tr}, {"plane", "Plane"_tr}, {"sphere", "Sphere"_tr}, {"box", "Box"_tr}});
    type.add(&S::radius, "radius", "Radius"_tr, "The sphere's radius."_tr)
        .unit("m")
        .range(1e-4, 1e4)
        .soft(0.01, 2)
        .shownWhen("shape", "sphere");
    type.add(&S::size, "size", "Size"_tr, "The lengths of the box's sides."_tr)
        .unit("m")
        .range(1e-4, 1e4)
        .soft(0.01, 4)
        .shownWhen("shape", "box");
    addFriction(type);
    type.trait(Trait::Surface);
    type.trait(Trait::Round);
    type.meshSource(false);
    type.section("Animation"_tr);
    type.add(&S::animation, "animation", "Clip"_tr,
             "A clip of the mesh's file, which moves its skin, morph targets and parts."_tr)
        .kind(Kind::ClipName);
    type.add(
            &S::cache, "cache", "Point cache"_tr,
            "In place of a clip: a PC2 file, or OBJ files named with ####, in the mesh's numbering and units."_tr)
        .kind(Kind::CachePath);
    type.add(&S::cacheFps, "cache_fps", "Cache frame rate"_tr,
             "The frames that the cache has in a second; the scene's by default."_tr)
        .unit("Hz")
        .range(1e-3, 1e5)
        .soft(1, 120);
    addClipTiming(type);
    type.placement();
    type.appearance({0.66, 0.55, 0.42});
    ObjectType built = type.build();
    for (Descriptor& descriptor : built.properties) {
        const std::string_view section = descriptor.section.english();
        if (section == "Mesh" || section == "Animation") {
            DescriptorBuilder(descriptor).shownWhen("shape", "mesh");
        }
    }
    return built;
}

ObjectType describeMannequin() {
    using S = MannequinSettings;
    TypeBuilder<S> type("mannequin", "Mannequin"_tr,
                        "A figure to dress, shaped by its measurements. It is a collider."_tr);
    type.trait(Trait::Surface);
    type.add(&S::height, "height", "Height"_tr, "From the floor to the top of the head."_tr)
        .unit("m")
        .range(1, 2.2)
        .soft(1.4, 2);
    const auto addGirth = [&](double BodyMeasurements::*member, const char* name, Phrase label, Phrase help) {
        type.add(member, name, label, help).unit("m").range(0.45, 1.5).soft(0.55, 1.3);
    };
    addGirth(&S::chest, "chest", "Chest"_tr, "The girth at the fullest part of the chest."_tr);
    addGirth(&S::waist, "waist", "Waist"_tr, "The girth at the waist."_tr);
    addGirth(&S::hips, "hips", "Hips"_tr, "The girth at the fullest part of the seat."_tr);
    addFriction(type);
    type.section("Animation"_tr);
    type.add(&S::animation, "animation", "Motion"_tr, "What it does, on the spot."_tr,
             {{"none", "None"_tr},
              {"walk", "Walk"_tr},
              {"turn", "Turn round"_tr},
              {"raise_arms", "Raise the arms"_tr}});
    addClipTiming(type);
    type.placement();
    type.appearance({0.86, 0.83, 0.79});
    return type.build();
}

}  // namespace

const ObjectType& colliderType() {
    static const ObjectType type = describeCollider();
    return type;
}

const ObjectType& mannequinType() {
    static const ObjectType type = describeMannequin();
    return type;
}

}  // namespace kinetake
