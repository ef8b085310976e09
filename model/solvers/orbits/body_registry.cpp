#include "model/solvers/orbits/body_registry.h"

#include <numeric>
#include <tuple>

#include "model/frame/element_owners.h"
#include "model/solvers/orbits/body_table.h"
#include "model/solvers/orbits/clusters.h"

namespace kinetake::orbits {
namespace {

std::vector<const Object*> childrenOfType(const Object& system, const ObjectType& type) {
    std::vector<const Object*> children;
    for (const Object& child : system.children) {
        if (child.type == &type) children.push_back(&child);
    }
    return children;
}

}  // namespace

Body KeyframedBody::bodyAt(double time, int dimensions) const {
    const bool pinned = fixed.at(time);
    Body body{id,
              mass.at(time),
              radius.at(time),
              position.at(time),
              pinned ? Vec3{} : velocity,
              {pinned, attractor}};
    if (dimensions == 2) body.position.z = body.velocity.z = 0;
    return body;
}

Result<BodyRegistry> BodyRegistry::create(const Object& system, const SolverSetup& setup) {
    const auto settings = system.settings<OrbitsSettings>();
    BodyRegistry registry;
    Bodies& initialBodies = registry.initialBodies_;
    for (const Object* child : childrenOfType(system, bodyType())) {
        initialBodies.insert(KeyframedBody{child->settings<BodySettings>(), registry.bodyChildren_++}.bodyAt(
            0, settings.dimensions));
    }
    if (!settings.table.empty()) KT_TRY(registry.appendTable(system, settings, setup));
    // Seeded by order, since an object id would make a copy of a scene differ from the original.
    std::uint64_t clusters = 0;
    for (const Object* child : childrenOfType(system, clusterType())) {
        const auto cluster = child->settings<ClusterSettings>();
        if (initialBodies.size() + static_cast<std::size_t>(cluster.count) > maxBodies) {
            return badInput("a system has at most %1 bodies"_tr, maxBodies).in(*child);
        }
        appendCluster(initialBodies, cluster, settings, setup.world.randomFor(sceneId).stream(clusters++));
    }
    for (std::size_t k = 0; k < initialBodies.size() && settings.dimensions == 2; ++k) {
        initialBodies.position[k].z = initialBodies.velocity[k].z = 0;
    }
    registry.update(system);
    KT_TRY(registry.checkNoneCoincide(settings));
    return registry;
}

Status BodyRegistry::appendTable(const Object& system, const OrbitsSettings& settings,
                                 const SolverSetup& setup) {
    KT_ASSIGN(const auto text, setup.assets.text(settings.table));
    TableContext context{settings.gravitation.at(0)};
    const auto heaviest = std::ranges::max_element(initialBodies_.mass);
    if (heaviest != initialBodies_.mass.end())
        context.primary = initialBodies_.at(static_cast<std::size_t>(heaviest - initialBodies_.mass.begin()));
    Result<BodyTable> table = readBodyTable(*text, context);
    if (!table) return table.error().in(settings.table);

    constexpr std::size_t fewColumns = 3;
    const Names& unused = table->unusedColumns;
    for (std::size_t k = 0; k < unused.size() && unused.size() <= fewColumns; ++k)
        setup.warnings.push_back(
            {system.id, {"%1: the column \"%2\" of its table is not used"_tr, system.name, unused[k]}});
    if (unused.size() > fewColumns) {
        std::string list;
        for (const std::string& heading : unused) list += (list.empty() ? "" : ", ") + heading;
        setup.warnings.push_back(
            {system.id, {"%1: these columns of its table are not used: %2"_tr, system.name, list}});
    }
    for (const Message& warning : table->warnings)
        setup.warnings.push_back({system.id, {"%1: %2"_tr, system.name, warning}});
    Names names = std::move(table->names);
    while (!names.empty() && names.back().empty()) names.pop_back();
    if (!names.empty()) names.insert(names.begin(), bodyChildren_, {});
    tableNames_ = std::make_shared<const Names>(std::move(names));
    tableLines_ = std::move(table->lines);
    for (Body& body : table->bodies) {
        body.id = static_cast<std::uint32_t>(initialBodies_.size());
        initialBodies_.insert(body);
    }
    return {};
}

void BodyRegistry::update(const Object& system) {
    keyframedBodies_.clear();
    ranges_.clear();
    std::uint32_t next = 0;
    const auto assignIds = [&](const Object* child) {
        ranges_.push_back({next, child->id, child->name});
        if (child->type == &clusterType()) {
            next += static_cast<std::uint32_t>(child->value<double>("count"));
        } else {
            keyframedBodies_.push_back(
                {child->settings<BodySettings>(), next++, child->type == &lateBodyType()});
        }
    };
    std::ranges::for_each(childrenOfType(system, bodyType()), assignIds);
    if (tableNames_) ranges_.push_back({next, sceneId, system.value<std::string>("table")});
    next += static_cast<std::uint32_t>(tableLines_.size());
    std::ranges::for_each(childrenOfType(system, clusterType()), assignIds);
    std::vector<const Object*> late = childrenOfType(system, lateBodyType());
    std::ranges::stable_sort(late, {}, [](const Object* child) { return child->value<double>("start"); });
    std::ranges::for_each(late, assignIds);
}

const KeyframedBody* BodyRegistry::findKeyframed(std::uint32_t id) const {
    const auto found = std::ranges::lower_bound(keyframedBodies_, id, {}, &KeyframedBody::id);
    return found != keyframedBodies_.end() && found->id == id ? &*found : nullptr;
}

const BodyRegistry::IdRange& BodyRegistry::rangeOf(std::uint32_t id) const {
    return *(std::ranges::upper_bound(ranges_, id, {}, &IdRange::first) - 1);
}

std::optional<Attribute> BodyRegistry::ownersOf(const Bodies& bodies) const {
    std::vector<float> owners(bodies.size());
    bool any = false;
    for (std::size_t k = 0; k < owners.size(); ++k) {
        owners[k] = static_cast<float>(rangeOf(bodies.ids[k]).owner);
        any = any || owners[k] != 0;
    }
    if (!any) return {};
    return Attribute{std::string(ownerAttribute), 1, std::move(owners)};
}

Message BodyRegistry::labelOf(std::uint32_t id) const {
    const IdRange& range = rangeOf(id);
    if (findKeyframed(id)) return Message::verbatim(range.name);
    if (range.owner != sceneId) return {"body %1 of %2"_tr, id - range.first, range.name};
    const Message line("line %1 of %2"_tr, tableLines_[id - range.first], range.name);
    return id < tableNames_->size() && !(*tableNames_)[id].empty()
               ? Message("%1 (%2)"_tr, (*tableNames_)[id], line)
               : line;
}

Status BodyRegistry::checkNoneCoincide(const OrbitsSettings& settings) const {
    if (settings.softening > 0 || settings.law != ForceLaw::Newton) return {};
    const Bodies& all = initialBodies_;
    std::vector<std::uint32_t> order = all.ids;
    // Among coincident bodies, the heaviest comes first.
    std::ranges::sort(order, {}, [&](std::uint32_t k) {
        return std::tuple(all.position[k].x, all.position[k].y, all.position[k].z, -all.mass[k], k);
    });
    for (std::size_t k = 1; k < order.size(); ++k) {
        const auto [a, b] = std::minmax(order[k - 1], order[k]);
        const bool collide = settings.collisions != CollisionRule::None && all.radius[a] + all.radius[b] > 0;
        if (all.position[a] == all.position[b] && all.mass[a] + all.mass[b] > 0 && !collide) {
            return badInput(
                "%1 and %2 are at the same place, where gravity is infinite; move one, or set a softening"_tr,
                labelOf(a), labelOf(b));
        }
    }
    return {};
}

std::optional<std::uint32_t> BodyRegistry::idOf(std::string_view name) const {
    const auto found = std::ranges::find_if(
        ranges_, [&](const IdRange& range) { return range.owner != sceneId && range.name == name; });
    return found == ranges_.end() ? std::nullopt : std::optional(found->first);
}

}  // namespace kinetake::orbits
