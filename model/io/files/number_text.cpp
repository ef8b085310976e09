#include "model/io/files/number_text.h"

#include <array>
#include <charconv>
#include <cmath>

namespace kinetake {
namespace {

template <class T>
void appendShortest(std::string& text, T number) {
    std::array<char, 32> digits;
    char *first = digits.data(), *last = first + digits.size();
    // The shortest form of 100000 is 1e+05, which is no integer to most readers.
    const bool whole = std::abs(number) < T(1e16) && number == std::trunc(number);
    text.append(first, whole ? std::to_chars(first, last, number, std::chars_format::fixed).ptr
                             : std::to_chars(first, last, number).ptr);
}

}  // namespace

void appendNumber(std::string& text, double number) {
    appendShortest(text, number);
}

void appendNumber(std::string& text, float number) {
    appendShortest(text, number);
}

}  // namespace kinetake
