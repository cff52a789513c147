#pragma once

#include <chrono>
#include <cstdint>
#include <string>

#include "terminal/console.hpp"

namespace mapgen {

// The progress line: done, rate and time left. Work that is over quickly never shows it.
class Progress {
 public:
  // `total` is 0 if unknown, and `unit` a plural such as "seeds".
  Progress(Console& console, double total, std::string unit)
      : console_(console), total_(total), unit_(std::move(unit)) {}
  ~Progress() { console_.status(""); }
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;

  void update(std::uint64_t done);
  // For -v: how many were done, in how long.
  std::string summary(std::uint64_t done) const;
  double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

 private:
  using Clock = std::chrono::steady_clock;

  Console& console_;
  double total_;
  std::string unit_;
  Clock::time_point start_ = Clock::now();
  double next_draw_ = 0.5;
};

}  // namespace mapgen
