#include "model/solvers/orbits/bodies.h"

#include <functional>

namespace kinetake::orbits {
namespace {

template <class Self, class Visit>
void forEachColumn(Self& bodies, const Visit& visit) {
    visit(bodies.ids, &Body::id);
    visit(bodies.mass, &Body::mass);
    visit(bodies.radius, &Body::radius);
    visit(bodies.position, &Body::position);
    visit(bodies.velocity, &Body::velocity);
    visit(bodies.flags, &Body::flags);
}

}  // namespace

std::optional<std::size_t> Bodies::find(std::uint32_t id) const {
    const auto found = std::ranges::lower_bound(ids, id);
    if (found == ids.end() || *found != id) return {};
    return found - ids.begin();
}

bool Bodies::anyPinned() const {
    return std::ranges::any_of(flags, [](BodyFlags t) { return t.pinned != 0; });
}

bool Bodies::finite() const {
    for (std::size_t k = 0; k < size(); ++k) {
        if (!isFinite(position[k]) || !isFinite(velocity[k]) || !std::isfinite(mass[k] + radius[k]))
            return false;
    }
    return true;
}

void Bodies::insert(const Body& body) {
    const bool last = ids.empty() || ids.back() < body.id;
    const auto index = (last ? ids.end() : std::ranges::lower_bound(ids, body.id)) - ids.begin();
    forEachColumn(*this,
                  [&](auto& column, auto field) { column.insert(column.begin() + index, body.*field); });
}

void Bodies::remove(const std::vector<std::uint8_t>& removed) {
    forEachColumn(*this, [&](auto& column, auto /*field*/) {
        std::size_t kept = 0;
        for (std::size_t k = 0; k < column.size(); ++k) {
            if (!removed[k]) column[kept++] = column[k];
        }
        column.resize(kept);
    });
}

void Bodies::save(ByteWriter& out) const {
    forEachColumn(*this, [&](const auto& column, auto /*field*/) { out.write(column); });
}

void Bodies::restore(ByteReader& in) {
    forEachColumn(*this, [&](auto& column, auto /*field*/) {
        in.read(column);
        in.require(column.size() == ids.size());
    });
    in.require(std::ranges::adjacent_find(ids, std::greater_equal()) == ids.end());
    in.require(std::ranges::all_of(flags, [](BodyFlags t) { return t.pinned <= 1 && t.attractor <= 1; }));
}

}  // namespace kinetake::orbits
