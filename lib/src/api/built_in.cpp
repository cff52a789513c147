#include <deque>
#include <string>
#include <vector>

#include "api/guard.hpp"
#include "formats/write/writer.hpp"
#include "language/syntax/bundled.hpp"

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

}  // namespace
}  // namespace mapgen::api

using namespace mapgen::api;

const mapgen_bundled* mapgen_bundled_at(int index) {
  return listed_at<mapgen_bundled, list_bundled>(index);
}
const mapgen_format* mapgen_format_at(int index) {
  return listed_at<mapgen_format, list_formats>(index);
}
