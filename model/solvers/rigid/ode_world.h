#pragma once

#include "model/solvers/rigid/connections.h"
#include "model/solvers/rigid/contact.h"

#include <memory>

namespace kinetake::rigid {

/// One step for ODE to take.
struct OdeStep {
    double time = 0;  ///< Of its middle.
    double seconds = 0;
    int iterations = 0;
    Vec3 gravity;
    std::span<const Wrench> wrenches;  ///< By body, without gravity.
    std::span<const Contact> contacts;
    std::span<const Joint> joints;
};

/// The Open Dynamics Engine's copy of the bodies and joints. It keeps nothing from one step to the next, so a
/// resumed run is exact.
class OdeWorld {
public:
    OdeWorld(std::span<const Body> bodies, std::span<const Joint> joints);
    ~OdeWorld();
    OdeWorld(const OdeWorld&) = delete;
    OdeWorld& operator=(const OdeWorld&) = delete;

    /// Changes the velocities, and then moves the bodies at the new ones. Adds each joint's impulse on its
    /// first body to `jointImpulses`.
    void step(const OdeStep& step, std::span<BodyState> states, std::span<Vec3> jointImpulses);

private:
    struct Handles;
    std::unique_ptr<Handles> ode_;
};

/// By ODE's separating-axis test.
Manifold boxContacts(const Shape& a, const Shape& b);

}  // namespace kinetake::rigid
