#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "audit/report/statistic.hpp"
#include "audit/seeds.hpp"

// Small pieces of text that the reports for people share.
namespace mapgen::report_words {

constexpr std::string_view red = "\x1b[1;31m";
constexpr std::string_view green = "\x1b[1;32m";
constexpr std::string_view yellow = "\x1b[1;33m";
constexpr std::string_view blue = "\x1b[34m";

std::string tinted(std::string_view text, std::string_view tint, bool color);

std::string decimal(double number, int places);
// With enough places that a rare thing is not 0%, nor a nearly certain one 100%.
std::string percentage(std::uint64_t part, std::uint64_t whole);
std::string right_aligned(const std::string& text, std::size_t width);
// "file:line".
std::string place_text(const std::string& file, std::int64_t line);
std::string label_text(const MapLabel& map);
// Cuts short a list from standard input, which can be very long.
std::string brief_text(const SeedRange& seeds);
// The minimum, mean and maximum, and for how many of the `checked` there was no value.
std::string range_text(const Statistic& stat, std::uint64_t checked, const std::string& noun);

}  // namespace mapgen::report_words
