#pragma once

#include <QWidget>
#include <functional>
#include <vector>

#include "model/document/document.h"

class QPushButton;

namespace kinetake {

/// One property of the selected objects, at the playhead.
struct ShownValues {
    std::vector<Value> values;  ///< One for each object; the last is the active object's.
    bool preset = false;        ///< It is unset, and a preset gives its value.
    bool absent = false;  ///< It is unset, and nothing gives it a value, as with a joint that has no limit.
    bool keyed = false;

    template <class T>
    const T& active() const {
        return std::get<T>(values.back());
    }
    bool mixed() const {
        return std::ranges::any_of(values, [&](const Value& value) { return value != values.back(); });
    }
};

/// What an editor edits.
class EditTarget {
public:
    virtual ~EditTarget() = default;

    virtual const Descriptor& descriptor() const = 0;
    virtual Document& document() const = 0;
    virtual const Object& activeObject() const = 0;
    /// Changes each object's own value, so that editing X leaves their different Ys alone.
    virtual void change(const std::function<void(Value&)>& alter) = 0;

    void set(const Value& value) {
        change([&](Value& own) { own = value; });
    }
};

/// The widget for one Kind of property.
class ValueEditor : public QWidget {
public:
    explicit ValueEditor(EditTarget& target);

    virtual void display(const ShownValues& shown) = 0;
    /// Whether it needs a line of its own under its label.
    virtual bool isWide() const { return false; }

protected:
    EditTarget& target() const { return target_; }
    /// Makes this its only content, named for screen readers and tests after the property.
    void fillWith(QWidget* control);

private:
    EditTarget& target_;
};

ValueEditor* makeValueEditor(EditTarget& target);

// The families that `makeValueEditor` chooses from.
ValueEditor* makeNumberEditor(EditTarget& target);
ValueEditor* makeVectorEditor(EditTarget& target);
ValueEditor* makePointsEditor(EditTarget& target);
ValueEditor* makeVerticesEditor(EditTarget& target);
ValueEditor* makePartsEditor(EditTarget& target);
ValueEditor* makeBonesEditor(EditTarget& target);

/// A button that looks like a field, and is never wider than the room it gets.
QPushButton* fieldButton();

}  // namespace kinetake
