#include "generate/profiler.hpp"

namespace mapgen {

LineCost& LineCost::operator+=(const LineCost& more) {
  work += more.work;
  runs += more.runs;
  failed_runs += more.failed_runs;
  ended_attempts += more.ended_attempts;
  return *this;
}

void Profiler::add_run(const Origin& origin, std::string_view name, std::int64_t work,
                       bool succeeded) {
  cost_of(origin, name) += {static_cast<std::uint64_t>(work), 1, succeeded ? 0U : 1U};
  work_charged_ += work;
}

Profiler::Account Profiler::switch_to(Account account, std::int64_t work_done) {
  if (account_.cost != nullptr)
    account_.cost->work += (work_done - work_charged_) * account_.weight / weight::usual;
  work_charged_ = work_done;
  return std::exchange(account_, account);
}

void Profiler::Scope::open(const std::int64_t& work_done, Account account) {
  work_done_ = &work_done;
  outer_ = profiler_->switch_to(account, work_done);
}

bool Profiler::Scope::count_run(bool succeeded) const {
  if (profiler_ != nullptr)
    *profiler_->account_.cost += {.runs = 1, .failed_runs = succeeded ? 0U : 1U};
  return succeeded;
}

}  // namespace mapgen
