// Lets a relation's `door` that has a rule of play replace the doors drawn on a stamp.
//
// A drawn door is already open, so a route or EXTEND would otherwise pass through it and leave its
// lock out. Drawn doors that lie side by side are one doorway, and are replaced together.
#pragma once

#include "generate/workspace.hpp"

namespace mapgen {

// Whether any choice of the `door`, which may be null, has a rule.
bool has_rule(const Subject* door, const Plan& plan);

// The doorway drawn on the outline of `owner` that holds the cell, or else an empty box.
Box drawn_doorway(Workspace& workspace, InstanceId owner, Point cell);

// Whether `door` may take a doorway: none of it has another rule, or a thing that would hide it.
bool may_replace(Workspace& workspace, const Subject& door, Box doorway);

}  // namespace mapgen
