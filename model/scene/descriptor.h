#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "model/core/result.h"
#include "model/core/units.h"
#include "model/scene/animated.h"

namespace kinetake {

struct Object;

/// What a property means, and so which editor and which JSON it gets. The Value it holds is in brackets.
enum class Kind {
    Flag,         ///< [bool]
    Integer,      ///< [double]
    Number,       ///< [double]
    Vector,       ///< [Vec3]
    Scale,        ///< [Vec3] One number or three.
    Color,        ///< [Vec3] sRGB from 0 to 1.
    Text,         ///< [string]
    Choice,       ///< [string] One of `choices`.
    MeshPath,     ///< [string] Read through Assets::mesh.
    TextPath,     ///< [string] Read through Assets::text.
    Reference,    ///< [string] Another object's name, or empty.
    Vertices,     ///< [Indices]
    VertexPairs,  ///< [Indices] Two for each pair.
    Points,       ///< [PointList]
    Parts,        ///< [Names] Parts of the object's mesh: one name or a list.
    CachePath,    ///< [string] Read through Assets::pointCache.
    ClipName,     ///< [string] A clip of the object's mesh, or empty.
    Bones,        ///< [Names] Bones of the object's rig: one name or a list.
    Materials,    ///< [Names] Materials of the object's mesh: one name or a list.
    ImagePath,    ///< [string] Read through Assets::image.
    PlanePoints,  ///< [PointList] Each has two numbers, and z = 0.
    Edges,        ///< [Indices] Of a panel's outline.
};

/// What must be computed again when a property changes.
enum class Effect {
    Display,  ///< Nothing.
    Live,     ///< Every tick from the first at which its value differs.
    Restart,  ///< Everything since its object's start.
};

/// How the viewport lets a person drag a property.
enum class Handle {
    None,
    Arrow,   ///< A vector drawn from the object's position.
    Points,  ///< Each point of a list.
};

struct Choice {
    std::string name;
    Phrase label;
};

struct Range {
    double low = -infinity;
    double high = infinity;
};

/// The one description of a property, for editors, files, validation, `--set` and the reference.
struct Descriptor {
    std::string name;
    Phrase label;
    Phrase help;
    Phrase section;  ///< Its heading in the editor.
    Kind kind = Kind::Number;
    Effect effect = Effect::Restart;
    std::string unit;
    Property fallback;  ///< The default.
    Range hardRange;    ///< Of each number; values outside it are refused.
    Range softRange;    ///< What a slider covers.
    std::vector<Choice> choices;
    std::string targetType;  ///< The type that a reference must name; any if empty.
    Handle handle = Handle::None;
    bool takesKeys = false;
    bool optional = false;  ///< Unset differs from every value, such as "as the fabric says".
    bool required = false;  ///< It may not be empty.
    bool hidden = false;    ///< Tools set it; it has no editor.
    /// The editor shows it only while the choice `shownWhen` has the value `shownWhenIs`.
    std::string shownWhen, shownWhenIs;
    /// For an optional property that stands in for a preset: the choice's name, and the value for each.
    std::string presetChoice;
    std::vector<double> presetValues;
    /// For an optional property whose value, while it is unset, follows from others. `parent` may be the
    /// root.
    std::function<Value(const Object& object, const Object& parent)> implied;
    /// Stores the property in its member of the type's settings struct.
    std::function<void(void* settings, const Property&)> bind;

    /// The place of this name among the choices, or their count if it is none of them.
    std::size_t choiceIndex(std::string_view choice) const;
    bool namesFile() const {
        return kind == Kind::MeshPath || kind == Kind::TextPath || kind == Kind::CachePath ||
               kind == Kind::ImagePath;
    }

    /// The nearest number or vector that is allowed. Any other value stays as it is.
    Value nearestAllowed(Value value) const;

    /// Refuses a value of the wrong kind or out of range, and keys that are not allowed or not in order.
    Status check(const Property& property) const;
};

}  // namespace kinetake
