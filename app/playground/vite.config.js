export default {
  // Relative addresses, so that the site works in any folder of a static host.
  base: "./",
  worker: { format: "es" },
  build: { chunkSizeWarningLimit: 4000 },
};
