import { defineConfig } from "vite";
import { previews } from "./previews.mjs";

const server = process.env.FAIRWIND_SERVER ?? "http://127.0.0.1:8642";

export default defineConfig({
  plugins: [previews],
  // Nothing is inlined: the content security policy allows only files.
  build: {
    outDir: "../src/fairwind/server/client",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    rolldownOptions: { checks: { pluginTimings: false } },
  },
  server: { host: "127.0.0.1", proxy: { "/api": { target: server, ws: true } } },
});
