#include "formats/read/read_run.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/read/input.hpp"
#include "formats/read/spelling.hpp"
#include "language/map_legend.hpp"
#include "map/likeness.hpp"

namespace mapgen {
namespace {

std::string comparable(std::string_view name) {
  return trimmed(name) == "*" ? "*" : lower_case(identifier_of(name));
}

// Adds the pieces of `text` that lie between the bytes for which is_gap() holds.
template <typename IsGap>
void add_pieces(std::string_view text, IsGap is_gap, std::set<std::string>& pieces) {
  while (!text.empty()) {
    const auto size = static_cast<std::size_t>(std::ranges::find_if(text, is_gap) - text.begin());
    if (size > 0) pieces.insert(comparable(text.substr(0, size)));
    text.remove_prefix(std::min(size + 1, text.size()));
  }
}

}  // namespace

ReadRun::ReadRun(const ReadOptions& options)
    : gives_verdict_(options.gives_verdict), warn_(options.warn) {
  add_pieces(options.ignore.value_or(""), [](char byte) { return byte == ','; }, ignored_);
  const auto ends_name = [](unsigned char byte) {
    return byte < 0x80 && byte != '_' && std::isalnum(byte) == 0;
  };
  for (const std::string& question : options.questions) add_pieces(question, ends_name, asked_);
  if (!options.legend) return;
  for (const Check& check : options.legend->expectations) {
    add_pieces(check.expression.text, ends_name, asked_);
  }
}

void ReadRun::suspect_word(const std::string& word, const std::string& message) {
  suspect_words_.try_emplace(word, located(file_, 0, message));
}

void ReadRun::note_map_without_walls(const std::string& message) {
  if (open_map_.empty()) open_map_ = message;
}

void ReadRun::note_unmatched(const std::string& name, const std::string& legend) {
  if (unmatched_.empty()) unmatched_prefix_ = located(file_, 0, "no tile of " + legend);
  unmatched_.insert(name);
}

bool ReadRun::is_ignored(std::string_view name) const {
  return ignored_.contains("*") || ignored_.contains(comparable(name));
}

bool ReadRun::is_asked_about(std::string_view name) const {
  return !asked_.empty() && asked_.contains(comparable(name));
}

std::string ReadRun::difference(const Tile& one, const Tile& other, const Map& map) const {
  if (!play_alike(one, other, map)) return "differ in play";
  for (const Tile* tile : {&one, &other}) {
    std::vector<std::string> names = tile->also;
    names.push_back(tile->name);
    for (const std::string& name : names) {
      if (one.answers_to(name) != other.answers_to(name) && is_asked_about(name))
        return "only one is the " + in_quotes(name) + " that is asked about";
    }
  }
  return "";
}

void ReadRun::doubt(const std::string& message) {
  if (gives_verdict_) throw Error(message);
  if (warn_ && told_.insert(message).second) warn_(message);
}

void ReadRun::conclude(bool is_complete) {
  if (const std::set<std::string> names = std::exchange(unmatched_, {}); !names.empty()) {
    // Objects that each have a name of their own would fill the screen.
    constexpr std::size_t most_named = 100;
    std::vector<std::string> quoted;
    std::string list;
    for (const std::string& name : names) {
      if (quoted.size() == most_named) break;
      quoted.push_back(name.empty() ? "some without a name" : in_quotes(name));
      list += (list.empty() ? "" : ",") + name;
    }
    if (names.size() > most_named) quoted.emplace_back("others");
    if (names.size() > most_named || names.contains("")) list = "'*'";
    doubt(unmatched_prefix_ + " matches the objects " +
          list_of(std::vector<std::string_view>(quoted.begin(), quoted.end()), "and") +
          "; add tiles for them, or if they neither block nor lock, say --ignore " + list);
  }
  if (!is_complete) return;
  for (const auto& [word, message] : suspect_words_) {
    if (!is_matched(word)) doubt(message);
  }
  const std::string open_map = std::exchange(open_map_, "");
  if (open_map.empty()) return;
  if (!something_blocks_) return doubt(open_map);
  if (warn_) warn_(open_map);
}

}  // namespace mapgen
