#pragma once

#include <string>
#include <vector>

#include "audit/report.hpp"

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
