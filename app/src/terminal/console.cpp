#include "terminal/console.hpp"

#include <spdlog/logger.h>
#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <unistd.h>

#include <cstdlib>
#include <mutex>

#include "io/system.hpp"

namespace mapgen {
namespace {

constexpr std::string_view erase_line = "\r\x1b[K";

bool is_dumb_terminal() {
  const char* terminal = std::getenv("TERM");
  return terminal != nullptr && std::string_view(terminal) == "dumb";
}

}  // namespace

struct Console::Log {
  spdlog::logger logger{"mapgen", std::make_shared<spdlog::sinks::stderr_sink_st>()};
  std::mutex mutex;
  bool status_shown = false;

  void put(spdlog::level::level_enum level, std::string_view text, bool is_status) {
    const std::lock_guard lock(mutex);
    const std::string line = std::string(status_shown ? erase_line : "").append(text);
    logger.log(level, spdlog::string_view_t(line));
    status_shown = is_status && !text.empty();
  }

  void say(spdlog::level::level_enum level, const std::string& label, std::string_view message) {
    if (message.empty()) return;
    const std::string text(message);
    put(level, text.ends_with('\n') ? text : "mapgen: " + label + text + '\n', false);
  }
};

Console::Console() : log_(std::make_unique<Log>()) {
  log_->logger.set_level(spdlog::level::debug);
  log_->logger.set_formatter(
      std::make_unique<spdlog::pattern_formatter>("%v", spdlog::pattern_time_type::utc, ""));
}

Console::~Console() = default;

void Console::declare(Options& options) {
  options.choice({"--color", "WHEN", "Colour the result"}, {"auto", "always", "never"}, color_);
  options.flag("-v,--verbose", "Say more on standard error", verbose_);
  options.flag("-q,--quiet", "Say nothing on standard error but errors", quiet_);
}

void Console::error(std::string_view message) { log_->say(spdlog::level::err, "error: ", message); }

void Console::warning(std::string_view message) {
  if (!quiet_) log_->say(spdlog::level::warn, "warning: ", message);
}

void Console::note(std::string_view message) {
  if (!quiet_) log_->say(spdlog::level::info, "", message);
}

void Console::detail(std::string_view message) {
  if (verbose_ && !quiet_) log_->say(spdlog::level::debug, "", message);
}

bool Console::colors(bool on_terminal) const {
  if (color_ != "auto") return color_ == "always";
  const char* no_color = std::getenv("NO_COLOR");
  return on_terminal && (no_color == nullptr || *no_color == '\0') && !is_dumb_terminal();
}

bool Console::can_redraw(const Destination& destination) {
  return destination.is_terminal() && !is_dumb_terminal();
}

void Console::status(std::string_view line) {
  if (quiet_ || !is_terminal_file(STDERR_FILENO) || is_dumb_terminal()) return;
  log_->put(spdlog::level::info, line, true);
}

}  // namespace mapgen
