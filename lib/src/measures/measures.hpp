#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "grid/regions.hpp"
#include "measures/expression.hpp"
#include "measures/reachability.hpp"

namespace mapgen {

// Measures one map at a time: lazily, and once each. Reuse one, and it allocates nothing.
class Measures {
 public:
  // Forgets the last map. The view, and each measure's arguments, must last until the next reset.
  void reset(MapView& view);
  MapView& view() const { return *view_; }

  // The measure in that row of measure_table().
  Quantity measure(int row, std::span<const Reference> arguments);
  Quantity measure(const MeasureCall& call);
  int regions();
  Reachability& reachability() { return reachability_; }

 private:
  struct Answer {
    int row = 0;
    std::span<const Reference> arguments;
    Quantity value;
  };

  MapView* view_ = nullptr;
  std::optional<int> region_count_;
  std::vector<Answer> answers_;
  Regions regions_;
  Reachability reachability_;
};

enum class MeasureArguments : std::uint8_t { none, tile, reference, two_references };

struct MeasureInfo {
  std::string_view name;
  MeasureArguments arguments;
  std::string_view summary;
  Quantity (*compute)(Measures& measures, std::span<const Reference> arguments);

  int argument_count() const {
    return arguments == MeasureArguments::none             ? 0
           : arguments == MeasureArguments::two_references ? 2
                                                           : 1;
  }
};

std::span<const MeasureInfo> measure_table();
// The row of that name, or -1.
int measure_row(std::string_view name);

}  // namespace mapgen
