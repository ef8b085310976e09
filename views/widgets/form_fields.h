#pragma once

#include <QStringList>
#include <cstdint>

class QComboBox;
class QSpinBox;

namespace kinetake {

// Qt's own fields as the theme wants them. `id` is the object's name, by which tests find it.

QComboBox* choiceBox(const char* id, const QStringList& options = {});
/// It starts at `value`, and has no arrows. `name` is what a screen reader says.
QSpinBox* wholeNumberBox(const char* id, const QString& name, std::int64_t low, std::int64_t high,
                         std::int64_t value);

}  // namespace kinetake
