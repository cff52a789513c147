// The fields of the structs of mapgen.h, in order, as Memory.struct takes them.

export const diagnosticLayout = {
  isError: "bool",
  file: "text",
  line: "int",
  column: "int",
  length: "int",
  message: "text",
  hint: "text",
} as const;

export const datumLayout = {
  key: "text",
  type: "int",
  integer: "int64",
  real: "double",
  text: "text",
} as const;

export const infoLayout = {
  seed: "uint64",
  width: "int",
  height: "int",
  moves: "int",
  wrapX: "bool",
  wrapY: "bool",
  tileCount: "int",
  structureCount: "int",
  routeCount: "int",
  strokeCount: "int",
  level: "int",
  levels: "int",
} as const;

export const cellsLayout = {
  tiles: "pointer",
  under: "pointer",
  id_1: "pointer",
  id_2: "pointer",
} as const;

export const tileLayout = {
  index: "int",
  name: "pointer",
  glyph: "text",
  color: "int",
  kind: "int",
  walkable: "bool",
  pictureColor: "int",
} as const;

export const strokeLayout = {
  tile: "int",
  structure: "int",
  isRoute: "bool",
  file: "text",
  line: "int",
} as const;

export const findingsLayout = {
  checked: "uint64",
  failed: "uint64",
  seedCount: "int",
  seeds: "pointer",
  text: "text",
  json: "text",
  junit: "text",
} as const;

export const starterLayout = {
  tileset: "pointer",
  side: "int",
  columns: "int",
  rows: "int",
  pixels: "pointer",
} as const;

export const layerLayout = {
  name: "text",
  width: "int",
  height: "int",
  isOffset: "bool",
  art: "pointer",
} as const;

export const walkLayout = {
  positionCount: "int",
  positions: "pointer",
  eventCount: "int",
  events: "pointer",
  isShortest: "bool",
} as const;

export const positionLayout = { level: "int", x: "int", y: "int" } as const;

export const eventLayout = {
  action: "text",
  tile: "text",
  ...positionLayout,
  text: "text",
} as const;
