// Writes dist/.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { buildPages } from "./build-pages.js";
import { buildScripts } from "./build-scripts.js";
import { buildTypes } from "./build-types.js";
import { buildWasm } from "./build-wasm.js";
import { DIST } from "./bundle.js";
import { buildListings } from "./listings.js";
import { writeNotices } from "./notices.js";

// npm 10 runs `prepare` even for `npm pack --ignore-scripts`, which tests call while dist/ is in use.
if (process.env.npm_command === "pack" && process.env.npm_config_ignore_scripts) process.exit();

await buildWasm();
await buildListings();
rmSync(join(DIST, "types"), { recursive: true, force: true });
await buildScripts();
await buildPages();
await buildTypes();
writeNotices();
