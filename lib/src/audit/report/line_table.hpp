#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "generate/profiler.hpp"

namespace mapgen {

// Costs by line of a definition, over many seeds. Tables add up in any order to the same result.
class LineTable {
 public:
  struct Row {
    Origin origin;  // has no line for a check that the audit brings, which has a row of its own
    std::set<std::string, std::less<>> names;  // of the statements on that line
    LineCost cost;
  };

  void add(const Origin& origin, std::string_view name, const LineCost& cost);
  void append(const LineTable& more);

  bool empty() const { return rows_.empty(); }
  LineCost total() const;
  // The most work first; and of equal work, the most ended attempts, and then the first line.
  std::vector<Row> dearest_first() const;

 private:
  std::vector<Row> rows_;  // by file and line
};

}  // namespace mapgen
