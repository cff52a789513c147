#include "audit/seeds.hpp"

#include <algorithm>
#include <charconv>

#include "base/error.hpp"
#include "base/text.hpp"
#include "grid/random.hpp"

namespace mapgen {
namespace {

constexpr std::string_view blanks = " \t\r\n";
constexpr std::string_view digits = "0123456789";
// Far more than any scheduler runs at once.
constexpr int most_shards = 1'000'000;

std::string_view trimmed(std::string_view text) {
  const std::size_t first = text.find_first_not_of(blanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(blanks) + 1 - first);
}

bool is_digits(std::string_view text) {
  return !text.empty() && text.find_first_not_of(digits) == std::string_view::npos;
}

// Digits with at most a sign and one decimal point.
bool is_number(std::string_view text) {
  if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
  std::string bare(text);
  if (const std::size_t point = bare.find('.'); point != std::string::npos) bare.erase(point, 1);
  return is_digits(bare);
}

std::uint64_t parse_number(std::string_view text) {
  std::uint64_t number = 0;
  const char* const end = text.data() + text.size();
  const auto parsed = std::from_chars(text.data() + (text.starts_with('+') ? 1 : 0), end, number);
  if (parsed.ec != std::errc{} || parsed.ptr != end) {
    throw Error(in_quotes(text) + " is not a seed: write a whole number from 0 to " +
                std::to_string(UINT64_MAX));
  }
  return number;
}

SeedRange::Span parse_span(std::string_view text) {
  if (is_number(text)) return {parse_number(text), parse_number(text)};
  const std::string_view mark = text.find("..") != std::string_view::npos ? ".." : "-";
  const std::size_t at = text.find(mark);
  const std::string_view first = trimmed(text.substr(0, at));
  const std::string_view last =
      at == std::string_view::npos ? "" : trimmed(text.substr(at + mark.size()));
  if (!is_number(first) || !is_number(last)) {
    throw Error(in_quotes(text) +
                " is not a range of seeds: write one such as 0..9999 or 1,5,20..30");
  }
  const SeedRange::Span span{parse_number(first), parse_number(last)};
  if (span.first > span.last) {
    throw Error("the range " + in_quotes(text) + " runs backwards: write the lower seed first");
  }
  return span;
}

// Extends the last span where it can, so that a rising list of any length takes no memory.
void append(std::vector<SeedRange::Span>& spans, SeedRange::Span span) {
  const bool joins = !spans.empty() && span.first >= spans.back().first &&
                     (span.first <= spans.back().last || span.first - 1 == spans.back().last);
  if (joins) {
    spans.back().last = std::max(spans.back().last, span.last);
  } else {
    spans.push_back(span);
  }
}

void append_list(std::vector<SeedRange::Span>& spans, std::string_view list) {
  while (!list.empty()) {
    const std::size_t comma = std::min(list.find(','), list.size());
    const std::string_view item = trimmed(list.substr(0, comma));
    if (!item.empty()) append(spans, parse_span(item));
    list.remove_prefix(std::min(comma + 1, list.size()));
  }
}

// Whether a line is meant as numbers. A date such as 2026-12-25 is text.
bool is_list(std::string_view line) {
  if (line.find_first_not_of("0123456789+-.,; \t") != std::string_view::npos) return false;
  return std::ranges::count(line, '-') < 2 || line.find(',') != std::string_view::npos;
}

void append_line(std::vector<SeedRange::Span>& spans, std::string_view line,
                 const SeedRange::HashNotice& notice) {
  if (is_list(line)) {
    append_list(spans, line);
    return;
  }
  const std::uint64_t seed = fnv1a(line);
  append(spans, {seed, seed});
  if (notice) notice(line, seed);
}

}  // namespace

ParsedSeed parse_seed(std::string_view text) {
  const std::string_view bare = trimmed(text);
  if (bare.empty() || is_number(bare)) return {parse_number(bare), false};
  return {fnv1a(text), true};
}

Shard Shard::parse(std::string_view text) {
  const std::size_t slash = text.find('/');
  const std::int64_t number = parse_integer(text.substr(0, slash)).value_or(0);
  const std::int64_t count =
      slash == std::string_view::npos ? 0 : parse_integer(text.substr(slash + 1)).value_or(0);
  if (number < 1 || number > count || count > most_shards) {
    throw Error(
        in_quotes(text) +
        " is not a shard: write I/N, such as 2/8, with I from 1 to N and N up to 1,000,000");
  }
  return {static_cast<int>(number), static_cast<int>(count)};
}

std::string Shard::text() const { return std::to_string(number) + '/' + std::to_string(count); }

SeedRange::SeedRange(std::vector<SeedRange::Span> spans) {
  std::ranges::sort(spans, {}, &SeedRange::Span::first);
  for (const SeedRange::Span span : spans) append(spans_, span);
  for (const SeedRange::Span span : spans_) {
    if (span.last - span.first == UINT64_MAX) {
      throw Error("a range is limited to 2^64 - 1 seeds: leave one out");
    }
    ends_.push_back(size() + (span.last - span.first + 1));
  }
}

SeedRange SeedRange::parse(std::string_view text) {
  std::vector<SeedRange::Span> spans;
  append_list(spans, text);
  if (spans.empty()) throw Error("the range of seeds is empty: write one such as 0..9999");
  return SeedRange(std::move(spans));
}

SeedRange SeedRange::read(std::istream& stream, const std::string& name, const HashNotice& notice) {
  std::vector<SeedRange::Span> spans;
  std::string text;
  for (std::uint64_t number = 1; std::getline(stream, text); ++number) {
    try {
      if (text.find('\0') != std::string::npos) throw Error("this is not UTF-8 text");
      // A carriage return alone ends a line too.
      for (std::string_view rest = without_byte_order_mark(text); !rest.empty();) {
        const std::size_t end = std::min(rest.find('\r'), rest.size() - 1) + 1;
        append_line(spans, trimmed(rest.substr(0, end)), notice);
        rest.remove_prefix(end);
      }
    } catch (const Error& error) {
      throw Error(name + ':' + std::to_string(number) + ": " + error.what());
    }
  }
  if (stream.bad()) throw Error("cannot read " + name);
  if (spans.empty()) throw Error(name + " holds no seeds");
  return SeedRange(std::move(spans));
}

SeedRange::Span SeedRange::span_from(std::uint64_t position) const {
  const auto end = std::ranges::upper_bound(ends_, position);
  const std::uint64_t last = spans_[end - ends_.begin()].last;
  return {last - (*end - 1 - position), last};
}

SeedRange SeedRange::slice(std::uint64_t position, std::uint64_t count) const {
  std::vector<SeedRange::Span> spans;
  while (position < size() && count > 0) {
    const SeedRange::Span span = span_from(position);
    const std::uint64_t taken = std::min(count, span.last - span.first + 1);
    spans.push_back({span.first, span.first + (taken - 1)});
    position += taken;
    count -= taken;
  }
  return SeedRange(std::move(spans));
}

bool SeedRange::contains(std::uint64_t seed) const {
  const auto span = std::ranges::lower_bound(spans_, seed, {}, &Span::last);
  return span != spans_.end() && span->first <= seed;
}

SeedRange SeedRange::part(Shard shard) const {
  const std::uint64_t share = size() / shard.count;
  const std::uint64_t spare = size() % shard.count;
  const std::uint64_t before = shard.number - 1;
  return slice(before * share + std::min(before, spare), share + (before < spare ? 1 : 0));
}

std::string SeedRange::text() const {
  std::string text;
  for (const SeedRange::Span span : spans_) {
    if (!text.empty()) text += ',';
    text += std::to_string(span.first);
    if (span.last > span.first) text += ".." + std::to_string(span.last);
  }
  return text;
}

}  // namespace mapgen
