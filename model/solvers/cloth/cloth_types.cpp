#include "model/solvers/cloth/cloth_types.h"

#include "model/solvers/cloth/cloth_properties.h"

namespace kinetake {
namespace {

ObjectType describeCloth() {
    using S = ClothSettings;
    TypeBuilder<S> type("cloth", "Cloth"_tr, "A fabric or garment made from a mesh."_tr);
    addFabric(type);
    type.section("Constraints"_tr);
    type.add(&S::pins, "pins", "Pins"_tr,
             "Kinematic vertices, which follow the cloth's transform keys exactly."_tr);
    addPinsFollow(type);
    type.add(&S::stitches, "stitches", "Stitches"_tr, "Pairs of vertices held at their starting distance."_tr)
        .kind(Kind::VertexPairs);
    type.add(&S::seams, "seams", "Seams"_tr, "Pairs of vertices that are drawn together and joined."_tr)
        .kind(Kind::VertexPairs);
    type.section("Simulation"_tr);
    addCollisionSettings(type);
    type.add(&S::proxyEdgeLength, "proxy_edge_length", "Proxy edge length"_tr,
             "Simulates a coarser copy, which carries the mesh and alone is kept from crossing. 0 is off."_tr)
        .unit("m")
        .range(0, 10)
        .soft(0, 0.05);
    type.add(&S::fit, "fit", "Fit"_tr, "Before frame 0, lets its rest shape out until nothing crosses."_tr);
    type.add(
        &S::restShape, "rest_shape", "Rest shape"_tr,
        "The mesh keeps the folds that it was modelled with. Its UVs are flat, and are scaled to its area."_tr,
        {{"mesh", "Mesh"_tr}, {"uv", "UVs"_tr}});
    type.add(
            &S::restPositions, "rest_positions", "Rest positions"_tr,
            "Each vertex's place in the rest shape, before the transform, if that is no longer the mesh's."_tr)
        .unit("m")
        .range(-1e9, 1e9);
    type.add(&S::startShape, "start_shape", "Starting shape"_tr,
             "Each vertex's initial position, before the transform. The rest shape stays as it is."_tr)
        .unit("m")
        .range(-1e9, 1e9);
    type.trait(Trait::Surface);
    type.trait(Trait::Deformable);
    type.meshSource(true);
    type.add(&S::weld, "weld", "Weld"_tr, "Vertices within this distance are merged."_tr)
        .unit("m")
        .range(0, 1)
        .soft(0, 0.005);
    type.placement();
    type.appearance({0.78, 0.25, 0.3});
    addColorBy(type);
    return type.build();
}

ObjectType describeFabricZone() {
    using S = FabricZoneSettings;
    TypeBuilder<S> type("fabric_zone", "Fabric zone"_tr,
                        "Gives some parts or materials of a cloth another fabric."_tr);
    type.childOf("cloth");
    type.add(&S::parts, "part", "Parts"_tr, "The parts that it covers; all if none is named."_tr);
    type.add(&S::materials, "material", "Materials"_tr,
             "The materials that it covers; all if none is named."_tr)
        .kind(Kind::Materials);
    addFabric(type);
    return type.build();
}

ObjectType describeGrab() {
    using S = GrabSettings;
    TypeBuilder<S> type("grab", "Grab"_tr,
                        "A spring that pulls on a cloth. Dragging the cloth records one."_tr);
    type.add(&S::target, "target", "Cloth"_tr, "The cloth that it holds."_tr).reference("cloth").required();
    type.add(&S::vertices, "vertices", "Vertices"_tr, "The vertices that it holds."_tr);
    type.add(&S::offset, "offset", "Offset"_tr,
             "The displacement from where each vertex was at the grab's start."_tr)
        .unit("m")
        .range(-1e6, 1e6)
        .soft(-1, 1);
    type.add(&S::strength, "strength", "Strength"_tr, "The largest force that it exerts."_tr)
        .unit("N")
        .range(0, 1000)
        .soft(0, 20);
    type.add(&S::radius, "radius", "Soft radius"_tr,
             "Cloth within this distance is pulled too, with a falloff."_tr)
        .unit("m")
        .range(0, 100)
        .soft(0, 0.3);
    type.timeWindow();
    return type.build();
}

ObjectType describePin() {
    using S = PinSettings;
    TypeBuilder<S> type(
        "pin", "Timed pin"_tr,
        "Holds vertices of a cloth where they are at its start. After its end they are free, even the cloth's own pins."_tr);
    type.add(&S::target, "target", "Cloth"_tr, "The cloth that it holds."_tr).reference("cloth").required();
    type.add(&S::vertices, "vertices", "Vertices"_tr, "The vertices that it holds."_tr);
    type.timeWindow();
    return type.build();
}

}  // namespace

const ObjectType& fabricZoneType() {
    static const ObjectType type = describeFabricZone();
    return type;
}

const ObjectType& clothType() {
    static const ObjectType type = describeCloth();
    return type;
}

const ObjectType& grabType() {
    static const ObjectType type = describeGrab();
    return type;
}

const ObjectType& pinType() {
    static const ObjectType type = describePin();
    return type;
}

}  // namespace kinetake
