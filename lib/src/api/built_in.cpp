#include <deque>
#include <string>
#include <vector>

#include "api/guard.hpp"
#include "formats/write/writer.hpp"
#include "language/syntax/bundled.hpp"
#include "language/vocabulary.hpp"

// The library's tables, as lists of C structs. Each is made when it is first asked for.
namespace mapgen::api {
namespace {

template <typename Record>
struct Listing {
  // The tables hold views, which need not end in a NUL.
  const char* keep(std::string_view text) { return texts.emplace_back(text).c_str(); }

  std::deque<std::string> texts;
  std::vector<Record> records;
};

template <typename Record, void (*fill)(Listing<Record>&)>
const Record* listed_at(int index) noexcept {
  struct Filled : Listing<Record> {
    Filled() { fill(*this); }
  };
  try {
    static const Filled listing;
    return item_at(listing.records, index);
  } catch (const std::bad_alloc&) {
    return nullptr;
  }
}

void list_bundled(Listing<mapgen_bundled>& listing) {
  for (const BundledDefinition& it : bundled_definitions()) {
    listing.records.push_back(
        {listing.keep(it.name), listing.keep(it.summary()), listing.keep(it.text), it.is_part});
  }
}

void list_formats(Listing<mapgen_format>& listing) {
  for (const Format& format : format_table()) {
    listing.records.push_back({listing.keep(format.name), listing.keep(format.extensions[0])});
  }
}

const char* role_name(VocabularyWord::Role role) {
  using Role = VocabularyWord::Role;
  switch (role) {
    case Role::statement:
      return "statement";
    case Role::key:
      return "key";
    case Role::expression_key:
      return "expression key";
    case Role::flag:
      return "flag";
    case Role::fixed_word:
      return "value";
    case Role::layout:
      return "layout";
    case Role::measure:
      break;
  }
  return "measure";
}

void list_words(Listing<mapgen_word>& listing) {
  for (const VocabularyWord& word : vocabulary()) {
    listing.records.push_back(
        {listing.keep(word.text), role_name(word.role), listing.keep(word.help)});
  }
}

}  // namespace
}  // namespace mapgen::api

using namespace mapgen::api;

const mapgen_bundled* mapgen_bundled_at(int index) {
  return listed_at<mapgen_bundled, list_bundled>(index);
}
const mapgen_format* mapgen_format_at(int index) {
  return listed_at<mapgen_format, list_formats>(index);
}
const mapgen_word* mapgen_word_at(int index) { return listed_at<mapgen_word, list_words>(index); }
