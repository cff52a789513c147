#pragma once

#include <string>

#include "analysis/navigation.hpp"
#include "lsp/files.hpp"
#include "lsp/protocol.hpp"

namespace mapgen::lsp {

// Puts the protocol's questions to the analysis, and its answers in the protocol's forms. Each
// public method takes a request's params and gives its result.
class Services {
 public:
  // Heeds what the client says that it understands.
  Services(Files& files, const Json& client_capabilities);

  Json capabilities() const;
  Json diagnostics(const Buffer& buffer);

  Json completion(const Json& params);
  Json hover(const Json& params);
  Json definition(const Json& params);
  Json references(const Json& params);
  Json prepare_rename(const Json& params);
  Json rename(const Json& params);
  Json document_symbols(const Json& params);
  Json workspace_symbols(const Json& params);
  Json code_actions(const Json& params);

 private:
  struct Spot {
    const analysis::Analysis& analysis;
    int offset;
  };

  const analysis::Analysis& analysis_in(const Json& params);
  Spot spot_in(const Json& params);
  void add_symbols(const analysis::Analysis& analysis, int file, const std::string& query,
                   Json& symbols);
  void add_edits(const Source& source, Json edits, Json& change);

  Files& files_;
  bool shows_markdown_;
  bool prepares_rename_;
  bool takes_code_actions_;
  bool checks_versions_;
};

}  // namespace mapgen::lsp
