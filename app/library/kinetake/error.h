#pragma once

#include <stdexcept>
#include <string>

namespace kinetake::api {

/// Every failure of the library but a lack of memory. Its text names the file, object or property.
class Error : public std::runtime_error {
public:
    enum class Cause { BadInput, Failed, Cancelled };

    Error(Cause cause, const std::string& text) : std::runtime_error(text), cause_(cause) {}

    Cause cause() const { return cause_; }

private:
    Cause cause_;
};

}  // namespace kinetake::api
