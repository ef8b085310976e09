#include "model/core/bytes.h"

namespace kinetake {

void ByteWriter::append(const void* data, std::size_t size) {
    const auto* first = static_cast<const std::uint8_t*>(data);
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
