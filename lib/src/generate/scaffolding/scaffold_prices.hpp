#pragma once

// What `connect quest` weighs one way against another by. These decide maps, so none may change.
namespace mapgen::side::prices {

constexpr int impossible = 1 << 20;

constexpr int dig = 12;            // a cell
constexpr int dig_by_hazard = 60;  // a cell that holds water in, or spikes up
constexpr int ladder = 3;          // a cell
constexpr int ladder_start = 12;
constexpr int fixed_platform = 12;  // within reach of a wall
constexpr int free_platform = 22;
constexpr int shaft_platform = 50;  // from wall to wall
constexpr int longer_platform = 7;  // a cell
constexpr int avoided = 60;

// For what works, but looks wrong.
constexpr int hanging_ladder = 25;  // one that ends in the air
constexpr int ladder_on_platform = 20;
constexpr int stacked = 16;  // a platform right above the last footing
constexpr int close = 5;     // or only one column from it
constexpr int drop = 4;

}  // namespace mapgen::side::prices
