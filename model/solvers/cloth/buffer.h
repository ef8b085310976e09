#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

namespace kinetake::cloth {

/// A list that a kernel fills without branches: it writes whole batches past the end, then keeps some.
template <class T>
class Buffer {
public:
    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    const T* begin() const { return items_.data(); }
    const T* end() const { return items_.data() + size_; }
    const T& operator[](std::size_t index) const { return items_[index]; }

    void clear() { size_ = 0; }
    /// The end, with room for this many more.
    T* roomFor(std::size_t count) {
        if (size_ + count > items_.size()) items_.resize(std::max(size_ + count, items_.size() * 3 / 2));
        return items_.data() + size_;
    }
    /// Keeps what was written before this place in that room.
    void keepUpTo(const T* newEnd) { size_ = static_cast<std::size_t>(newEnd - items_.data()); }

private:
    std::vector<T> items_;
    std::size_t size_ = 0;
};

}  // namespace kinetake::cloth
