#pragma once

#include <QColor>
#include <QIcon>
#include <QString>

#include "model/scene/object_type.h"
#include "views/widgets/theme.h"

namespace kinetake {

/// resources/icons/NAME.svg, with "currentColor" drawn in this colour of whichever theme is in use.
QIcon icon(const QString& name, QColor Theme::*colour = &Theme::text);
/// resources/icons/type-NAME.svg, or a plain one if the type has none.
QIcon typeIcon(const ObjectType& type);
QString typeIconName(const ObjectType& type);
QIcon applicationIcon();

}  // namespace kinetake
