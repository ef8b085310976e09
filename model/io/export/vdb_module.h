#pragma once

#include <span>
#include <string>

#include "model/frame/frame.h"

// Loading OpenVDB would quadruple the time that every command takes to start. So the code that uses it is a
// module beside the program, which the first export of a volume loads.

/// Gives the content of a .vdb file with a grid for each of the part's channels, or else false and the
/// reason.
extern "C" bool kinetakeEncodeVdb(const kinetake::ObjectFrame& part, double fps, std::string& result);
