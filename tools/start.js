// Serves dist/ on loopback.
import { DIST } from "./bundle.js";
import { serve } from "./serve.js";

const port = Number(process.env.PORT ?? 8080);
const { url } = await serve(DIST, port).catch((error) => {
  if (error.code !== "EADDRINUSE" || process.env.PORT) throw error;
  return serve(DIST);
});
console.log(`Sudoku Stepper is at ${url}`);
