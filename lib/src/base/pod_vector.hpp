#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <memory>
#include <type_traits>
#include <utility>

namespace mapgen {

// A std::vector for plain old data, with only what hot loops need. The code that grows it stays
// out of line, whereas g++ copies all of std::vector's into each loop that appends.
template <typename Item>
class PodVector {
  static_assert(std::is_trivially_copyable_v<Item>);

 public:
  PodVector() = default;
  ~PodVector() { release(); }
  PodVector(const PodVector&) = delete;
  PodVector& operator=(const PodVector&) = delete;

  std::ptrdiff_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  Item* begin() { return items_; }
  Item* end() { return items_ + size_; }
  const Item* begin() const { return items_; }
  const Item* end() const { return items_ + size_; }
  Item& operator[](std::ptrdiff_t index) { return items_[checked(index)]; }
  const Item& operator[](std::ptrdiff_t index) const { return items_[checked(index)]; }
  Item& back() { return (*this)[size_ - 1]; }
  const Item& back() const { return (*this)[size_ - 1]; }

  // By value, since growing moves whatever a reference into the vector would name.
  template <typename... Parts>
  [[gnu::always_inline]] Item& emplace_back(Parts... parts) {
    if (size_ == capacity_) grow();
    return *std::construct_at(items_ + size_++, parts...);
  }
  [[gnu::always_inline]] void push_back(Item item) { emplace_back(item); }
  // Adds items that are yet to be written, and gives the first.
  Item* extend(std::ptrdiff_t count) {
    while (size_ + count > capacity_) grow();
    return items_ + std::exchange(size_, size_ + count);
  }
  void truncate(std::ptrdiff_t count) { size_ = std::min(size_, count); }
  void pop_back() { size_ = checked(size_ - 1); }
  void clear() { size_ = 0; }

 private:
  std::ptrdiff_t checked(std::ptrdiff_t index) const {
    assert(index >= 0 && index < size_);
    return index;
  }
  void release() {
    if (items_ != nullptr) std::allocator<Item>().deallocate(items_, capacity_);
  }
  [[gnu::noinline, gnu::cold]] void grow() {
    const std::ptrdiff_t capacity = std::max<std::ptrdiff_t>(16, 2 * capacity_);
    Item* const items = std::allocator<Item>().allocate(capacity);
    std::uninitialized_copy_n(items_, size_, items);
    release();
    items_ = items;
    capacity_ = capacity;
  }

  Item* items_ = nullptr;
  std::ptrdiff_t size_ = 0;
  std::ptrdiff_t capacity_ = 0;
};

}  // namespace mapgen
