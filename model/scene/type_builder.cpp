#include "model/scene/type_builder.h"

#include <array>

namespace kinetake {

TypeBuilderBase::TypeBuilderBase(const char* name, Phrase label, Phrase help, const std::type_info& settings)
    : type_{.name = name, .label = label, .help = help, .settingsType = &settings}, section_(label) {}

DescriptorBuilder TypeBuilderBase::display(const char* name, Value fallback, Phrase label, Phrase help) {
    Descriptor& descriptor = append(name, std::move(fallback), label, help);
    descriptor.effect = Effect::Display;
    return DescriptorBuilder(descriptor);
}

void TypeBuilderBase::appearance(Vec3 color) {
    trait(Trait::Appearance);
    section("Display"_tr);
    display("color", color, "Colour"_tr, "The colour that it is drawn in."_tr)
        .kind(Kind::Color)
        .range(0, 1)
        .keyed();
    display("visible", true, "Visible"_tr, "A hidden object still takes part in the simulation."_tr);
    display("locked", false, "Locked"_tr, "The mouse can't select or move it in the viewport."_tr).hidden();
}

Descriptor& TypeBuilderBase::append(const char* name, Value fallback, Phrase label, Phrase help) {
    constexpr std::array<Kind, std::variant_size_v<Value>> kindOfAlternative{
        Kind::Flag, Kind::Number, Kind::Vector, Kind::Text, Kind::Vertices, Kind::Points, Kind::Parts};
    Descriptor& descriptor = type_.properties.emplace_back();
    descriptor.name = name;
    descriptor.label = label;
    descriptor.help = help;
    descriptor.section = section_;
    descriptor.kind = kindOfAlternative[fallback.index()];
    descriptor.fallback.constant = std::move(fallback);
    return descriptor;
}

}  // namespace kinetake
