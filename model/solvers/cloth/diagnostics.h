#pragma once

#include <vector>

#include "model/solvers/cloth/collision/contacts.h"
#include "model/solvers/cloth/collision/yielding.h"
#include "model/solvers/cloth/shell/shell.h"
#include "model/solvers/cloth/untangle/untangler.h"

namespace kinetake::cloth {

/// What a frame says about the cloth besides where it is. It comes from the frame's last step, so a
/// checkpoint holds it.
class Diagnostics {
public:
    Diagnostics(const Assembly& assembly, const Bodies& bodies, const Untangler& untangler,
                const StepSchedule& schedule);

    void measure(Team& team, Shell& shell, const Contacts& contacts, const Motion& motion, Vec3 gravity,
                 std::span<const VertexIndex> crushed);
    /// After measuring the tick's end: tells of cloth that has been crossing or overstretched for a while.
    void warn(const StepContext& tick, const std::optional<Yielding>& yielded) const;
    void publish(const Motion& motion, Frame& frame) const;

    void save(ByteWriter& out) const;
    void restore(ByteReader& in);

private:
    struct Totals {
        double energy = 0, kineticEnergy = 0, peakStrain = 0, contacts = 0, crushed = 0;
    };

    /// For how many frames in a row, up to the latest, a cloth has had each trouble.
    struct Streaks {
        std::uint32_t crossing = 0, overstretched = 0;
    };

    void measureVertices(Region partition, const Motion& motion, Vec3 gravity, std::span<Totals> byCloth);

    const Assembly& assembly_;
    const Bodies& bodies_;
    const Untangler& untangler_;
    const StepSchedule& schedule_;
    std::vector<float> strain_, pressure_;  ///< By vertex.
    std::vector<Totals> totals_;            ///< By cloth.
    std::vector<Streaks> streaks_;          ///< By cloth.
    std::vector<double> strainLimits_;      ///< By cloth: the highest of its edges'.
};

}  // namespace kinetake::cloth
