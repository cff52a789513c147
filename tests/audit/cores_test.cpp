#include "audit/cores.hpp"

#include <doctest/doctest.h>
#include <sched.h>

#include "audit/sweep.hpp"
#include "support/shell.hpp"

namespace mapgen::test {

TEST_CASE("the default threads follow the processor affinity") {
  cpu_set_t before;
  REQUIRE(sched_getaffinity(0, sizeof before, &before) == 0);
  cpu_set_t one;
  CPU_ZERO(&one);
  CPU_SET(sched_getcpu(), &one);
  REQUIRE(sched_setaffinity(0, sizeof one, &one) == 0);
  CHECK(sweep_threads(0, {10, 10}) == 1);
  CHECK(sweep_threads(3, {10, 10}) == 3);
  sched_setaffinity(0, sizeof before, &before);
}

TEST_CASE("the tightest quota of a control group and its parents counts") {
  const Shell root;
  const auto quota = [&] { return cpu_quota(root.folder().string()).value_or(0); };
  CHECK(quota() == 0);
  SUBCASE("version 2") {
    root.write("proc/self/cgroup", "0::/jobs/a:b\n");
    root.write("sys/fs/cgroup/jobs/a:b/cpu.max", "max 100000\n");
    CHECK(quota() == 0);
    root.write("sys/fs/cgroup/jobs/cpu.max", "250000 100000\n");
    CHECK(quota() == 3);
    root.write("sys/fs/cgroup/jobs/a:b/cpu.max", "1000 100000\n");
    CHECK(quota() == 1);
  }
  SUBCASE("version 1, in a container") {
    root.write("proc/self/cgroup", "5:cpuset:/\n4:cpu,cpuacct:/docker/abc\n0::/\n");
    root.write("sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000\n");
    root.write("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "-1\n");
    CHECK(quota() == 0);
    root.write("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "400000\n");
    CHECK(quota() == 4);
  }
}

}  // namespace mapgen::test
