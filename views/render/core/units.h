#pragma once

#include "model/scene/scene.h"

#include <QString>

namespace kinetake {

/// `metric`, unless the object has units of its own. `own` is the same unit written with L, M and T.
QString unitFor(const Object* object, const std::string& metric, std::string_view own);

/// That of the first thing that it follows.
QString unitOfRuler(const Object& ruler, const Scene& scene);

}  // namespace kinetake
