#include <QHBoxLayout>
#include <QPushButton>
#include <QToolButton>
#include <array>

#include <QLabel>
#include "model/scene/traits.h"
#include "views/panels/value_editor.h"
#include "views/widgets/buttons.h"
#include "views/widgets/icons.h"
#include "views/widgets/number_field.h"
#include "views/widgets/text.h"

namespace kinetake {
namespace {

/// A field for a whole number property, or with an axis for one component. Its drag is one undo step.
NumberField* fieldFor(EditTarget& target, int axis = -1) {
    const Descriptor& descriptor = target.descriptor();
    auto* field = new NumberField({.unit = toQt(descriptor.unit),
                                   .hardRange = descriptor.hardRange,
                                   .softRange = descriptor.softRange,
                                   .whole = descriptor.kind == Kind::Integer,
                                   .showsBar = axis < 0 && descriptor.softRange.low >= 0,
                                   .mayBeInfinite = descriptor.fallback.constant == Value(infinity),
                                   .axis = axis});
    if (axis >= 0) {
        field->setObjectName(toQt(descriptor.name) + '.' + QChar('x' + axis));
        field->setAccessibleName(translated(descriptor.label) + ' ' + QChar('X' + axis));
    }
    field->editAsGestureOf(target.document());
    return field;
}

NumberField::Look lookOf(const ShownValues& shown, bool mixed) {
    if (mixed) return NumberField::Look::Mixed;
    if (shown.keyed) return NumberField::Look::Keyed;
    return shown.preset ? NumberField::Look::Preset : NumberField::Look::Plain;
}

class NumberEditor : public ValueEditor {
public:
    explicit NumberEditor(EditTarget& edited) : ValueEditor(edited), field_(fieldFor(edited)) {
        fillWith(field_);
        connect(field_, &NumberField::edited, this, [this](double value) { target().set(value); });
    }

    void display(const ShownValues& shown) override {
        field_->setValue(shown.active<double>(), lookOf(shown, shown.mixed() || shown.absent));
    }

private:
    NumberField* field_;
};

class VectorEditor : public ValueEditor {
public:
    explicit VectorEditor(EditTarget& edited) : ValueEditor(edited) {
        for (std::size_t axis = 0; axis < 3; ++axis) {
            fields_[axis] = fieldFor(edited, static_cast<int>(axis));
            layout()->addWidget(fields_[axis]);
            connect(fields_[axis], &NumberField::edited, this,
                    [this, axis](double number) { setComponent(axis, number); });
        }
        setFocusProxy(fields_[0]);
        if (edited.descriptor().kind != Kind::Scale) return;
        proportional_ = smallButton(icon("link"), QObject::tr("Keep the proportions"));
        proportional_->setCheckable(true);
        proportional_->setChecked(true);
        layout()->addWidget(proportional_);
    }

    bool isWide() const override { return true; }

    void display(const ShownValues& shown) override {
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const double number = shown.active<Vec3>()[axis];
            const bool mixed = std::ranges::any_of(
                shown.values, [&](const Value& value) { return std::get<Vec3>(value)[axis] != number; });
            fields_[axis]->setValue(number, lookOf(shown, mixed));
        }
    }

private:
    void setComponent(std::size_t axis, double number) {
        const bool proportional = proportional_ && proportional_->isChecked();
        target().change([&](Value& value) {
            auto& vector = std::get<Vec3>(value);
            if (proportional && vector[axis] != 0) vector = vector / vector[axis] * number;
            vector[axis] = number;
        });
    }

    std::array<NumberField*, 3> fields_{};
    QToolButton* proportional_ = nullptr;
};

/// A velocity: its components, and under them its speed and its angle from +X towards +Y.
class VelocityEditor : public ValueEditor {
public:
    explicit VelocityEditor(EditTarget& edited) : ValueEditor(edited), components_(new VectorEditor(edited)) {
        const Descriptor& descriptor = edited.descriptor();
        auto* polar = new QHBoxLayout;
        const auto add = [&](const char* id, const QString& name, const NumberField::Format& format,
                             Vec3 (*change)(Vec3, double)) {
            auto* field = new NumberField(format);
            field->setObjectName(toQt(descriptor.name) + id);
            field->setAccessibleName(name);
            field->editAsGestureOf(edited.document());
            polar->addWidget(plainLabel(name, "hint"));
            polar->addWidget(field, 1);
            connect(field, &NumberField::edited, this, [this, change](double number) {
                target().change([&](Value& value) { value = change(std::get<Vec3>(value), number); });
            });
            return field;
        };
        speed_ = add(".speed", QObject::tr("Speed"),
                     {toQt(descriptor.unit), {0, descriptor.hardRange.high}, {0, descriptor.softRange.high}},
                     withSpeed);
        angle_ = add(".angle", QObject::tr("Angle"), {"°", {-360, 360}, {-180, 180}}, withAngle);
        polar->setSpacing(6);
        auto* column = new QVBoxLayout;
        column->setSpacing(2);
        column->addWidget(components_);
        column->addLayout(polar);
        static_cast<QBoxLayout*>(layout())->addLayout(column);
        setFocusProxy(components_);
    }

    bool isWide() const override { return true; }

