#include "model/core/spelling.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace kinetake {
namespace {

/// Longer words are cut, so that a huge name can't make the search quadratic.
constexpr std::size_t longestCompared = 64;

char lowerAscii(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 0; j < b.size(); ++j) {
            const std::size_t replaced = diagonal + (lowerAscii(letter) == lowerAscii(b[j]) ? 0 : 1);
            diagonal = row[j + 1];
            row[j + 1] = std::min({replaced, row[j] + 1, row[j + 1] + 1});
        }
    }
    return row.back();
}

}  // namespace

std::string nearestSpelling(std::string_view word, std::span<const std::string> candidates) {
    const auto nearest = std::ranges::min_element(candidates, {}, [&](std::string_view candidate) {
        return editDistance(word.substr(0, longestCompared), candidate.substr(0, longestCompared));
    });
    return nearest == candidates.end() ? std::string() : *nearest;
}

}  // namespace kinetake
