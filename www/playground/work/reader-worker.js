// Reads one large text, away from the page.
import { init } from "../../engine.js";
import { messageOf } from "../message.js";
import { catalogue } from "./catalogue.js";

onmessage = async ({ data: { input, options } }) => {
  try {
    await init();
    const result = catalogue(input, options);
    postMessage({ result }, { transfer: [result.cells.buffer, result.index.buffer] });
  } catch (error) {
    postMessage({ failure: messageOf(error) });
  }
};
