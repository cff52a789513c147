// A quest's walk over the map: a line, and a number beside each event.

import type { Position, Walk } from "mapgen";

import { background } from "./color.js";
import { monospace } from "./painter.js";
import type { Placement } from "./scene.js";

const isStep = (from: Position, to: Position): boolean =>
  Math.max(Math.abs(from.x - to.x), Math.abs(from.y - to.y)) <= 1;

export function paintWalk(
  context: CanvasRenderingContext2D,
  at: Placement,
  { positions, events, wins }: Walk & { wins: boolean },
  level: number,
): void {
  const color = wins ? "#fff3d6" : "#ff9d96";
  const middleOf = ({ x, y }: Position): [number, number] => [
    at.left + (x + 0.5) * at.cellWidth,
    at.top + (y + 0.5) * at.cellHeight,
  ];
  // A portal's jump, and a losing play's way from one event to the next, follow no cells.
  const [steps, jumps] = [new Path2D(), new Path2D()];
  positions.forEach((to, index) => {
    const from = positions[index - 1];
    if (from?.level !== level || to.level !== level) return;
    const path = isStep(from, to) ? steps : jumps;
    path.moveTo(...middleOf(from));
    path.lineTo(...middleOf(to));
  });
  const width = Math.max(1.25 * devicePixelRatio, at.cellHeight / 9);
  context.save();
  Object.assign(context, {
    strokeStyle: color,
    lineWidth: width,
    lineCap: "round",
    globalAlpha: 0.7,
  });
  context.stroke(steps);
  context.setLineDash([2 * width, 3 * width]);
  context.stroke(jumps);
  context.restore();

  const radius = 7 * devicePixelRatio;
  context.font = `700 ${1.35 * radius}px ${monospace}`;
  context.textAlign = "center";
  events.forEach((event, index) => {
    if (event.level !== level) return;
    const [x, y] = middleOf(event);
    const offset = 0.4 * at.cellHeight + 0.6 * radius;
    context.fillStyle = color;
    context.beginPath();
    context.arc(x + offset, y - offset, radius, 0, 2 * Math.PI);
    context.fill();
    context.fillStyle = background;
    context.fillText(String(index + 1), x + offset, y - offset + 0.5 * radius);
  });
}
