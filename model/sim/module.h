#pragma once

#include <initializer_list>
#include <string>
#include <utility>
#include <vector>

#include "model/sim/solver.h"

namespace kinetake {

/// The meaning of an attribute or diagnostic, for legends, plots and the reference.
struct Quantity {
    std::string name;
    Phrase label;
    std::string unit;
};

/// An entry of the Add menu: an object that can be seen and simulated at once.
struct Preset {
    using Values = std::initializer_list<std::pair<const char*, Value>>;

    std::string id;
    Phrase label;
    Object object;
    Phrase family;  ///< The catalog sets it.

    /// Stands before the type's own entry.
    static Preset named(const ObjectType& type, const char* name, Phrase label, Values values);
    /// The type's own entry. Without one from its module, it has the type's defaults.
    static Preset plain(const ObjectType& type, Values values = {});

    /// Whether a person must first choose its `mesh`.
    bool needsMesh() const;
};

/// What a module estimates memory from. A file that can't be read counts for nothing here, and is refused by
/// whoever needs it.
struct MemoryQuery {
    Assets& assets;
    double duration = 0;  ///< Of the scene, in seconds.
    /// Picking out a mesh's parts takes time, so without this the whole file counts.
    bool exact = false;

    /// Of an object with the trait MeshSource.
    double trianglesOf(const Object& object) const;
};

// Peak bytes while recording, rounded up from runs of 100,000 triangles and a million particles.
inline constexpr double bytesPerRigidTriangle = 200, bytesPerPoint = 300;

/// A number about one point that is worked out from a frame, where recording it would cost too much.
struct DerivedQuantity {
    const char* name;  ///< Of one of the module's quantities.
    const ObjectType* type;
    /// NaN where it has none.
    double (*valueOf)(const Object& object, const ObjectFrame& part, std::size_t element, double time);
};

/// A family of object types with their solvers: one folder, and one line in the catalog. Its functions may
/// be null.
struct Module {
    Phrase label;
    std::vector<const ObjectType*> types;
    std::vector<Quantity> quantities;
    /// The solvers for a scene's objects of these types; none if it has none.
    Result<Solvers> (*makeSolvers)(const SolverSetup& setup) = nullptr;
    /// The bytes that one of its objects needs, without its children.
    double (*estimateMemory)(const Object& object, const MemoryQuery& query) = nullptr;
    std::vector<Preset> presets;
    /// Suits one of its objects, which the Add menu has just added, to the scene round it.
    void (*adaptAdded)(Scene& scene, ObjectId added) = nullptr;
    /// Its solvers are DynamicBodies, which are made before any other.
    bool movesColliders = false;
    std::vector<DerivedQuantity> derived;
    /// For a type with the trait OwnUnits: this unit, which is written with L, M and T, in the object's own.
    std::string (*ownUnit)(const Object& object, std::string_view unit) = nullptr;
    /// For the same: its units of time in a second of the timeline.
    double (*timeScale)(const Object& object, double time) = nullptr;
};

}  // namespace kinetake
