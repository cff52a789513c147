import { manualFiles } from "./manual/pages.ts";

const manual = {
  name: "manual",
  async generateBundle() {
    for (const [name, source] of await manualFiles("../..")) {
      this.emitFile({ type: "asset", fileName: `manual/${name}`, source });
    }
  },
};

export default {
  // Relative addresses, so that the site works in any folder of a static host.
  base: "./",
  // Else a missing page of the manual would be answered with the playground.
  appType: "mpa",
  plugins: [manual],
  worker: { format: "es" },
  build: { chunkSizeWarningLimit: 4000 },
};
