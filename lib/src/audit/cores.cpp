#include "audit/cores.hpp"

#include <algorithm>
#include <cstdint>
#include <fstream>
#include <thread>

#ifdef __linux__
#include <sched.h>
#endif

namespace mapgen {
namespace {

constexpr int unlimited_cores = 1 << 20;

// cgroup v2 has "QUOTA PERIOD" or "max PERIOD" in one file. v1 has two files, and -1 for no quota.
int quota_of_group(const std::string& folder) {
  std::int64_t quota = 0;
  std::int64_t period = 0;
  std::ifstream(folder + "/cpu.max") >> quota >> period;
  std::ifstream(folder + "/cpu.cfs_quota_us") >> quota;
  std::ifstream(folder + "/cpu.cfs_period_us") >> period;
  if (quota <= 0 || period <= 0) return unlimited_cores;
  return static_cast<int>(std::min<std::int64_t>((quota - 1) / period + 1, unlimited_cores));
}

}  // namespace

std::optional<int> cpu_quota(const std::string& root) {
  int cores = unlimited_cores;
  std::ifstream groups(root + "/proc/self/cgroup");
  // Each line is ID:CONTROLLERS:PATH, where version 2 names no controllers.
  for (std::string id, controllers, path; std::getline(groups, id, ':') &&
                                          std::getline(groups, controllers, ':') &&
                                          std::getline(groups, path);) {
    const bool has_cpu = (',' + controllers + ',').find(",cpu,") != std::string::npos;
    if (!controllers.empty() && !has_cpu) continue;
    const std::string mount = root + (has_cpu ? "/sys/fs/cgroup/cpu" : "/sys/fs/cgroup");
    // A container may see the host's path, but have its own group mounted at the top.
    for (path += '/'; path.find('/') != std::string::npos;) {
      path.resize(path.rfind('/'));
      cores = std::min(cores, quota_of_group(mount + path));
    }
  }
  return cores == unlimited_cores ? std::nullopt : std::optional(cores);
}

int usable_cores() {
  auto cores = static_cast<int>(std::thread::hardware_concurrency());
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) cores = CPU_COUNT(&allowed);
  cores = std::min(cores, cpu_quota().value_or(cores));
#endif
  return std::max(cores, 1);
}

}  // namespace mapgen
