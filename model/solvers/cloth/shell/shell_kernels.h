#pragma once

#include <span>
#include <vector>

#include "model/solvers/cloth/motion.h"

namespace kinetake::cloth {

// Edge i of a triangle lies opposite corner i, and runs from corner i + 1 to corner i + 2.

/// A symmetric 3×3 matrix as 00, 11, 22, 01, 12, 02.
using SymmetricLanes = std::array<Lanes<float>, 6>;

/// All that a substep reads of eight triangles that share no vertex.
struct MembraneBatch {
    std::array<Lanes<VertexOffset>, 3> corners;
    std::array<LaneVectors, 2> baseEdges;  ///< Edges 1 and 2 at the step's start.
    std::array<Lanes<float>, 3> restLengths;
    SymmetricLanes compliance;  ///< Of the edges' lengths, in the units of Motion::inverseMass.
    Lanes<float> buckling;      ///< The fraction of compressive stress that the triangle sheds.
};

/// What bending and air need of the same triangles. A triangle's slot is batch · batchSize + lane.
struct FaceBatch {
    std::array<Lanes<std::uint32_t>, 3> neighbours;  ///< The slot across each edge.
    std::array<Lanes<std::int32_t>, 3> twinMoments;  ///< Where that neighbour keeps the edge's moment.
    std::array<Lanes<float>, 3> winding;  ///< 1; -1 if the neighbour is wound the other way; 0 if none.
    std::array<Lanes<float>, 3> restAngles;
    SymmetricLanes stiffness;                   ///< N·m, of the dihedral angles.
    std::array<Lanes<float>, 3> inverseMasses;  ///< Of the corners, as in Motion.
    Lanes<float> restTwiceArea;
    Lanes<float> cornerMass;   ///< kg
    Lanes<float> dragPerMass;  ///< ½ C / σ
    Lanes<float> exposure;     ///< The fraction of the wind that reaches it.
    LaneVectors gust;          ///< The air's velocity here, less ImpulseSettings::wind.

    std::array<LaneVectors, 2> edges;  ///< Edges 1 and 2 now.
    Lanes<float> airForce;             ///< On each corner, along the normal.
};

struct ShellArrays {
    std::vector<MembraneBatch> membranes;
    std::vector<FaceBatch> faces;
    /// By batch, of each edge. They are read only where an edge is beyond the least of them all.
    std::vector<std::array<Lanes<float>, 3>> strainLimits;
    float leastStrainLimit = 0;
    /// For each batch, how many from it on share no vertex with each other.
    std::vector<std::uint32_t> independentRuns;
    std::vector<Float4> normals;  ///< By slot; w is twice the area.
    std::vector<Float4> moments;  ///< By slot, each edge's over its length; w is the bending energy.
};

struct BatchRange {
    std::size_t begin = 0, end = 0;
};

/// Bending and air pressure act as explicit impulses, less often than substeps where they can.
struct ImpulseSettings {
    float interval = 0;  ///< s
    float substepsPerSecond = 0;
    float velocityPerForce = 0;  ///< What 1 N adds to Motion::velocity at the mean mass.
    float airDensity = 0;
    Vec3f wind;
};

/// A sliver's edges are nearly parallel; a little more on the diagonal keeps its block solvable.
inline constexpr float diagonalGain = 1.003F;

struct ShellKernels {
    /// Applies `acceleration` and `damping` to the velocities of these vertices, and moves them.
    /// With `absorb` it does `absorbCorrections` first, in the same pass over memory.
    void (*predict)(Motion&, const Float4* acceleration, const Float4* damping, std::size_t begin,
                    std::size_t end, bool absorb);
    /// Adds what the constraints did to their velocities.
    void (*absorbCorrections)(Motion&, std::size_t begin, std::size_t end);
    void (*solveMembrane)(const ShellArrays&, BatchRange, Motion&);
    /// Gives each triangle the mean of its corners' gust and, from w, exposure.
    void (*averageAir)(ShellArrays&, BatchRange, const Float4* airAt);
    /// The three passes of an impulse. The first also updates the base edges at a step's start.
    void (*findNormals)(ShellArrays&, BatchRange, const Motion&, bool stepStarts);
    void (*findLoads)(ShellArrays&, BatchRange, const Motion&, const ImpulseSettings&);
    void (*applyLoads)(const ShellArrays&, BatchRange, Motion&, const ImpulseSettings&);
    /// Appends the corners of the triangles with an edge this far beyond its strain limit at the step's end.
    void (*findOverstretched)(const ShellArrays&, BatchRange, const Motion&, float margin,
                              std::vector<VertexIndex>&);
    /// By slot, each edge's strain at `base`, and in w the membrane's energy in the compliance's units.
    void (*measure)(const ShellArrays&, BatchRange, const Motion&, Float4* measurements);
};

/// Those for this CPU.
const ShellKernels& shellKernels();

}  // namespace kinetake::cloth
