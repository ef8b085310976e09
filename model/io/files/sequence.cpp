#include "model/io/files/sequence.h"

#include <algorithm>
#include <charconv>
#include <filesystem>

namespace kinetake {

namespace {

/// Where the run begins and ends; both are npos if there is none. A longer run goes before a single "#".
std::pair<std::size_t, std::size_t> hashRunIn(std::string_view path, HashRun run) {
    const std::size_t name = path.rfind('/') + 1;
    for (const std::string_view hashes : {"##", "#"}) {
        const std::size_t last = path.rfind(hashes);
        if (hashes.size() >= static_cast<std::size_t>(run) && last != std::string_view::npos && last >= name)
            return {path.find_last_not_of('#', last) + 1, last + hashes.size()};
    }
    return {std::string_view::npos, std::string_view::npos};
}

}  // namespace

bool isSequencePath(std::string_view path, HashRun run) {
    return hashRunIn(path, run).first != std::string_view::npos;
}

std::string numberedPath(std::string path, std::int64_t number, HashRun run) {
    if (!isSequencePath(path, run)) return path;
    const auto [begin, end] = hashRunIn(path, run);
    std::string digits = std::to_string(number);
    if (digits.size() < end - begin) digits.insert(0, end - begin - digits.size(), '0');
    return path.replace(begin, end - begin, digits);
}

std::vector<std::int64_t> numbersOfSequence(const std::string& path) {
    namespace fs = std::filesystem;
    std::vector<std::int64_t> numbers;
    if (!isSequencePath(path, HashRun::OneOrMore)) return numbers;
    const std::string pattern = fs::path(path).filename();
    const std::size_t begin = hashRunIn(pattern, HashRun::OneOrMore).first;
    std::error_code code;
    for (fs::directory_iterator entry(fs::absolute(path, code).parent_path(), code), end;
         !code && entry != end; entry.increment(code)) {
        const std::string name = entry->path().filename();
        std::uint32_t number = 0;
        std::from_chars(name.data() + std::min(begin, name.size()), name.data() + name.size(), number);
        if (numberedPath(pattern, number, HashRun::OneOrMore) == name) numbers.push_back(number);
    }
    std::ranges::sort(numbers);
    return numbers;
}

std::string sequenceOfFile(std::string path) {
    constexpr const char* digits = "0123456789";
    const std::size_t name = path.rfind('/') + 1, last = path.find_last_of(digits, path.rfind('.'));
    if (last == std::string::npos || last < name) return path;
    const std::size_t begin = path.find_last_not_of(digits, last) + 1, count = last + 1 - begin;
    std::string padded = std::string(path).replace(begin, count, count, '#');
    // Frame 10 may be one of a sequence that starts at 1, with no padding.
    std::string bare = path.replace(begin, count, "#");
    return numbersOfSequence(bare).size() > numbersOfSequence(padded).size() ? bare : padded;
}

}  // namespace kinetake
