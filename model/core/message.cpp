#include "model/core/message.h"

#include <fmt/format.h>

namespace kinetake {

Message Message::verbatim(std::string_view text) {
    Message message;
    message.verbatim_ = text;
    return message;
}

Message Message::number(double value) {
    return verbatim(fmt::format("{:.6g}", value));
}

Message Message::integer(std::int64_t value) {
    return verbatim(std::to_string(value));
}

std::string Message::english() const {
    return translated([](const char* text) { return std::string(text); });
}

std::string Message::translated(const Translator& translate) const {
    if (*phrase_.english() == '\0') return verbatim_;
    const std::string pattern = translate(phrase_.english());
    std::string text;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const auto slot = static_cast<std::size_t>(pattern[i + 1] - '1');
        if (pattern[i] == '%' && slot < arguments_.size()) {
            text += arguments_[slot].translated(translate);
            ++i;
        } else {
            text += pattern[i];
        }
    }
    return text;
}

}  // namespace kinetake
