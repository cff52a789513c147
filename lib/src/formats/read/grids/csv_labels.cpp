#include "formats/read/grids/csv_labels.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <span>

#include "base/text.hpp"
#include "formats/read/spelling.hpp"

namespace mapgen {
namespace {

using Labels = std::span<const std::string>;
using IsNamed = std::function<bool(const std::string&)>;

bool is_numeric(const std::string& value) { return parse_decimal(value).has_value(); }

// "col" of "col12".
std::string stem_of(const std::string& label) {
  return label.substr(0, label.find_last_not_of("0123456789") + 1);
}

// Such as 0, 1, 2 or V1, V2, V3 or A, B, C.
bool counts_up(Labels labels) {
  const auto is_break = [](const std::string& label, const std::string& next) {
    const std::string stem = stem_of(label);
    const std::optional<std::int64_t> number = parse_integer(label.substr(stem.size()));
    if (number && *number < INT64_MAX) return next != stem + std::to_string(*number + 1);
    return label.size() != 1 || next.size() != 1 || next[0] != label[0] + 1;
  };
  if (labels.size() == 1) return labels[0] == "0";
  return !labels.empty() && std::ranges::adjacent_find(labels, is_break) == labels.end();
}

bool are_distinct(Labels labels) {
  const std::set<std::string> names(labels.begin(), labels.end());
  return !names.empty() && names.size() == labels.size() && !names.contains("");
}

// Whether a header begins with a corner, which stands above the rows' labels: it is empty, or else
// a word before names that count up without it.
bool has_corner(Labels header) {
  if (header.size() < 2 || !are_distinct(header.subspan(1))) return false;
  return header[0].empty() || (header.size() > 2 && !is_numeric(header[0]) &&
                               counts_up(header.subspan(1)) && !counts_up(header));
}

class LabelFinder {
 public:
  LabelFinder(const ValueGrid& grid, Box box, const IsNamed& is_named)
      : grid_(grid), box_(box), is_named_(is_named) {
    for (int x = box.x; x < box.right(); ++x) top_.push_back(grid.at({x, box.y}));
    for (int y = box.y; y < box.bottom(); ++y) left_.push_back(grid.at({box.x, y}));
  }

  CsvLabels find(Labels heading) {
    if (box_.width == 1) return {};
    // R's write.table leaves the corner out.
    const bool lacks_corner = heading.size() + 1 == top_.size() && are_distinct(left_) &&
                              (counts_up(heading) || (left_.size() > 2 && counts_up(left_)));
    if (lacks_corner) return {.first_column = true};
    const Labels header =
        std::ssize(heading) < box_.right() ? Labels() : heading.subspan(box_.x, box_.width);
    if (has_corner(header) && (header.size() > 2 || counts_up(left_)))
      return {.first_column = true};
    if (counts_up(header)) return {};

    if (box_.height > 1 && has_corner(top_) && are_labels(Labels(top_).subspan(1)) &&
        are_labels(Labels(left_).subspan(1))) {
      return {true, true};
    }
    CsvLabels labels;
    if (!are_distinct(header) && box_.height > 1) {
      labels.top_row = stands_apart(top_, {0, 1}, "row", labels.doubt);
    }
    if (!labels.top_row) labels.first_column = stands_apart(left_, {1, 0}, "column", labels.doubt);
    return labels;
  }

 private:
  // The values of the box, without as many first columns and rows as `skipped` says.
  std::set<std::string> values_past(Point skipped) const {
    std::set<std::string> values;
    for (int y = box_.y + skipped.y; y < box_.bottom(); ++y) {
      for (int x = box_.x + skipped.x; x < box_.right(); ++x) values.insert(grid_.at({x, y}));
    }
    return values;
  }

  // Beside a corner, labels count up, or are words that no cell has.
  bool are_labels(Labels labels) const {
    if (!are_distinct(labels)) return false;
    if (counts_up(labels) && is_numeric(labels[0])) return true;
    const std::set<std::string> cells = values_past({1, 1});
    return std::ranges::none_of(labels, [&](const std::string& label) {
      return is_numeric(label) || cells.contains(label) || is_named_(label);
    });
  }

  // Without a corner, labels must count up, through values that mean nothing as cells.
  bool stands_apart(Labels labels, Point skipped, const std::string& line,
                    std::string& doubt) const {
    if (labels.size() < 3 || !counts_up(labels)) return false;
    const std::set<std::string> cells = values_past(skipped);
    std::vector<std::string> unseen;
    for (const std::string& label : labels) {
      if (!cells.contains(label)) unseen.push_back(label);
    }
    const bool is_meant = std::ranges::any_of(unseen, is_named_);
    if (!is_numeric(labels[0])) {
      constexpr auto usual_stems = std::to_array<std::string_view>(
          {"v", "x", "y", "c", "r", "col", "col_", "column", "column_", "column ", "row", "row_"});
      const bool is_usual =
          labels[0].size() > 1 && std::ranges::count(usual_stems, stem_of(labels[0])) > 0;
      return unseen.size() == labels.size() && !is_meant &&
             (is_usual || std::ranges::all_of(cells, is_numeric));
    }
    if (labels[0] != "0" && labels[0] != "1") return false;
    if (labels.size() > 3 && unseen.size() > 1 && cells.size() < labels.size() && !is_meant)
      return true;
    // Three numbers in a row are common enough by chance, unless the last is found nowhere else.
    if (labels.size() > 3 || (!cells.contains(labels[2]) && !is_named_(labels[2]))) {
      doubt = "the first " + line + " counts up from " + labels[0] +
              ", so it may be labels or cells; if it is labels, save the grid without them, and "
              "if it is cells, with labels for both its rows and its columns";
    }
    return false;
  }

  const ValueGrid& grid_;
  Box box_;
  const IsNamed& is_named_;
  std::vector<std::string> top_;
  std::vector<std::string> left_;
};

}  // namespace

CsvLabels find_csv_labels(const ValueGrid& grid, Box box, const std::vector<std::string>& heading,
                          const IsNamed& is_named) {
  return LabelFinder(grid, box, is_named).find(heading);
}

}  // namespace mapgen
