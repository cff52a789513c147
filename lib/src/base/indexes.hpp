#pragma once

// Positions in the lists that a definition and a drawing keep. Each converts to int, to index its
// list, but nothing converts to one unasked, so swapped arguments do not compile.
namespace mapgen {

// Catalog::types, and Plan::blueprints.
enum TypeId : int { void_type = 0 };

// Drawing::instances. A structure comes after all that hold it.
enum InstanceId : int { no_instance = -1, root_instance = 0 };

// Catalog::origins.
enum OriginId : int {};

}  // namespace mapgen
