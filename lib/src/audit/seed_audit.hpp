// The audit of a definition, for the program and the C interface alike.
//
// It makes two passes. A sweep judges every seed from its Drawing, without ever laying out cells,
// and keeps counts and the lowest failing seeds. Those few are then generated again, and explained.
#pragma once

#include <optional>
#include <string>

#include "audit/questions.hpp"
#include "audit/sweep.hpp"
#include "language/load.hpp"

namespace mapgen {

// A plan and how it was loaded, which a command that reproduces a map must repeat.
struct AuditedDefinition {
  const Plan& plan;
  std::string argument;  // the DEF of a command line
  LoadOptions options;
};

// Generates and judges the seeds, or one shard of them. A sweep that is stopped gives an incomplete
// report of the seeds up to there. Throws an Error if an expression is wrong.
Report audit_seeds(const AuditedDefinition& definition, const SeedRange& seeds,
                   std::optional<Shard> shard, const AuditOptions& options,
                   const SweepControl& control = {});

}  // namespace mapgen
