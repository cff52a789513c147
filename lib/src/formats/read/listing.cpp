#include "formats/read/listing.hpp"

#include <algorithm>
#include <vector>

#include "base/text.hpp"
#include "formats/read/read_run.hpp"
#include "formats/read/spelling.hpp"

namespace mapgen {
namespace {

constexpr std::size_t most_offers = 24;

}  // namespace

Listing::Listing(const ReadOptions& options)
    : run_(*options.run), option_(options.walls ? "--walls" : "--walkable") {
  if (!options.has_walls_or_walkable()) return;
  const std::string_view list = options.walls ? *options.walls : *options.walkable;
  for (const std::string_view word : list == "," ? std::vector{list} : split(list, ','))
    words_[plain_spelling(word)] = false;
}

bool Listing::offer(std::string_view sort, std::string_view word) {
  if (trimmed(word).empty()) return false;
  std::set<std::string>& offered = offered_[sort];
  if (offered.size() <= most_offers) offered.emplace(word);
  if (words_.empty()) return false;
  const auto found = words_.find(plain_spelling(word));
  if (found == words_.end()) {
    suspect_slips_for(word);
    return false;
  }
  if (!found->second) run_.note_match(found->first);
  found->second = matched_any_ = true;
  return true;
}

void Listing::suspect_slips_for(std::string_view word) {
  for (const auto& [listed, was_offered] : words_) {
    if (was_offered || run_.is_matched(listed)) continue;
    // Numbers are all much alike, and so are two such as height=2 and height=3.
    const std::string_view value = std::string_view(listed).substr(listed.find('=') + 1);
    if (parse_decimal(value)) continue;
    const std::string hint = suggestion(listed, {&word, 1});
    if (hint.empty()) continue;
    run_.suspect_word(listed,
                      option_ + " lists " + in_quotes(listed) + ", which no map has; " + hint);
  }
}

void Listing::offer_unread(std::string_view word, std::string_view what) {
  if (trimmed(word).empty() || !has(word)) return;
  run_.suspect_word(plain_spelling(word), option_ + " lists " + in_quotes(word) + ", which is " +
                                              std::string(what) + ", and those are not read");
}

bool Listing::has(std::string_view word) const { return words_.contains(plain_spelling(word)); }

std::string Listing::offers() const {
  std::string text;
  for (const auto& [sort, offered] : offered_) {
    std::vector<std::string> words(offered.begin(), offered.end());
    std::ranges::sort(words, {},
                      [](const std::string& word) { return std::pair(parse_decimal(word), word); });
    for (std::string& word : words) word = parse_decimal(word) ? word : in_quotes(word);
    if (words.size() > most_offers) words.back() = "more";
    const std::vector<std::string_view> items(words.begin(), words.end());
    text += (text.empty() ? "" : "; ") + std::string(sort) + ": " + list_of(items, "and");
  }
  return text.empty() ? "nothing" : text;
}

std::string Listing::request() const {
  return "cannot tell what blocks the way; say so with --walls LIST, --walkable LIST or --legend "
         "FILE. It has " +
         offers();
}

std::string Listing::complaint() const {
  for (const auto& [word, was_offered] : words_) {
    if (was_offered || word.empty() || parse_decimal(word)) continue;
    return option_ + " lists " + in_quotes(word) + ", which this file lacks. It has " + offers();
  }
  return "";
}

}  // namespace mapgen
