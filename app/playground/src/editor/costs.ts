// The profile beside the lines: each one's share of the work, and a cross if it threw attempts away.

import { RangeSet, StateEffect, StateField } from "@codemirror/state";
import { type EditorView, gutter, GutterMarker } from "@codemirror/view";
import type { LineCost } from "mapgen";

import { counted, make } from "../dom.js";
import { percent } from "../parts.js";
import { movedLine } from "../work/lines.js";
import type { Work } from "../work/work.js";

class CostMarker extends GutterMarker {
  constructor(
    readonly share: number,
    readonly endedAttempts: number,
  ) {
    super();
  }

  override toDOM(): HTMLElement {
    const ended =
      this.endedAttempts > 0 ? `, and ended ${counted(this.endedAttempts, "attempt")}` : "";
    const marker = make(
      "span",
      { className: "cost", title: `${percent(this.share)} of the work${ended}` },
      ended !== "" && make("b", { className: "fails" }, "×"),
      percent(this.share),
    );
    marker.style.setProperty("--share", String(this.share));
    return marker;
  }
}

const setMarkers = StateEffect.define<RangeSet<GutterMarker>>();

const markers = StateField.define<RangeSet<GutterMarker>>({
  create: () => RangeSet.empty,
  update: (old, { effects, changes }) =>
    effects.find((effect) => effect.is(setMarkers))?.value ?? old.map(changes),
});

export const costGutter = [markers, gutter({ markers: ({ state }) => state.field(markers) })];

export function showCosts(editor: EditorView, profile?: { work: Work; rows: LineCost[] }): void {
  const { doc } = editor.state;
  const text = doc.toString();
  const total = profile?.rows.reduce((sum, { work }) => sum + work, 0) ?? 0;
  const ranges = profile?.rows.flatMap(({ file, line, work, ended_attempts }) => {
    const now = file === profile.work.name && line && movedLine(profile.work.text, text, line);
    if (!now) return [];
    return [new CostMarker(work / (total || 1), ended_attempts).range(doc.line(now).from)];
  });
  editor.dispatch({ effects: setMarkers.of(RangeSet.of(ranges ?? [], true)) });
}
