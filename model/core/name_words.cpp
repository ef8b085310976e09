#include "model/core/name_words.h"

namespace kinetake {

std::vector<std::string> wordsOfName(std::string_view name) {
    std::vector<std::string> words(1);
    bool afterSmall = false;
    for (const unsigned char letter : name) {
        const bool small = letter >= 'a' && letter <= 'z', capital = letter >= 'A' && letter <= 'Z';
        if ((!small && !capital) || (capital && afterSmall)) words.emplace_back();
        if (small || capital) words.back() += static_cast<char>(letter | 0x20);
        afterSmall = small;
    }
    std::erase(words, "");
    return words;
}

}  // namespace kinetake
