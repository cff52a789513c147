#pragma once

#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

namespace mapgen {

// What writers write to. With a drain it holds only a block at a time; without one, everything.
class Output {
 public:
  using Drain = std::function<void(std::string_view bytes)>;

  Output() = default;
  explicit Output(Drain drain) : drain_(std::move(drain)) {}

  // Space for `count` bytes. Fill some of it, and tell commit() where they end.
  char* room(std::size_t count) {
    if (count > buffer_.size() - size_) make_room(count);
    return buffer_.data() + size_;
  }
  void commit(const char* end) { size_ = end - buffer_.data(); }

  Output& operator<<(std::string_view bytes) {
    char* start = room(bytes.size());
    commit(start + bytes.copy(start, bytes.size()));
    return *this;
  }
  Output& operator<<(char byte) { return *this << std::string_view(&byte, 1); }
  Output& operator<<(std::int64_t number);
  Output& operator<<(int number) { return *this << std::int64_t{number}; }
  Output& operator<<(std::uint32_t number) { return *this << std::int64_t{number}; }

  // What has not been drained.
  std::string_view held() const { return {buffer_.data(), size_}; }
  // Drains what is held, or drops it if there is no drain.
  void flush();

 private:
  void make_room(std::size_t count);

  Drain drain_;
  std::vector<char> buffer_;
  std::size_t size_ = 0;
};

}  // namespace mapgen
