#include "language/syntax/misreadings.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>

#include "base/text.hpp"

namespace mapgen {
namespace {

constexpr const char* semicolon_hint =
    "';' starts a comment, so set statements apart with spaces alone; to keep the comment, put a "
    "space before the ';'";

bool is_digits(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

std::string_view take_word(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
  const bool is_mark =
      !text.empty() && std::string_view("{};").find(text.front()) != std::string_view::npos;
  const std::string_view word = text.substr(0, is_mark ? 1 : text.find_first_of(" \t{};"));
  text.remove_prefix(word.size());
  return word;
}

// The keys, settings and roles of release 1.1. Frozen: with a later key in the list, a comment that
// begins with that word would turn a stored definition into an error.
constexpr std::string_view keys_of_release_1_1 =
    " x y size_x size_y flag flags id_1 id_2 glyph color kind needs takes way leads_to down_to "
    "up_to data relations layout stamp legend rewrite one all first repeat rule times one_of like "
    "ground symmetry ensure attempts moves wrap levels allow quest expect count chance when gap "
    "sides in on near farthest where highest lowest guards before apart against below as cull from "
    "to from_flag from_flags to_flag to_flags path door route door_width downhill over cost "
    "connect loops scale octaves island ridges columns rows depth min_x min_y algorithm braid fill "
    "steps walkers tunnels passages loot sample window keep piece ends room wall floor entrance "
    "exit dot power ghost_house ghost_door start wall_across wall_down passage gold seal ";

}  // namespace

void refuse_thousands(std::span<const Item> items, Reporter& reporter) {
  for (std::size_t index = 1; index < items.size(); ++index) {
    const Item& before = items[index - 1];
    const Location left = (before.high != nullptr ? *before.high : before.atom).location;
    const Location right = items[index].atom.location;
    const Location both = left.through(right);
    const std::string_view high = reporter.text(left);
    const std::string_view low = reporter.text(right);
    // 80,120 may well be meant as a set, but 1,500 and 50,000 are not.
    if (!is_digits(high) || high.size() > 3 || !is_digits(low) || low.size() != 3 ||
        reporter.text(both) != std::string(high) + ',' + std::string(low) ||
        (low.front() != '0' && (high.size() > 1 || high == "0"))) {
      continue;
    }
    reporter.error(
        both,
        in_quotes(reporter.text(both)) + " is the set of " + std::string(high) + " and " +
            std::to_string(items[index].atom.number),
        "write a number without commas; for the set, write " +
            in_quotes(std::string(high) + ", " + std::to_string(items[index].atom.number)));
    return;
  }
}

std::optional<Location> find_suspect_comment(Location last, Reporter& reporter) {
  const int end = last.offset + last.length;
  std::string_view rest = std::string_view(reporter.source(last.file).text).substr(end);
  if (!rest.starts_with(';')) return std::nullopt;
  rest = rest.substr(0, rest.find_first_of("\r\n"));
  const std::size_t first = rest.find_first_not_of(" \t", 1);
  if (first == std::string_view::npos) return std::nullopt;
  rest = rest.substr(first, rest.find_last_not_of(" \t") + 1 - first);
  const Location comment{last.file, end + static_cast<int>(first), static_cast<int>(rest.size())};
  const std::string word = lower_case(take_word(rest));
  if (take_word(rest) == "{") {
    reporter.warning(comment, in_quotes(reporter.text(comment)) + " is a comment", semicolon_hint);
  }
  if (keys_of_release_1_1.find(' ' + word + ' ') == std::string_view::npos) return std::nullopt;
  return comment;
}

void refuse_swallowed_statements(Reporter& reporter, const std::function<void(Reporter&)>& check) {
  const auto count_left = [&] {
    return std::ranges::count_if(reporter.suspects,
                                 [](const auto& entry) { return !entry.second.is_cleared; });
  };
  // One error can hide those of later stages, so a trial that clears a suspect is run again.
  constexpr int most_trials = 4;
  bool was_cut_short = false;
  std::ptrdiff_t left = 0;
  for (int round = 0; round < most_trials && count_left() > 0 && count_left() != left; ++round) {
    left = count_left();
    Reporter trial;
    trial.is_draft = reporter.is_draft;
    trial.add_source(reporter.source(0));
    trial.suspects = std::move(reporter.suspects);
    trial.is_trial = true;
    was_cut_short = false;
    try {
      check(trial);
    } catch (const GiveUp&) {
      was_cut_short = true;
    }
    reporter.suspects = std::move(trial.suspects);
  }
  for (const auto& [place, suspect] : reporter.suspects) {
    const std::string_view text = reporter.text(suspect.location);
    // A trial that was cut short proves nothing, but a swallowed brace is then the likely cause.
    if (suspect.is_cleared || (was_cut_short && text.find('}') == std::string_view::npos)) continue;
    reporter.error(suspect.location, in_quotes(text) + " is a comment", semicolon_hint);
  }
}

}  // namespace mapgen
