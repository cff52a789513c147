#pragma once

#include <optional>
#include <string>

namespace mapgen {

// How many threads can run at once: the machine's cores, or fewer where `taskset`, a container or a
// batch system allows this process fewer. More would only take turns, and cost memory.
int usable_cores();

// The tightest CPU quota of this process's control groups and their parents, in cores, rounded up.
// `root` goes before the paths /proc and /sys.
std::optional<int> cpu_quota(const std::string& root = "");

}  // namespace mapgen
