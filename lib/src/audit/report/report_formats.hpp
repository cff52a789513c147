// A Report as text, JSON and JUnit, and the way back from JSON.
//
// JSON is the only whole form: `merge` reads it and can then write all three, so whatever text or
// JUnit shows must be in it. Its fields are a promise to users' scripts, and are only ever added
// to. The reader trusts nothing, since a report that was cut short or edited must not merge to a
// pass.
#pragma once

#include <istream>
#include <span>
#include <string>
#include <vector>

#include "audit/report/report.hpp"

namespace mapgen {

class JsonFields;

// For people. `color` adds a terminal's escape codes.
std::string text_report(const Report& report, bool color = false);
// For an audit of one seed, whose map is on show already: the verdict, and the lines to blame.
std::string seed_verdict_text(const Report& report, bool color = false);
// One line, as docs/schemas/audit.schema.json describes.
std::string json_report(const Report& report);
// The fields of an event, as that report and `solve` both give them.
void add_play_event(JsonFields& json, const PlayEvent& event, bool is_stack, const Origin& origin);
// One document, with a test suite for each report and a test case for each check.
std::string junit_report(std::span<const Report> reports);

// Reads what json_report() wrote, however it has been spaced since. Throws an Error that names the
// file if it holds anything else, or nothing.
std::vector<Report> read_json_reports(std::istream& stream, const std::string& name);

// Parts of the text report, which the JUnit one quotes. All end in a newline but the first four.
std::string verdict_text(const Report& report, bool color = false);
std::string error_headline(const Report& report);
std::string failure_rate_text(const Report& report, std::uint64_t failed);
std::string line_text(const LineTable::Row& row);
std::string stop_text(const Report& report);
std::string failure_text(const Report& report, const FailedMap& failure, bool color = false);
std::string statistics_text(const Report& report);
std::string profile_text(const Report& report);

}  // namespace mapgen
