#pragma once

#include <gtest/gtest.h>

#include "model/frame/frame.h"

namespace kinetake::test {

/// Whether two frames hold the same bits; if not, it says which object differs first.
::testing::AssertionResult sameBits(const Frame& a, const Frame& b);

}  // namespace kinetake::test
