#include "terminal/progress.hpp"

#include <cmath>

namespace mapgen {
namespace {

std::string rounded_text(double number) { return std::to_string(std::llround(number)); }

std::string duration_text(double seconds) {
  constexpr double minute = 60;
  constexpr double hour = 60 * minute;
  constexpr double day = 24 * hour;
  if (seconds < 2 * minute) return rounded_text(seconds) + " s";
  if (seconds < 2 * hour) return rounded_text(seconds / minute) + " min";
  return seconds < 2 * day ? rounded_text(seconds / hour) + " h"
                           : rounded_text(seconds / day) + " days";
}

}  // namespace

std::string Progress::summary(std::uint64_t done) const {
  const double time = std::max(seconds(), 1e-6);
  return std::to_string(done) + ' ' + unit_ + " in " + std::to_string(time) + " s, " +
         rounded_text(static_cast<double>(done) / time) + " a second";
}

void Progress::update(std::uint64_t done) {
  const double elapsed = seconds();
  if (elapsed < next_draw_ || done == 0) return;
  next_draw_ = elapsed + 0.2;
  const auto count = static_cast<double>(done);
  const double rate = count / elapsed;
  std::string line = std::to_string(done) + ' ' + unit_;
  if (total_ > 0) line += " (" + rounded_text(std::floor(100 * count / total_)) + "%)";
  line += ", " + rounded_text(rate) + " a second";
  if (total_ > 0) line += ", " + duration_text((total_ - count) / rate) + " left";
  console_.status(line);
}

}  // namespace mapgen
