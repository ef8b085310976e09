#include "model/core/bytes.h"
#include <algorithm>

namespace kinetake {

void ByteWriter::append(const void* data, std::size_t size) {
    const auto* first = static_cast<const std::uint8_t*>(data);
    // One long list is usually followed by more, and growing by halves would copy them all again.
    constexpr std::size_t longList = 1 << 20, listsAhead = 10, mostAhead = 64 << 20;
    if (size >= longList && bytes_.size() + size > bytes_.capacity())
        bytes_.reserve(
            std::max(2 * bytes_.size(), bytes_.size() + size + std::min(listsAhead * size, mostAhead)));
    bytes_.insert(bytes_.end(), first, first + size);
}

std::size_t ByteReader::readCount(std::size_t itemSize) {
    std::uint64_t count = 0;
    read(count);
    require(count <= rest_.size() / itemSize);
    return damaged_ ? 0 : count;
}

Status ByteReader::status() const {
    if (damaged_) return failure("the stored data is damaged"_tr);
    return {};
}

void ByteReader::extract(void* data, std::size_t size) {
    require(size <= rest_.size());
    if (damaged_ || size == 0) return;
    std::memcpy(data, rest_.data(), size);
    rest_ = rest_.subspan(size);
}

}  // namespace kinetake