    void display(const ShownValues& shown) override {
        const Vec3 velocity = shown.active<Vec3>();
        components_->display(shown);
        speed_->setValue(length(velocity), lookOf(shown, shown.mixed()));
        angle_->setValue(std::atan2(velocity.y, velocity.x) / radiansPerDegree, lookOf(shown, shown.mixed()));
    }

private:
    static Vec3 withSpeed(Vec3 velocity, double speed) {
        return (velocity == Vec3{} ? Vec3{1, 0, 0} : normalized(velocity)) * speed;
    }

    static Vec3 withAngle(Vec3 velocity, double degrees) {
        const double inPlane = std::hypot(velocity.x, velocity.y);
        // Rounded, so that straight up has no X at all.
        const auto part = [&](double angle) {
            return inPlane * std::round(std::cos(angle * radiansPerDegree) * 1e15) / 1e15 + 0.0;
        };
        return {part(degrees), part(degrees - 90), velocity.z};
    }

    VectorEditor* components_;
    NumberField *speed_ = nullptr, *angle_ = nullptr;
};

/// A line of fields for each point of a short list. A long one, such as a cloth's shape, is only counted.
class PointsEditor : public ValueEditor {
public:
    explicit PointsEditor(EditTarget& edited) : ValueEditor(edited) {
        auto* column = new QVBoxLayout;
        column->setSpacing(2);
        static_cast<QBoxLayout*>(layout())->addLayout(column);
        lines_->setSpacing(2);
        column->addLayout(lines_);
        column->addWidget(add_);
        add_->setObjectName(toQt(edited.descriptor().name));
        connect(add_, &QPushButton::clicked, this, [this] {
            const bool clearing = clears_;
            target().change([&](Value& value) {
                clearing ? std::get<PointList>(value).clear() : extend(std::get<PointList>(value));
            });
        });
    }

    bool isWide() const override { return true; }

    void display(const ShownValues& shown) override {
        const auto& points = shown.active<PointList>();
        const std::size_t count = points.size();
        const std::size_t listed = count > mostListed ? 0 : count;
        while (rows_.size() < listed) addLine();
        for (std::size_t k = 0; k < rows_.size(); ++k) {
            rows_[k].line->setVisible(k < listed);
            for (std::size_t axis = 0; axis < axes() && k < listed; ++axis)
                rows_[k].fields[axis]->setValue(points[k][axis], lookOf(shown, false));
        }
        // With a mesh it has a point for each vertex, which only a tool can give.
        const bool perVertex = target().activeObject().type->has(Trait::MeshSource);
        clears_ = count > mostListed || perVertex;
        add_->setEnabled(!perVertex || count > 0);
        add_->setIcon(add_->isEnabled() ? icon(clears_ ? "delete" : "add") : QIcon());
        if (count == 0) {
            add_->setText(perVertex ? QObject::tr("As in the mesh") : QObject::tr("Add points"));
        } else {
            add_->setText(clears_ ? QObject::tr("Clear its %1 points").arg(count)
                                  : QObject::tr("Add a point"));
        }
    }

private:
    static constexpr std::size_t mostListed = 40;

    struct Row {
        QWidget* line = nullptr;
        std::array<NumberField*, 3> fields{};
    };

    std::size_t axes() const { return target().descriptor().kind == Kind::PlanePoints ? 2 : 3; }

    /// One point alone is neither a path nor a box, so an empty list gets two.
    void extend(PointList& points) const {
        if (points.empty()) {
            const Vec3 corner{1, 1, axes() == 3 ? 1.0 : 0.0};
            points = {Vec3{} - corner, corner};
        } else {
            points.push_back(points.back() +
                             (points.size() > 1 ? points.back() - points[points.size() - 2] : Vec3{0, 1, 0}));
        }
    }

    void changePoint(std::size_t index, const std::function<void(PointList&)>& alter) {
        target().change([&](Value& value) {
            if (auto& points = std::get<PointList>(value); index < points.size()) alter(points);
        });
    }

    void addLine() {
        const std::size_t index = rows_.size();
        Row& row = rows_.emplace_back(Row{new QWidget});
        auto* fields = new QHBoxLayout(row.line);
        fields->setContentsMargins({});
        fields->setSpacing(2);
        for (std::size_t axis = 0; axis < axes(); ++axis) {
            row.fields[axis] = fieldFor(target(), static_cast<int>(axis));
            fields->addWidget(row.fields[axis]);
            connect(row.fields[axis], &NumberField::edited, this, [=, this](double number) {
                changePoint(index, [&](PointList& points) { points[index][axis] = number; });
            });
        }
        QToolButton* remove = smallButton(icon("close", &Theme::dimText), QObject::tr("Remove this point"));
        fields->addWidget(remove);
        connect(remove, &QToolButton::clicked, this, [=, this] {
            changePoint(index, [&](PointList& points) {
                points.erase(points.begin() + static_cast<std::ptrdiff_t>(index));
            });
        });
        lines_->addWidget(row.line);
    }

    QVBoxLayout* lines_ = new QVBoxLayout;
    QPushButton* add_ = fieldButton();
    std::vector<Row> rows_;
    bool clears_ = false;
};

}  // namespace

ValueEditor* makeNumberEditor(EditTarget& target) {
    return new NumberEditor(target);
}

ValueEditor* makeVectorEditor(EditTarget& target) {
    if (target.descriptor().handle == Handle::Arrow) return new VelocityEditor(target);
    return new VectorEditor(target);
}

ValueEditor* makePointsEditor(EditTarget& target) {
    return new PointsEditor(target);
}

}  // namespace kinetake
