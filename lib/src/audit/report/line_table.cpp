#include "audit/report/line_table.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace mapgen {
namespace {

using RowKey = std::tuple<std::string_view, int, std::string_view>;

RowKey key_of(const Origin& origin, std::string_view name) {
  return origin.line > 0 ? RowKey(origin.file, origin.line, "") : RowKey("", 0, name);
}

RowKey key_of_row(const LineTable::Row& row) { return key_of(row.origin, *row.names.begin()); }

}  // namespace

void LineTable::add(const Origin& origin, std::string_view name, const LineCost& cost) {
  const RowKey key = key_of(origin, name);
  auto row = std::ranges::lower_bound(rows_, key, {}, key_of_row);
  if (row == rows_.end() || key_of_row(*row) != key) row = rows_.insert(row, {origin});
  if (!row->names.contains(name)) row->names.emplace(name);
  row->cost += cost;
}

void LineTable::append(const LineTable& more) {
  for (const Row& row : more.rows_) {
    LineCost cost = row.cost;
    for (const std::string& name : row.names) add(row.origin, name, std::exchange(cost, {}));
  }
}

LineCost LineTable::total() const {
  LineCost sum;
  for (const Row& row : rows_) sum += row.cost;
  return sum;
}

std::vector<LineTable::Row> LineTable::dearest_first() const {
  std::vector<Row> rows = rows_;
  std::ranges::sort(rows, [](const Row& a, const Row& b) {
    return std::tuple(b.cost.work, b.cost.ended_attempts, key_of_row(a)) <
           std::tuple(a.cost.work, a.cost.ended_attempts, key_of_row(b));
  });
  return rows;
}

}  // namespace mapgen
