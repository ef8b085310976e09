#pragma once

#include <string>
#include <vector>

#include "model/core/result.h"

namespace kinetake {

/// `decodeText` for files that belong together and must spell their names alike. Text that is not Unicode is
/// read in `codePage` if it can be. Otherwise, or if that is empty, it is set to the one that was found.
Result<std::string> decodeText(std::string bytes, std::string& codePage);

/// A table that is not Unicode is always Windows-1252. One that looks otherwise gets a warning.
Result<std::string> decodeTable(std::string bytes, std::vector<Message>& warnings);

}  // namespace kinetake
