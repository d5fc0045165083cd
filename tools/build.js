// Writes dist/.
import { buildWasm } from "./build-wasm.js";
import { bundle } from "./bundle.js";
import { buildListings } from "./listings.js";

await buildWasm();
await buildListings();
await bundle("engine.js", "engine.js", { format: "esm" });
