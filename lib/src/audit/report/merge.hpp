// Joins audits that ran on several machines.
//
// Shards are unbroken parts of one range, so joining them is what a sweep does with its batches.
// The work here is to prove first that they are all of one audit, and that each is there exactly
// once.
#pragma once

#include <string>
#include <vector>

#include "audit/report/report.hpp"

namespace mapgen {

struct ShardReport {
  std::string file;  // for messages
  Report report;
};

// The reports that the same audit would give without shards, one for each definition. Throws an
// Error if a shard is missing, repeated, incomplete or from another audit. If a shard holds an
// error, so does its definition's report.
std::vector<Report> merge_shards(std::vector<ShardReport> shards);

}  // namespace mapgen
